import { z } from "zod";
import { sure } from "../base/rule-error.ts";
import { capitalised, listed, percent } from "../base/words.ts";
import { BATTLE_IDS, battleNamed } from "../battles/index.ts";
import type { Choice, Play } from "../engine/game.ts";
import { type Seat, type Side, theSide, UMPIRE } from "../engine/scenario.ts";
import { type Aftermath, carryBack, fightQuickly, tableResultRefusal } from "../fight/aftermath.ts";
import type { FightBooks } from "../fight/book.ts";
import { clashOf, type Fight, type TableResult, tableResultSchema, tableSchema } from "../fight/fight.ts";
import { unitsLostSchema } from "../fight/losses.ts";
import { attackerChance } from "../fight/quick-battle.ts";
import { awayRefusal, garrisonIn, mayChooseRetreat } from "../fight/retreat.ts";
import type { Party } from "../fight/troops.ts";
import { tableSystemsFor } from "./systems.ts";

// A siege or a campaign hands every action about a fight to this file, so that all of them settle fights alike.

export const fightActionSchemas = [
  z.strictObject({ type: z.literal("quick-battle"), fight: z.string() }),
  z.strictObject({ type: z.literal("defer"), fight: z.string() }),
  z.strictObject({ type: z.literal("table-result"), fight: z.string(), result: tableResultSchema }),
  tableSchema.extend({ type: z.literal("open-table"), system: z.enum(BATTLE_IDS), fight: z.string() }),
  z.strictObject({ type: z.literal("close-table"), fight: z.string() }),
  z.strictObject({ type: z.literal("fall-back"), fight: z.string(), away: unitsLostSchema }),
] as const;
export type FightAction = z.infer<(typeof fightActionSchemas)[number]>;

type Table = NonNullable<Fight["table"]>;

export const FIGHT_ROLLS = ["fight.quick", "fight.broken", "fight.commanders"];

const TYPES: ReadonlySet<string> = new Set(fightActionSchemas.map((schema) => schema.shape.type.value));

export function isFightAction(action: { readonly type: string }): action is FightAction {
  return TYPES.has(action.type);
}

/** Either side may propose how a fight is settled. Bots defer, so that a person always has the choice. */
export function sidesToSettle(fight: Fight): Side[] {
  if (fight.result) return [garrisonIn(fight).side];
  if (fight.table) return fight.table.by === "bots" ? [fight.table.side] : [fight.attacker, fight.defender];
  return [fight.attacker, fight.defender].filter((side) => !fight.deferred.includes(side));
}

export function fightPrompt(fight: Fight): string {
  if (fight.result) return `${fight.title} is over, and ${garrisonIn(fight).name} must retire. Which way?`;
  if (fight.table) return `${fight.title} is being fought on the table.`;
  return `${fight.title}: how shall it be settled?`;
}

function retreatChoices(fight: Fight): Choice<FightAction>[] {
  const everybody = garrisonIn(fight).troops.units.map(({ id }) => id);
  const going = (away: string[]): FightAction => ({ type: "fall-back", fight: fight.id, away });
  return [
    { action: going([]), label: `Go back into ${fight.place}`, note: "Every unit returns to the walls." },
    {
      action: going(everybody),
      label: `Quit ${fight.place}`,
      note: "The garrison is saved, and the place is lost.",
      confirm: `${fight.place} is given up for good.`,
    },
  ];
}

export function fightChoices(fight: Fight, seat: Seat, books: FightBooks): Choice<FightAction>[] {
  if (seat !== UMPIRE && !sidesToSettle(fight).includes(seat)) return [];
  if (fight.result) return retreatChoices(fight);
  if (fight.table)
    return [{ action: { type: "close-table", fight: fight.id }, label: "Settle it another way", minor: true }];
  const chance = attackerChance(clashOf(fight, books), books.fight);
  const odds =
    seat === fight.defender
      ? `${percent(1 - chance)} for you`
      : `${percent(chance)} for ${seat === UMPIRE ? theSide(fight.attacker, fight) : "you"}`;
  const quick: Choice<FightAction> = {
    action: { type: "quick-battle", fight: fight.id },
    label: "Fight a quick battle",
    note: `${odds} to win`,
  };
  if (seat === UMPIRE || fight.deferred.length > 0) return [quick];
  return [quick, { action: { type: "defer", fight: fight.id }, label: "Let the enemy choose" }];
}

export function fightRefusal(fight: Fight | null | undefined, seat: Seat, action: FightAction): string | null {
  if (fight?.id !== action.fight) return "There is no such fight to settle.";
  if (fight.result) {
    if (seat !== UMPIRE && seat !== garrisonIn(fight).side) return "It is for the garrison to choose its retreat.";
    if (action.type === "fall-back") return awayRefusal(fight, fight.result.winner, action.away);
    return action.type === "defer" ? null : "This fight is over. Only the garrison's retreat is left to choose.";
  }
  if (action.type === "fall-back") return "Nobody has been beaten yet.";
  if (seat !== UMPIRE && !sidesToSettle(fight).includes(seat))
    return "You have left this fight to the other side to settle.";
  if (action.type === "close-table") return fight.table ? null : "No table is open for this fight.";
  if (fight.table && action.type !== "table-result")
    return "This fight is on the table. Finish it there, or close the table first.";
  if (action.type === "open-table" && !tableSystemsFor(fight).includes(action.system)) {
    return `This fight is played under ${listed(tableSystemsFor(fight), "or")}, not ${action.system}.`;
  }
  if (action.type === "open-table" && action.real && (action.by === "bots" || !battleNamed(action.system).real))
    return "That battle cannot be fought on a real table.";
  if (action.type === "defer" && seat === UMPIRE) return "The umpire has nobody to defer to.";
  if (action.type !== "table-result") return null;
  const { winner, away } = action.result;
  if (away?.length && seat !== UMPIRE && !fight.parties.some(({ role, side }) => role === "garrison" && side === seat))
    return "It is for the garrison to choose its retreat.";
  return tableResultRefusal(fight, action.result) ?? awayRefusal(fight, winner, away ?? []);
}

function openTable(fight: Fight, seat: Seat, table: Omit<Table, "side">, play: Play<FightBooks>): null {
  const { system, by, real } = table;
  fight.table = { system, by, ...(real && { real }), side: seat === UMPIRE ? fight.attacker : seat };
  play.tell(
    `${fight.title} goes to ${real ? "a real" : "the"} table${by === "bots" ? ", for the bots to fight" : ""}.`,
    {
      rule: "fight.on-screen",
      weight: "minor",
    },
  );
  return null;
}

function takeResult(
  fight: Fight,
  result: TableResult,
  parties: readonly Party[],
  play: Play<FightBooks>,
): Aftermath | null {
  if (result.away !== null || !mayChooseRetreat(fight, result.winner, play.books))
    return carryBack(fight, result, parties, play);
  Object.assign(fight, { table: undefined, result });
  play.tell(`${capitalised(garrisonIn(fight).name)} must choose its line of retreat.`, {
    rule: "fight.retreat",
    weight: "minor",
  });
  return null;
}

/** §fight.settling Null while the fight is still open. `parties` are the live forces, which take the losses. */
export function settleFight(
  fight: Fight,
  seat: Seat,
  action: FightAction,
  parties: readonly Party[],
  play: Play<FightBooks>,
): Aftermath | null {
  // A garrison that expresses no wish, as a bot does not, goes back to its walls.
  if (fight.result)
    return carryBack(fight, { ...fight.result, away: action.type === "fall-back" ? action.away : [] }, parties, play);
  if (action.type === "table-result") return takeResult(fight, action.result, parties, play);
  if (action.type === "open-table") return openTable(fight, seat, action, play);
  if (action.type === "close-table") {
    Object.assign(fight, { table: undefined, deferred: [] });
    play.tell(`${fight.title} is taken off the table.`, { rule: "fight.on-screen" });
    return null;
  }
  if (action.type === "defer") {
    fight.deferred.push(seat);
    if (sidesToSettle(fight).length > 0) return null;
    const { battles } = play.books.fight;
    const systems = tableSystemsFor(fight);
    if (battles !== "quick")
      return openTable(
        fight,
        seat,
        { system: systems.includes(battles) ? battles : sure(systems[0]), by: "bots" },
        play,
      );
  }
  return fightQuickly(fight, parties, play);
}
