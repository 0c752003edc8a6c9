import { sumOf } from "../../../base/numbers.ts";
import { capitalised, percent } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { averageOf, chanceOf, oddsOf } from "../../../dice/odds.ts";
import { afterReprieve, reprieveOf, stakesBehind } from "../options/holding.ts";
import { oddsKeyOf, reckoningInWords, rollHits } from "../rules/hits.ts";
import { rallied } from "../rules/rally.ts";
import type { Battle, RosterCommander, RosterUnit } from "./battle.ts";
import { isEngaged, marginOf } from "./battle.ts";
import type { Charge } from "./charges.ts";
import type { Fighter, Survivor } from "./duel.ts";
import { fightOut } from "./duel.ts";
import { blowOn } from "./melee.ts";
import type { Shooting } from "./shooting.ts";
import { volleyOn } from "./shooting.ts";

/** The odds of an order: a few characters for the table, and a sentence or two for a button. */
export interface Prospect {
  readonly odds: string;
  readonly note: string;
}

/** On screen the survey must see the charger where it would be, so `at` says what would have changed. */
type Arrival = Charge & { readonly at?: object };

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

function reprieveInWords(battle: Battle, target: RosterUnit): string {
  const left = reprieveOf(battle, target);
  return left > 0 ? `, less the first ${left} for prepared defences` : "";
}

/** The two sides of the melee that a charge would begin. */
export function duelAfter(battle: Battle, { unit, target, face, at }: Arrival): [Fighter, Fighter] {
  const arrived = { ...unit, ...at };
  return [
    {
      margin: marginOf(unit) + reprieveOf(battle, arrived),
      blow: blowOn(battle, arrived, target, face !== "front"),
      cornered: Boolean(stakesBehind(battle, arrived, target)),
    },
    {
      margin: marginOf(target) + reprieveOf(battle, target),
      blow: blowOn(battle, target, arrived, false),
      cornered: Boolean(stakesBehind(battle, target, arrived)),
    },
  ];
}

export function chargeProspect(battle: Battle, contact: Arrival): Prospect {
  const { state, terms } = battle;
  const [own, theirs] = duelAfter(battle, contact);
  const rounds = 2 * (terms.turns - state.turn) + (state.side === terms.first ? 2 : 1);
  const { a, b, none, both } = duelOdds(own, theirs, rounds);
  const ends = Object.entries({ wins: a, loses: b, "both break": none, undecided: both })
    .filter(([, chance]) => chance > 0)
    .map(([end, chance]) => `${end} ${percent(chance)}`);
  const proviso = isEngaged(battle, contact.target) ? "not counting those already fighting" : "if left alone";
  const blows = `Gives ${reckoningInWords(own.blow)}${reprieveInWords(battle, contact.target)}; takes ${reckoningInWords(theirs.blow)}.`;
  const backs = [own.cornered && contact.unit.name, theirs.cornered && contact.target.name].filter(Boolean);
  const stakes = backs.map((name) => ` Stakes lie behind ${name}: one lost round ends them.`).join("");
  return {
    odds: `wins ${percent(a)}`,
    note: `${capitalised(ends.join(", "))}, ${proviso}. ${blows}${stakes}`,
  };
}

export function volleyProspect(battle: Battle, unit: Shooting, target: RosterUnit): Prospect {
  if (marginOf(target) <= 0) return { odds: "broken", note: "They have had enough already, and will run." };
  const volley = volleyOn(battle, unit, target);
  const taken = (dice: Dice): number => afterReprieve(battle, target, rollHits(volley, "", dice));
  const { outcomes } = oddsOf(taken);
  const average = `${sumOf(outcomes, ({ result, probability }) => result * probability).toFixed(1)} hits`;
  const breaks = chanceOf((dice) => taken(dice) >= marginOf(target));
  const chance = breaks > 0 ? `, and breaks them ${percent(breaks)} of the time` : "";
  return {
    odds: breaks > 0 ? `breaks ${percent(breaks)}` : average,
    note: `${reckoningInWords(volley)}${reprieveInWords(battle, target)}: ${average} on average${chance}.`,
  };
}

export function rallyProspect({ state, book }: Battle, commander: RosterCommander, unit: RosterUnit): Prospect {
  const gain = averageOf((dice) => unit.hits - rallied(commander.rank, unit.hits, "", dice, book)).toFixed(1);
  const inHand = state.commanders.filter(({ side, joined }) => side === commander.side && joined === null);
  const cost =
    inHand.length === 1
      ? "He is your last commander: after this the army cannot advance or charge."
      : "He can do this only once, and then stays with them.";
  return { odds: `−${gain} hits`, note: `Takes off ${gain} hits on average. ${cost}` };
}
