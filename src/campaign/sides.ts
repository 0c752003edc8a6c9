import { sure } from "../base/rule-error.ts";
import { opponentOf, type Side } from "../engine/scenario.ts";
import type { Landmarks } from "./scenario.ts";
import type { CampaignState, Staff } from "./state.ts";

// Each takes whatever is to hand that knows the answer: a scenario, a state, a day or a view.

export function enemyOf({ sides }: { readonly sides: readonly [Side, Side] }, side: Side): Side {
  return opponentOf(sides, side);
}

export function capitalOf({ landmarks }: { readonly landmarks: Landmarks }, side: Side): string {
  return sure(landmarks.capitals[side], "a capital");
}

export function refugeOf(war: { readonly landmarks: Landmarks }, side: Side): string {
  return war.landmarks.refuges[side] ?? capitalOf(war, side);
}

export function staffOf({ staffs }: CampaignState, side: Side): Staff {
  return sure(staffs[side], "a side's staff");
}
