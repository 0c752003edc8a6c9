import { sure } from "../base/rule-error.ts";
import { capitalised, noSuch, percent } from "../base/words.ts";
import type { Choice, Play } from "../engine/game.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import type { Aftermath } from "../fight/aftermath.ts";
import { clashOf, type Fight, type FightKind, partyOf } from "../fight/fight.ts";
import { attackerChance } from "../fight/quick-battle.ts";
import { allGo } from "../fight/retreat.ts";
import type { Party } from "../fight/troops.ts";
import type { Weather } from "../table/weather.ts";
import type { SiegeBooks } from "./book.ts";
import { type Lines, type Question, ROLES, type Siege, type SiegeSystem, type Sight } from "./siege.ts";

// What a campaign and a siege played alone both do with a siege, whatever its system.

const FIGHTS = {
  field: { title: "The battle before", attacker: "besieger", defender: "garrison", situation: "resist-investment" },
  storm: { title: "The assault on", attacker: "besieger", defender: "garrison", situation: "assault" },
  breach: { title: "The assault on the breach at", attacker: "besieger", defender: "garrison", situation: "assault" },
  sally: { title: "The sally from", attacker: "garrison", defender: "besieger", situation: "sortie" },
} as const;

export function siegeFight(id: string, kind: FightKind, lines: Lines, weather: Weather): Fight {
  const { title, attacker, defender, situation } = FIGHTS[kind];
  return {
    id,
    title: `${title} ${lines.place}`,
    kind,
    place: lines.place,
    ...lines.traits,
    fortress: lines.kind,
    situation,
    weather,
    attacker: lines[attacker].side,
    defender: lines[defender].side,
    bothAttack: false,
    parties: [attacker, defender].map((role) => partyOf(lines[role], role)),
    deferred: [],
  };
}

/** An assault that the garrison comes out to meet. */
export function metOutside(assault: Fight): Fight {
  const wallsWhole = assault.kind === "storm";
  return { ...assault, kind: "breach", wallsWhole, situation: "sortie-and-assault", bothAttack: true };
}

/** A relieving force attacks the besieger in the open. */
export function reliefFight(id: string, relief: Party, lines: Lines, weather: Weather): Fight {
  return {
    ...siegeFight(id, "field", lines, weather),
    title: `The relief of ${lines.place}`,
    situation: null,
    attacker: relief.side,
    defender: lines.besieger.side,
    parties: [partyOf(relief, "outsider"), partyOf(lines.besieger, "besieger")],
  };
}

/** What a seat may be shown of a siege. */
export function sightOf<Progress, Books extends SiegeBooks>(
  system: SiegeSystem<Progress, Books>,
  sight: Sight<Progress>,
  seat: Seat,
): Sight<Progress> {
  if (!system.seenBy || seat === UMPIRE || sight.siege.ending) return sight;
  return system.seenBy(sight, ROLES.find((role) => sight.lines[role].side === seat) ?? null);
}

export function asksUmpire(question: Pick<Question, "options"> | null): boolean {
  return question?.options.some(({ umpire }) => umpire) ?? false;
}

function optionsFor({ options }: Pick<Question, "options">, seat: Seat | undefined): Question["options"] {
  return options.filter(({ umpire = false }) => umpire === (seat === UMPIRE));
}

/** The chance that whoever is asked would win the fight that an answer brings on, as a quick battle. */
export function chanceInFight(
  question: Pick<Question, "role">,
  kind: FightKind,
  lines: Lines,
  books: SiegeBooks,
): number {
  const { attacker, defender, situation } = FIGHTS[kind];
  const parties = [attacker, defender].map((role) => ({
    role,
    side: lines[role].side,
    name: "",
    troops: lines[role].troops,
  }));
  const meeting = {
    kind,
    situation,
    attacker: lines[attacker].side,
    defender: lines[defender].side,
    bothAttack: false,
    parties,
  };
  const chance = attackerChance(clashOf(meeting, books), books.fight);
  return attacker === question.role ? chance : 1 - chance;
}

export function answerChoices<Action>(
  question: Question,
  lines: Lines,
  books: SiegeBooks,
  actionFor: (option: string) => Action,
  seat?: Seat,
): Choice<Action>[] {
  return optionsFor(question, seat).map(({ id, label, note, fight }) => ({
    action: actionFor(id),
    label,
    note: fight ? `${note} ${percent(chanceInFight(question, fight, lines, books))} to win a quick battle.` : note,
    ...askFirst(id, note),
  }));
}

const GIVINGS_UP: Readonly<Record<string, string>> = {
  surrender: "The place is given up for good.",
  avoid: "The ground is left to the enemy.",
};

/** Marks an answer that gives something up, in a siege or a campaign. */
export function askFirst(option: string, note: string): Pick<Choice<unknown>, "confirm"> {
  return GIVINGS_UP[option] ? { confirm: `${GIVINGS_UP[option]} ${note}` } : {};
}

export function answerRefusal(question: Question | null, lines: Lines, seat: Seat, option: string): string | null {
  if (!question) return "There is nothing to answer now.";
  const asked = seat === UMPIRE ? asksUmpire(question) : lines[question.role].side === seat;
  if (!asked) return `That is for the ${question.role} to answer.`;
  const known = optionsFor(question, seat);
  if (known.some(({ id }) => id === option)) return null;
  return noSuch(
    "answer",
    option,
    known.map(({ id }) => id),
  );
}

export function giveAnswer<Progress, Books extends SiegeBooks>(
  system: SiegeSystem<Progress, Books>,
  siege: Siege<Progress>,
  option: string,
  lines: Lines,
  play: Play<Books>,
  words?: string,
): void {
  const question = sure(siege.question, "a question");
  siege.question = null;
  system.answer(siege, question, option, lines, play, words);
}

export function resumeAfterFight<Progress, Books extends SiegeBooks>(
  system: SiegeSystem<Progress, Books>,
  siege: Siege<Progress>,
  { winner, away = [] }: Aftermath,
  lines: Lines,
  play: Play<Books>,
): void {
  const { name, troops } = lines.garrison;
  if (allGo(troops, { away })) {
    siege.ending = { kind: "evacuated" };
    play.tell(`${capitalised(name)} quits ${lines.place}.`, { rule: "fight.retreat", weight: "major" });
  } else {
    const going = troops.units.filter(({ id }) => away.includes(id));
    troops.units = troops.units.filter((unit) => !going.includes(unit));
    for (const unit of going) play.tell(`${unit.name}: away from ${lines.place}.`, { rule: "fight.retreat" });
    system.afterFight(siege, winner === lines.besieger.side ? "besieger" : "garrison", lines, play);
  }
  siege.fight = null;
}
