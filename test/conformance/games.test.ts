import { describe, expect, test } from "vitest";
import { copy } from "../../src/base/json.ts";
import { playBots, problemIn, think } from "../../src/catalogue/bot-turns.ts";
import { CLAUSES } from "../../src/catalogue/rulebook.ts";
import { gameOf, readSave, startSave, writeSave } from "../../src/catalogue/saves.ts";
import { SCENARIO_IDS, scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { suitsRealTable, systemNamed } from "../../src/catalogue/systems.ts";
import { act, dueIn, followPlan, giveFaces, openingPosition, resultOf } from "../../src/engine/play.ts";
import { playOut } from "../../src/engine/playout.ts";
import { snapshotOf } from "../../src/engine/snapshot.ts";
import { perform, seatsOf } from "../../src/engine/step.ts";
import { positionAfter } from "../../src/engine/undo.ts";
import { changesBetween, withChanges } from "../../src/host/changes.ts";
import { noticeOf } from "../../src/host/notices.ts";
import { enlarged } from "./large.testing.ts";

// Every scenario in data/scenarios joins this suite by being there.

const SEED = "a-seed-that-must-stay-secret";
const DECISIONS_WATCHED = 40;
const SLOW_THINKING = ["falkirk", "prestonpans", "clifton", "pitched-battle", "carlisle-relief"];

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) freeze(part);
  return Object.freeze(value);
}

const GAMES = SCENARIO_IDS.flatMap((id) => [
  { name: id, id, options: {} },
  ...(suitsRealTable(scenarioFrom(id).system)
    ? [{ name: `${id} on a real table`, id, table: "real", options: { tags: ["slow"] } }]
    : []),
]);

/** The opening positions of a game between bots, frozen so that any rule or bot that writes to one throws. */
function* positions(from, most = DECISIONS_WATCHED) {
  let save = freeze(from);
  for (let seen = 0, problem = problemIn(save); problem && seen < most; seen++, problem = problemIn(save)) {
    yield save;
    save = freeze(followPlan(gameOf(save), save, problem.side, think(problem)));
  }
  yield save;
}

const rollsIn = (entries) => entries.flatMap(({ events }) => events.flatMap(({ rolls }) => rolls));

function conformance(id, table) {
  const { game, bots } = systemNamed(scenarioFrom(id).system, table);
  const start = (levels, more = {}) => {
    const players = Object.fromEntries(scenarioFrom(id).sides.map((side, at) => [side, levels[at]]));
    return startSave({ scenario: id, table, players, ...more }, SEED);
  };
  const botsOf = ({ players }) =>
    Object.fromEntries(Object.entries(players).map(([side, level]) => [side, bots[level]]));
  let played;
  const whole = () => {
    played ??= playBots(start(["drilled", "rash"]));
    return played;
  };

  test("is filed under its own id", () => expect(scenarioFrom(id).id).toBe(id));

  test("random play never crashes, sticks or runs away", () => {
    for (const levels of [
      ["random", "random"],
      ["random", "drilled"],
      ["rash", "random"],
    ]) {
      const save = start(levels);
      const { winner, state } = playOut(game, save, levels.join(), botsOf(save));
      expect([...save.scenario.sides, "draw"]).toContain(winner);
      expect(game.stateSchema.parse(copy(state))).toEqual(state);
      game.checkEdited?.(state, save);
    }
  });

  test("the veteran makes legal moves, and the same ones on the same seed", {
    tags: SLOW_THINKING.includes(id) ? ["slow"] : [],
  }, () => {
    // Combining and deploying take any number of decisions, so only those made in play are counted.
    const inPlay = () => {
      const seen = [];
      for (const save of positions(start(["veteran", "veteran"]), Number.POSITIVE_INFINITY)) {
        if (game.moment(save.position.state, save) !== "Before the battle" && seen.push(save) > 3) break;
      }
      return seen.at(-1);
    };
    const [first, again] = [inPlay(), inPlay()];
    expect(game.moment(first.position.state, first)).not.toBe("Before the battle");
    expect(first.journal.length).toBeGreaterThan(0);
    expect(again).toEqual(first);
  });

  test("whoever is due has choices, and every one is legal", () => {
    for (const save of positions(start(["random", "random"]))) {
      for (const seat of dueIn(game, save)) {
        const { view, choices, prompt } = snapshotOf(game, save, seat);
        expect(prompt).not.toMatch(/^$|undefined|NaN/);
        expect(choices.length).toBeGreaterThan(0);
        for (const { action } of choices)
          expect(game.refusal(view, game.actionSchema.parse(action), save.books)).toBeNull();
      }
    }
  });

  test("saving and loading after each action changes nothing", () => {
    let expected;
    for (const save of positions(start(["random", "drilled"]))) {
      if (expected) expect(expected).toEqual(save.position);
      const loaded = readSave(writeSave(save));
      expect(loaded).toEqual(save);
      const problem = problemIn(loaded);
      expected = problem && followPlan(game, loaded, problem.side, think(copy(problem))).position;
    }
    expect(readSave(writeSave(whole())).position).toEqual(whole().position);
  });

  test("a game whose position is stored and read back before every decision ends the same", () => {
    let save = start(["drilled", "rash"]);
    for (let problem = problemIn(save); problem; problem = problemIn(save)) {
      save = followPlan(game, save, problem.side, think(problem));
      const stored = JSON.parse(JSON.stringify(save.position));
      save = { ...save, position: { ...stored, state: game.stateSchema.parse(stored.state) } };
    }
    expect(save.position).toEqual(whole().position);
  });

  test("with names and numbers at their limits, every position that play reaches loads", { tags: ["slow"] }, () => {
    const players = Object.fromEntries(scenarioFrom(id).sides.map((side) => [side, "random"]));
    let last;
    for (last of positions(startSave({ scenario: enlarged(id), table, players }, SEED), 80)) {
      expect(game.stateSchema.safeParse(last.position.state).error?.message).toBeUndefined();
      game.checkEdited?.(last.position.state, last);
    }
    expect(readSave(writeSave(last))).toEqual(last);
  });

  test("a game without a journal ends as the journalled one does", () => {
    const { winner, state } = playOut(game, whole(), SEED, botsOf(whole()));
    expect(winner).toBe(resultOf(game, whole()).winner);
    expect(copy(state)).toEqual(whole().position.state);
  });

  test("replay equals play, forwards by the faces and backwards by the patches", () => {
    const position = openingPosition(game, whole());
    expect(positionAfter(whole(), 0)).toEqual(position);
    for (const entry of whole().journal) {
      const recorded = rollsIn([entry]);
      expect(copy(perform(game, whole(), position, entry.deed, () => recorded.shift().faces))).toEqual(entry.events);
    }
    expect(copy(position.state)).toEqual(whole().position.state);
  });

  test("typed dice equal seeded dice", () => {
    const firstRoll = whole().journal.findIndex((entry) => rollsIn([entry]).length > 0);
    const entries = whole().journal.slice(0, firstRoll + 150);
    const faces = rollsIn(whole().journal).map((roll) => roll.faces);
    const answer = (from) => {
      let save = from;
      while (save.waiting) save = giveFaces(game, { ...save, waiting: copy(save.waiting) }, "umpire", faces.shift());
      return save;
    };
    let typed = answer(start(["person", "person"], { typed: { umpire: "all" }, seed: "another seed" }));
    for (const { deed } of entries)
      if (deed.kind === "action") typed = answer(act(game, typed, deed.seat, deed.action));
    expect(typed.position).toEqual(positionAfter(whole(), typed.journal.length));
  });

  test("every line reads well and cites a labelled rule, and every roll can be typed", () => {
    for (const { text, rule } of whole().journal.flatMap(({ events }) => events)) {
      expect(text).toMatch(/^[^a-z].*[.!?”"]$/);
      expect(text).not.toMatch(/undefined|NaN|\[object|Nothing comes of it/);
      if (rule !== undefined) expect(CLAUSES.has(rule), rule).toBe(true);
    }
    for (const { rule } of rollsIn(whole().journal)) expect(game.rolls).toContain(rule);
    for (const rule of game.rolls) expect(CLAUSES.has(rule), rule).toBe(true);
  });

  test("the changes sent to a seat bring its snapshot up to date, forwards and after a rewind", () => {
    const saves = [...positions(start(["drilled", "rash"]), 6), whole(), start(["drilled", "rash"])];
    const snapshots = saves.map((save) => snapshotOf(game, save, seatsOf(save)[0]));
    const sent = (value) => JSON.parse(JSON.stringify(value));
    snapshots.slice(1).reduce((shown, latest, at) => {
      const patched = withChanges(shown, sent(changesBetween(snapshots[at], latest)));
      expect(patched).toEqual(sent(latest));
      return patched;
    }, sent(snapshots[0]));
  });

  test("no seat is ever shown the seed", () => {
    for (const save of [start(["person", "person"]), whole()]) {
      for (const seat of seatsOf(save)) expect(JSON.stringify(snapshotOf(game, save, seat))).not.toContain(SEED);
    }
  });

  if (!game.secretive) return;

  test("one seat's secret orders and letters change nothing that any other is shown", () => {
    let [secretsKept, seen] = [0, 0];
    for (const save of positions(start(["random", "random"]), Number.POSITIVE_INFINITY)) {
      if (seen++ > 120 && secretsKept > 5) break;
      const problem = problemIn(save);
      const action = problem && think(problem)[0].action;
      if (!action || !game.unseen(action)) continue;
      const after = act(game, save, problem.side, action);
      // A general's fellows who are with him see what he does.
      const present = snapshotOf(game, save, problem.side).view.general?.council ?? [];
      for (const seat of seatsOf(save).filter((each) => ![problem.side, "umpire", ...present].includes(each))) {
        expect(JSON.stringify(snapshotOf(game, after, seat))).toBe(JSON.stringify(snapshotOf(game, save, seat)));
        expect([noticeOf(seat, save, after), noticeOf(null, save, after)]).toEqual([null, null]);
      }
      secretsKept++;
    }
    expect(secretsKept).toBeGreaterThan(0);
  });
}

for (const { name, id, table, options } of GAMES) describe(name, options, () => conformance(id, table));
