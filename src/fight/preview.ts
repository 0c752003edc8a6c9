import { capitalised, counted, listed } from "../base/words.ts";
import { oddsOf } from "../dice/odds.ts";
import { theSide } from "../engine/scenario.ts";
import type { Role } from "../setup/situations.ts";
import { escapes, FATES, fateOf, outcomeOf, piecesDestroyed } from "./aftermath.ts";
import type { FightBooks } from "./book.ts";
import { type Fight, situationAt, type TableResult } from "./fight.ts";
import { piecesInWords } from "./pieces.ts";
import { allGo, garrisonIn, mayChooseRetreat } from "./retreat.ts";

type Verdict = Pick<TableResult, "winner" | "away">;

function garrisonsWay(fight: Fight, { away }: Verdict): string {
  const { troops } = garrisonIn(fight);
  if (away === null) return `will choose whether to go back into ${fight.place}`;
  if (allGo(troops, { away })) return `quits ${fight.place}, which falls`;
  const going = troops.units.filter(({ id }) => away.includes(id)).map(({ name }) => name);
  return `goes back into ${fight.place}${going.length > 0 ? `, but for ${listed(going)}` : ""}`;
}

/** What becomes of a party on the losing side. */
export function retreatOf(role: Role, fight: Fight, result: Verdict, books: FightBooks): string {
  const situation = situationAt(fight);
  const relief = fight.parties.some((party) => party.role === "outsider");
  if (role === "garrison" && situation) {
    if (mayChooseRetreat(fight, result.winner, books)) return garrisonsWay(fight, result);
    if (outcomeOf(fight, result.winner).drawn) return `stays in ${fight.place}`;
    return situation === "relief-both"
      ? `is swept away with its relief, and ${fight.place} falls`
      : `is taken, and ${fight.place} with it`;
  }
  if (fight.kind !== "field" && !relief)
    return fight.kind === "sally" ? "is driven from its trenches" : "is thrown back to its lines";
  return relief && role === "besieger" ? "raises the siege and retires" : "retires";
}

/** What applying a result will do, in words, with the odds of each roll still to be made. */
export function previewOf(fight: Fight, result: TableResult, books: FightBooks): string[] {
  const { winner, loser, drawn } = outcomeOf(fight, result.winner);
  const retreats = fight.parties
    .filter(({ side }) => side === loser)
    .map((party) => `${capitalised(party.name)} ${retreatOf(party.role, fight, result, books)}.`);
  const units = fight.parties.flatMap(({ side, troops }) =>
    troops.units.flatMap((unit) => {
      const lost = result.weakened.filter((id) => id === unit.id).length;
      if (!result.broken.includes(unit.id)) return lost > 0 ? `${unit.name}: ${counted(lost, "point")} lost.` : [];
      const { outcomes } = oddsOf((dice) => fateOf(unit, side, fight, result, dice, books.fight));
      return `${unit.name}: ${outcomes.map(({ result: fate, fraction }) => `${FATES[fate]} ${fraction}`).join(", ")}.`;
    }),
  );
  const pieces = Object.keys(result.pieces).flatMap((side) =>
    piecesInWords(piecesDestroyed(fight, result, side)).map((lost) => `${lost} lost by ${theSide(side, fight)}.`),
  );
  const commanders = result.commanders.map((name) => {
    const taken = oddsOf((dice) => escapes(name, dice, books.fight)).outcomes.find((outcome) => !outcome.result);
    return `${capitalised(name)}: taken ${taken?.fraction ?? "never"}.`;
  });
  const verdict = drawn
    ? `A draw, which counts against ${theSide(loser, fight)}.`
    : `The day goes to ${theSide(winner, fight)}.`;
  return [verdict, ...retreats, ...units, ...pieces, ...commanders];
}
