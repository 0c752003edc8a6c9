import { sumOf } from "../base/numbers.ts";
import { capitalised, counted, listed } from "../base/words.ts";
import { type Dice, modifiers } from "../dice/dice.ts";
import type { Play } from "../engine/game.ts";
import { DRAW, type Side, theSide } from "../engine/scenario.ts";
import type { FightBook, FightBooks } from "./book.ts";
import { clashOf, type Fight, type TableResult, unitsOf } from "./fight.ts";
import { losePoints, weaken } from "./losses.ts";
import { addPieces, firstPieces, PIECE_KINDS, PIECE_NAMES, piecesInWords, type Train, trainOf } from "./pieces.ts";
import { exchangeHits, judgeHits } from "./quick-battle.ts";
import { type Party, pieces, points, type Regiment } from "./troops.ts";

/** What a fight has left for the siege or campaign to act on. The losses are already taken. */
export interface Aftermath {
  /** After a draw the attacker counts as the loser. */
  readonly winner: Side;
  readonly loser: Side;
  readonly drawn: boolean;
  readonly commandersTaken: readonly string[];
  /** Ids of the garrison's units that have chosen to quit the place. */
  readonly away?: readonly string[];
}

/** §fight.commanders */
export function escapes(commander: string, dice: Dice, book: FightBook): boolean {
  return dice.test({ rule: "fight.commanders", label: `The escape of ${commander}` }, book.commanderEscapes);
}

/** Rolls for commanders in danger, and takes those of a destroyed force without a roll. */
function takeCommanders(
  parties: readonly Party[],
  inDanger: (name: string, side: Side) => boolean,
  play: Play<FightBooks>,
): string[] {
  const taken: string[] = [];
  for (const { side, troops } of parties) {
    troops.commanders = troops.commanders.filter(({ name }) => {
      const destroyed = points(troops) === 0;
      if (!destroyed && !inDanger(name, side)) return true;
      const free =
        !destroyed && escapes(name, play.dice.by({ owner: side, subject: `${side} commanders` }), play.books.fight);
      play.tell(`${capitalised(name)} ${free ? "gets away" : "is taken"}.`, {
        rule: "fight.commanders",
        weight: free ? undefined : "major",
      });
      if (!free) taken.push(name);
      return free;
    });
  }
  return taken;
}

/** The strongest force of a side bears its losses, and the next what is left over. */
function shareLosses(parties: readonly Party[], side: Side, lost: number): number {
  let left = lost;
  for (const { troops } of parties
    .filter((party) => party.side === side)
    .sort((a, b) => points(b.troops) - points(a.troops))) {
    const share = Math.min(left, points(troops));
    losePoints(troops, share);
    left -= share;
  }
  return lost - left;
}

/** Settles a fight with dice. `parties` are the live forces, which take the losses. */
export function fightQuickly(fight: Fight, parties: readonly Party[], play: Play<FightBooks>): Aftermath {
  const { attacker, defender } = fight;
  const dice = play.dice.by({ owner: attacker, opponent: defender, subject: fight.placeId ?? fight.place });
  const hits = exchangeHits(clashOf(fight, play.books), dice, play.books.fight);
  const result = judgeHits(hits, play.books.fight);
  const [winner, loser] = result.winner === "attacker" ? [attacker, defender] : [defender, attacker];
  const lost = {
    [attacker]: shareLosses(parties, attacker, result.attackerLoses),
    [defender]: shareLosses(parties, defender, result.defenderLoses),
  };
  const score = `${counted(Math.max(hits.attacker, hits.defender), "hit")} to ${Math.min(hits.attacker, hits.defender)}`;
  const cost = (side: Side): string => (lost[side] ? counted(lost[side], "point") : "nothing");
  play.tell(
    `${fight.title} goes to ${theSide(winner, fight)}, by ${score}. It costs them ${cost(winner)} and ${theSide(loser, fight)} ${cost(loser)}.`,
    {
      rule: "fight.quick",
      weight: "major",
      about: [fight.place],
    },
  );
  const commandersTaken = takeCommanders(parties, (_name, side) => result.rout && side === loser, play);
  return { winner, loser, drawn: false, commandersTaken };
}

/** After a draw the attacker counts as the loser. */
export function outcomeOf({ attacker, defender }: Fight, won: string): { winner: Side; loser: Side; drawn: boolean } {
  const [winner, loser] = won === attacker ? [attacker, defender] : [defender, attacker];
  return { winner, loser, drawn: won === DRAW };
}

export type Fate = "destroyed" | "weakened" | "whole";

/** §fight.broken What becomes of a unit that broke on the table. */
export function fateOf(
  unit: Regiment,
  side: Side,
  fight: Fight,
  result: TableResult,
  dice: Dice,
  { broken }: FightBook,
): Fate {
  const hasHorse = (army: Side): boolean =>
    unitsOf(fight.parties, army).some(({ arm, id }) => arm === "horse" && !result.broken.includes(id));
  const pursued = !hasHorse(side) && hasHorse(side === fight.attacker ? fight.defender : fight.attacker);
  const score = dice.total({
    rule: "fight.broken",
    label: `Rallying ${unit.name}`,
    modifiers: modifiers(
      side === result.winner && { by: broken.winner, why: "on the winning side" },
      pursued && { by: broken.pursued, why: "pursued by horse" },
    ),
  });
  if (score >= broken.whole) return "whole";
  return score < broken.survives || unit.size === "S" ? "destroyed" : "weakened";
}

export const FATES: Readonly<Record<Fate, string>> = {
  destroyed: "destroyed",
  weakened: "rallies at half strength",
  whole: "rallies whole",
};

function rollForBroken(
  unit: Regiment,
  { side, troops }: Party,
  fight: Fight,
  result: TableResult,
  play: Play<FightBooks>,
): void {
  const fate = fateOf(unit, side, fight, result, play.dice.by({ owner: side, subject: unit.id }), play.books.fight);
  if (fate === "destroyed") troops.units = troops.units.filter(({ id }) => id !== unit.id);
  if (fate === "weakened") weaken(troops, unit.id);
  play.tell(`${unit.name}: ${FATES[fate]}.`, { rule: "fight.broken" });
}

function piecesBrought({ parties }: Fight, side: Side): Train {
  return trainOf((kind) => sumOf(parties, (party) => (party.side === side ? (party.troops[kind] ?? 0) : 0)));
}

export function piecesDestroyed(fight: Fight, result: TableResult, side: Side): Train {
  const lost = result.pieces[side] ?? 0;
  return typeof lost === "number" ? firstPieces(piecesBrought(fight, side), lost) : { ...lost };
}

/** §fight.table Carries a table's result back to the live forces. */
export function carryBack(
  fight: Fight,
  result: TableResult,
  parties: readonly Party[],
  play: Play<FightBooks>,
): Aftermath {
  const { winner, loser, drawn } = outcomeOf(fight, result.winner);
  const verdict = drawn ? "is drawn" : `goes to ${theSide(winner, fight)}`;
  play.tell(`${fight.title}, fought on the table, ${verdict}.`, {
    rule: "fight.table",
    weight: "major",
    about: [fight.place],
  });

  const piecesLost = new Map(parties.map(({ side }) => [side, piecesDestroyed(fight, result, side)]));
  for (const party of parties) {
    for (const unit of party.troops.units.filter(({ id }) => result.broken.includes(id))) {
      rollForBroken(unit, party, fight, result, play);
    }
    for (const { id, name } of party.troops.units) {
      const toll = result.weakened.filter((each) => each === id);
      for (const each of toll) weaken(party.troops, each);
      if (toll.length > 0) play.tell(`${name}: ${counted(toll.length, "point")} lost.`, { rule: "fight.table" });
    }
    const owed = piecesLost.get(party.side) ?? {};
    const lost = trainOf((kind) => Math.min(owed[kind] ?? 0, party.troops[kind] ?? 0));
    for (const train of [owed, party.troops]) addPieces(train, lost, -1);
    if (pieces(lost) > 0)
      play.tell(`${capitalised(party.name)}: ${listed(piecesInWords(lost))} lost.`, { rule: "fight.table" });
  }
  return {
    winner,
    loser,
    drawn,
    away: result.away ?? [],
    commandersTaken: takeCommanders(parties, (name) => result.commanders.includes(name), play),
  };
}

export function tableResultRefusal(fight: Fight, result: TableResult): string | null {
  const { attacker, defender, parties } = fight;
  if (![attacker, defender, DRAW].includes(result.winner))
    return `The winner must be ${attacker}, ${defender} or ${DRAW}.`;
  const stranger = [...result.broken, ...result.weakened].find(
    (id) => !parties.some(({ troops }) => troops.units.some((unit) => unit.id === id)),
  );
  if (stranger !== undefined) return `No unit "${stranger}" took part in this fight.`;
  const absent = result.commanders.find(
    (name) => !parties.some(({ troops }) => troops.commanders.some((each) => each.name === name)),
  );
  if (absent !== undefined) return `No commander "${absent}" took part in this fight.`;
  for (const [side, lost] of Object.entries(result.pieces)) {
    const brought = piecesBrought(fight, side);
    const only = (words: string): string => `${capitalised(theSide(side, fight))} brought only ${words}.`;
    if (typeof lost === "number" && lost > pieces(brought)) return only(counted(pieces(brought), "piece"));
    const short = typeof lost !== "number" && PIECE_KINDS.find((kind) => (lost[kind] ?? 0) > (brought[kind] ?? 0));
    if (short) return only(counted(brought[short] ?? 0, PIECE_NAMES[short]));
  }
  return null;
}
