import type { Fortress } from "../../fight/fight.ts";
import type { SiegeSystem } from "../../siege/siege.ts";
import { formalSiege } from "../../sieges/formal/index.ts";
import { needsFormalSiege } from "../../sieges/formal/strength.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { CampaignBooks } from "../book.ts";

export type CampaignSiege = SiegeSystem<unknown, CampaignBooks>;

/** Null for a fort or tower under the printed rules, which is summoned or stormed instead. */
export function siegeSystemFor(
  place: string,
  kind: Fortress,
  chosen: Readonly<Record<string, string>>,
): CampaignSiege | null {
  const id = chosen[place] ?? formalSiege.id;
  return id === formalSiege.id && !needsFormalSiege(kind) ? null : siegeSystemNamed(id);
}
