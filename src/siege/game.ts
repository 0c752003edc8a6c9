import { longDate, parseDate } from "../base/calendar.ts";
import { copy } from "../base/json.ts";
import { refuse, sure } from "../base/rule-error.ts";
import { capitalised, counted } from "../base/words.ts";
import { bannersOf } from "../engine/banners.ts";
import type { Game, Measure, Result, Step } from "../engine/game.ts";
import { type Seat, theSide } from "../engine/scenario.ts";
import { lossesInWords, payLosses } from "../fight/losses.ts";
import { mustered, type Party, points } from "../fight/troops.ts";
import { JOINT_FIGHTS } from "../settling/joint.ts";
import { FIGHT_ROLLS, isFightAction, settleFight } from "../settling/settling.ts";
import {
  type SiegeAction,
  type SiegeScenario,
  type SiegeState,
  type SiegeTypes,
  siegeActionSchema,
  siegeScenarioSchema,
  siegeStateSchema,
} from "./alone.ts";
import type { SiegeBooks } from "./book.ts";
import { giveAnswer, reliefFight, resumeAfterFight, siegeFight, sightOf } from "./conduct.ts";
import { choices, deciders, partyOwingLosses, prompt, refusal } from "./decisions.ts";
import { siegeEdits } from "./edits.ts";
import { type Ending, hasFallen, type Lines, type SiegeSystem, withdraw } from "./siege.ts";
import { garrisonOrSlight, takeSpoils } from "./terms.ts";

const HOW_TAKEN: Readonly<Record<Exclude<Ending["kind"], "lifted">, string>> = {
  terms: "on terms",
  starved: "by starvation",
  stormed: "by storm",
  evacuated: "without a shot",
};

const latestLines = new WeakMap<SiegeScenario, Lines>();

/** It is asked for several times a day, and is the same for as long as the parties are. */
function linesOf({ besieger, garrison }: Pick<SiegeState, "besieger" | "garrison">, scenario: SiegeScenario): Lines {
  const known = latestLines.get(scenario);
  if (known?.besieger === besieger && known.garrison === garrison) return known;
  const { sides, place, placeId, region, ground, magazines, kind, circumstances } = scenario;
  const traits = known?.traits ?? copy({ placeId, region, ground, magazines });
  const lines: { -readonly [Key in keyof Lines]: Lines[Key] } = { place, traits, kind, besieger, garrison };
  if (besieger.side !== sides[0]) lines.noTruce = true;
  if (circumstances) lines.circumstances = circumstances;
  latestLines.set(scenario, lines);
  return lines;
}

function partyOf(scenario: SiegeScenario, role: "besieger" | "garrison"): Party {
  const { side, name } = scenario[role];
  return { side, name, troops: mustered(scenario[role], role) };
}

function result(state: SiegeState, scenario: SiegeScenario): Result | null {
  const { place } = scenario;
  const { siege, besieger, garrison, fate } = state;
  if (!siege.ending || siege.question || partyOwingLosses(state)) return null;
  if (siege.ending.kind === "lifted")
    return { winner: garrison.side, reason: `${place} is held for ${theSide(garrison.side, scenario)}.` };
  const how = ("how" in siege.ending && siege.ending.how) || HOW_TAKEN[siege.ending.kind];
  return {
    winner: besieger.side,
    reason: `${place} falls to ${theSide(besieger.side, scenario)} ${how}, and is ${fate}.`,
  };
}

function measure({ siege, besieger, garrison }: SiegeState, scenario: SiegeScenario): Measure {
  const prisoners = siege.ending?.kind === "starved" || siege.ending?.kind === "stormed";
  return {
    length: Math.max(0, siege.day),
    lengthIn: "days",
    losses: {
      [besieger.side]: points(scenario.besieger) - points(besieger.troops),
      [garrison.side]: points(scenario.garrison) - (prisoners ? 0 : points(garrison.troops)),
    },
    lossesIn: "points",
  };
}

function decideFate(state: SiegeState, option: string, { scenario, books, tell }: Step<SiegeTypes>): void {
  const days = option === "slight" ? books.siege.slightingDays : 0;
  state.siege.question = null;
  state.fate = option === "slight" ? "slighted" : "garrisoned";
  const deed = days ? `spends ${counted(days, "day")} throwing down the defences of` : "puts a garrison into";
  tell(`${capitalised(state.besieger.name)} ${deed} ${scenario.place}.`, { rule: "siege.slighting" });
}

/** §works.reliefs */
function bringRelief(state: SiegeState, { scenario, tell }: Step<SiegeTypes>): void {
  const due = scenario.reliefs?.find(({ day }) => day === state.siege.day);
  if (!due || state.siege.ending) return;
  state.relief = { side: state.garrison.side, name: due.name, troops: mustered(due, "relief") };
  state.fight = reliefFight(`fight-${++state.fightsFought}`, state.relief, linesOf(state, scenario), scenario.weather);
  state.fight.banners = bannersOf(scenario);
  tell(`${capitalised(due.name)} comes up to relieve ${scenario.place}.`, { rule: "works.reliefs", weight: "major" });
}

/** A siege under any system, as a game of its own. */
export function siegeGame<Progress, Books extends SiegeBooks>(
  system: SiegeSystem<Progress, Books>,
): Game<SiegeTypes<Progress, Books>> {
  type Playing = Step<SiegeTypes<Progress, Books>>;

  /** Takes up what the system has just raised: a fight to settle, or a captured place to dispose of. */
  function followUp(state: SiegeState<Progress>, step: Playing): void {
    const { siege } = state;
    const lines = linesOf(state, step.scenario);
    if (siege.fight && !state.fight)
      state.fight = {
        ...siegeFight(`fight-${++state.fightsFought}`, siege.fight, lines, step.scenario.weather),
        banners: bannersOf(step.scenario),
      };
    if (hasFallen(siege.ending) && !siege.question && !state.fate) {
      if (siege.ending?.kind !== "evacuated") takeSpoils(lines, step);
      siege.question = garrisonOrSlight(lines.place, step.books.siege);
    }
  }

  function apply(state: SiegeState<Progress>, seat: Seat, action: SiegeAction, step: Playing): void {
    const { siege } = state;
    const lines = linesOf(state, step.scenario);
    if (isFightAction(action)) {
      const { besieger, garrison, relief } = state;
      const aftermath = settleFight(sure(state.fight), seat, action, [besieger, relief ?? garrison], step);
      if (!aftermath) return;
      state.fight = null;
      delete state.relief;
      if (!relief) resumeAfterFight(system, siege, aftermath, lines, step);
      else if (aftermath.winner === besieger.side) system.afterRelief?.(siege, lines, step);
      else withdraw(siege, lines, step);
    } else if (action.type === "lose") {
      const { troops } = sure(partyOwingLosses(state));
      step.tell(`The losses fall on ${lossesInWords(troops, action.units)}.`, { rule: "fight.losses" });
      payLosses(troops, action.units);
    } else if (action.type === "answer") {
      if (siege.ending) decideFate(state, action.option, step);
      else giveAnswer(system, siege, action.option, lines, step, action.words);
    } else if (action.type === "withdraw") withdraw(siege, lines, step);
    else state.pace = action.type === "wait" ? "one-day" : "onward";
    followUp(state, step);
  }

  return {
    system: system.id,
    title: system.title,
    secretive: system.seenBy !== undefined,
    rolls: [...system.rolls, ...FIGHT_ROLLS],
    scenarioSchema: siegeScenarioSchema,
    stateSchema: siegeStateSchema(system.progressSchema),
    actionSchema: siegeActionSchema,
    edits: siegeEdits(),
    setUp({ scenario, books }) {
      const parties = { besieger: partyOf(scenario, "besieger"), garrison: partyOf(scenario, "garrison") };
      const lines = linesOf(parties, scenario);
      const lack = system.refusal(lines, books);
      if (lack !== null) refuse(`${capitalised(parties.besieger.name)} cannot besiege ${scenario.place}. ${lack}`);
      return {
        besieger: parties.besieger,
        garrison: parties.garrison,
        siege: system.begin(lines, books, false),
        fight: null,
        fightsFought: 0,
        pace: "halted",
        fate: null,
      };
    },
    moment: ({ siege }, { scenario }) => longDate(parseDate(scenario.date, scenario.calendar) + siege.day),
    due: (state, { scenario }) =>
      state.pace === "halted"
        ? deciders({ siege: state.siege, fight: state.fight, lines: linesOf(state, scenario) })
        : [],
    tick(state, step) {
      system.passDay(state.siege, linesOf(state, step.scenario), step);
      bringRelief(state, step);
      const { question, fight, ending } = state.siege;
      if (state.pace === "one-day" || state.fight || question || fight || ending || partyOwingLosses(state))
        state.pace = "halted";
      followUp(state, step);
    },
    apply,
    result: (state, { scenario }) => result(state, scenario),
    measure: (state, { scenario }) => measure(state, scenario),
    view(state, seat, { scenario }) {
      const { siege, lines } = sightOf(system, { siege: state.siege, lines: linesOf(state, scenario) }, seat);
      return {
        seat,
        summoned: parseDate(scenario.date, scenario.calendar),
        siege,
        lines,
        fight: state.fight,
        fate: state.fate,
      };
    },
    prompt,
    choices,
    refusal,
    joint: JOINT_FIGHTS,
    unseen: (action) => action.type === "answer" && (system.secretAnswers?.includes(action.option) ?? false),
  };
}
