import { sumOf } from "../../../base/numbers.ts";
import { capitalised, percent } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { averageOf, chanceOf, oddsOf } from "../../../dice/odds.ts";
import { blowOn } from "../rules/combat.ts";
import { oddsKeyOf, reckoningInWords, rollHits } from "../rules/hits.ts";
import { type Fighter, fightOut, type Survivor } from "../rules/melee.ts";
import { rallied } from "../rules/rally.ts";
import type { Commander, Unit } from "../state.ts";
import type { Contact } from "./charge.ts";
import { type Field, isEngaged, marginOf } from "./field.ts";
import { type Firer, volleyOn } from "./fire.ts";
import { afterReprieve, reprieveOf, stakesBehind } from "./works.ts";

/** The odds of an order: a few characters for the table, and a sentence or two for a button. */
export interface Prospect {
  readonly odds: string;
  readonly note: string;
}

const MOST_REMEMBERED = 2000;
const duels = new Map<string, Record<Survivor, number>>();

/** A drag asks the same question at every twitch of the hand, so answers are kept. */
function duelOdds(a: Fighter, b: Fighter, rounds: number): Record<Survivor, number> {
  const key = `${a.margin} ${oddsKeyOf(a.blow)} ${b.margin} ${oddsKeyOf(b.blow)} ${rounds} ${a.cornered} ${b.cornered}`;
  const known = duels.get(key);
  if (known) return known;
  const chances = { a: 0, b: 0, none: 0, both: 0 };
  for (const { result, probability } of oddsOf((dice) => fightOut(a, b, rounds, dice)).outcomes)
    chances[result] = probability;
  if (duels.size > MOST_REMEMBERED) duels.clear();
  duels.set(key, chances);
  return chances;
}

function reprieveInWords(field: Field, target: Unit): string {
  const left = reprieveOf(field, target);
  return left > 0 ? `, less the first ${left} for prepared defences` : "";
}

/** The two sides of the melee that a charge would begin. */
export function duelAfter(field: Field, { unit, target, face, at }: Contact): [Fighter, Fighter] {
  const arrived = { ...unit, ...at };
  return [
    {
      margin: marginOf(unit) + reprieveOf(field, arrived),
      blow: blowOn(field, arrived, target, face !== "front"),
      cornered: Boolean(stakesBehind(field, arrived, target)),
    },
    {
      margin: marginOf(target) + reprieveOf(field, target),
      blow: blowOn(field, target, arrived, false),
      cornered: Boolean(stakesBehind(field, target, arrived)),
    },
  ];
}

export function chargeProspect(field: Field, contact: Contact): Prospect {
  const { state, terms } = field;
  const [own, theirs] = duelAfter(field, contact);
  const rounds = 2 * (terms.turns - state.turn) + (state.side === terms.first ? 2 : 1);
  const { a, b, none, both } = duelOdds(own, theirs, rounds);
  const ends = Object.entries({ wins: a, loses: b, "both break": none, undecided: both })
    .filter(([, chance]) => chance > 0)
    .map(([end, chance]) => `${end} ${percent(chance)}`);
  const proviso = isEngaged(field, contact.target) ? "not counting those already fighting" : "if left alone";
  const blows = `Gives ${reckoningInWords(own.blow)}${reprieveInWords(field, contact.target)}; takes ${reckoningInWords(theirs.blow)}.`;
  const backs = [own.cornered && contact.unit.name, theirs.cornered && contact.target.name].filter(Boolean);
  const stakes = backs.map((name) => ` Stakes lie behind ${name}: one lost round ends them.`).join("");
  return {
    odds: `wins ${percent(a)}`,
    note: `${capitalised(ends.join(", "))}, ${proviso}. ${blows}${stakes}`,
  };
}

export function volleyProspect(field: Field, unit: Firer, target: Unit): Prospect {
  if (marginOf(target) <= 0) return { odds: "broken", note: "They have had enough already, and will run." };
  const volley = volleyOn(field, unit, target);
  const taken = (dice: Dice): number => afterReprieve(field, target, rollHits(volley, "", dice));
  const { outcomes } = oddsOf(taken);
  const average = `${sumOf(outcomes, ({ result, probability }) => result * probability).toFixed(1)} hits`;
  const breaks = chanceOf((dice) => taken(dice) >= marginOf(target));
  const chance = breaks > 0 ? `, and breaks them ${percent(breaks)} of the time` : "";
  return {
    odds: breaks > 0 ? `breaks ${percent(breaks)}` : average,
    note: `${reckoningInWords(volley)}${reprieveInWords(field, target)}: ${average} on average${chance}.`,
  };
}

export function rallyProspect({ state, book }: Field, commander: Commander, unit: Unit): Prospect {
  const gain = averageOf((dice) => unit.hits - rallied(commander.rank, unit.hits, "", dice, book)).toFixed(1);
  const inHand = state.commanders.filter(({ side, joined }) => side === commander.side && joined === null);
  const cost =
    inHand.length === 1
      ? "He is your last commander: after this the army cannot advance or charge."
      : "He can do this only once, and then stays with them.";
  return { odds: `−${gain} hits`, note: `Takes off ${gain} hits on average. ${cost}` };
}
