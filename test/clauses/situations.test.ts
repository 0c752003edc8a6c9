import { expect, test } from "vitest";
import { surveyed } from "../../src/battles/cls/geometry/survey.ts";
import { strike } from "../../src/battles/cls/rules/charges.ts";
import { countLosses, exchangeFire } from "../../src/battles/cls/rules/fire.ts";
import { testClans } from "../../src/battles/cls/rules/impetuous.ts";
import { breakThrough, fightMelees, testBeforeMelees } from "../../src/battles/cls/rules/melee.ts";
import { closeTurn } from "../../src/battles/cls/rules/turn.ts";
import { bestTarget, readyToShoot } from "../../src/battles/onehour/geometry/fire.ts";
import { muster } from "../../src/battles/onehour/options/weather.ts";
import { fieldIn } from "../../src/battles/onehour/phases.ts";
import { unitNamed } from "../../src/battles/onehour/rules/battle.ts";
import { chargeHome } from "../../src/battles/onehour/rules/charges.ts";
import { rally } from "../../src/battles/onehour/rules/rally.ts";
import { shoot } from "../../src/battles/onehour/rules/shooting.ts";
import { eliminationPhase, meleePhase } from "../../src/battles/onehour/rules/turn.ts";
import { startSave } from "../../src/catalogue/saves.ts";
import { systemNamed } from "../../src/catalogue/systems.ts";
import { seededDice } from "../../src/dice/seeded.ts";
import { playOut } from "../../src/engine/playout.ts";

// Each situation of a screen game is played twice: as it stands, and on rosters alone from the survey's answers.

const PLACES = ["x", "y", "facing", "width", "depth", "table", "terrain", "forward", "marches", "to"];
const placeless = (value) =>
  JSON.parse(JSON.stringify(value, (key, each) => (PLACES.includes(key) ? undefined : each)));

/** Runs `play(state, umpire, wrap)` both ways, where `wrap` makes the survey to use out of the screen's. */
function playTwice(state, seed, play) {
  const answers = [];
  const run = (on, answer) => {
    const log = [];
    const umpire = { dice: seededDice(seed), tell: (text, telling) => log.push({ text, ...telling }) };
    const wrap = (survey) =>
      new Proxy(
        {},
        {
          get:
            (_, question) =>
            (...about) =>
              answer(survey, question, about, log),
        },
      );
    play(on, umpire, wrap);
    return { log, state: placeless(on) };
  };
  const screen = run(structuredClone(state), (survey, question, about, log) => {
    const before = log.length;
    const answer = survey[question](...about);
    const met = log.slice(before).filter((line) => line.about.length === 2);
    const faces = met.map((line) => about[0].melees.find(({ attacker }) => attacker === line.about[0])?.face);
    answers.push(placeless({ question, answer, met, faces }));
    return answer;
  });
  const rosters = placeless(state);
  const own = (each) => rosters.units.find(({ id }) => id === each?.id) ?? each;
  const table = run(rosters, (_survey, asked, about) => {
    const { question, answer, met, faces } = answers.shift();
    expect(asked).toBe(question);
    for (const [at, line] of met.entries())
      strike(...line.about.map((id) => own({ id })), faces[at], "breakthrough", rosters, about[2]);
    return Array.isArray(answer) ? answer.map(own) : own(answer);
  });
  expect(table).toEqual(screen);
  return table.log.map(({ rule }) => rule);
}

/** The rules cited in a game between bots, each of whose steps `ruleFor` may take up. */
function replayed(scenario, ruleFor) {
  const setting = startSave({ scenario }, "test");
  const { game, bots } = systemNamed(setting.scenario.system);
  const cited = [];
  const check = (state, action) => {
    const play = ruleFor(state, action, setting);
    if (play) cited.push(...playTwice(state, `dice ${cited.length}`, play));
  };
  const watched = {
    ...game,
    tick(state, step) {
      check(state);
      game.tick(state, step);
    },
    apply(state, seat, action, step) {
      check(state, action);
      game.apply(state, seat, action, step);
    },
  };
  playOut(
    watched,
    setting,
    "situations",
    Object.fromEntries(setting.scenario.sides.map((side) => [side, bots.drilled])),
  );
  return cited;
}

test("One-Hour situations play the same without positions", () => {
  const cited = ["falkirk", "pitched-battle"].flatMap((scenario) =>
    replayed(scenario, (now, action, setting) => {
      const unit = (battle, key) => unitNamed(battle, action[key]);
      const rule = {
        muster,
        melee: meleePhase,
        elimination: eliminationPhase,
        shoot: (battle, umpire) => shoot(battle, unit(battle, "unit"), unit(battle, "target"), umpire),
        "fire-at-will"(battle, umpire) {
          for (const [firer, target] of volleys)
            shoot(battle, unitNamed(battle, firer), unitNamed(battle, target), umpire);
        },
        charge: (battle, umpire) =>
          chargeHome(battle, { unit: unit(battle, "unit"), target: unit(battle, "target"), face: "front" }, umpire),
        rally: (battle, umpire) =>
          rally(
            battle,
            battle.state.commanders.find(({ id }) => id === action.commander),
            unit(battle, "unit"),
            umpire,
          ),
      }[action?.type ?? now.phase];
      const field = fieldIn(now, setting);
      const volleys =
        action?.type === "fire-at-will"
          ? readyToShoot(field).map((firer) => [firer.id, bestTarget(field, firer).id])
          : [];
      return (
        rule &&
        ((state, umpire, wrap) => {
          const { terms, book, library, works, survey } = field;
          const known = "x" in state.units[0] ? field : { terms: placeless(terms), book, library, works };
          rule({ ...known, state, survey: wrap(survey) }, umpire);
        })
      );
    }),
  );
  const rules = ["weather", "shoot", "charge", "strike", "limit", "panic", "rally", "victory"];
  expect(cited).toEqual(expect.arrayContaining(rules.map((rule) => `onehour.${rule}`)));
});

test("Column, Line and Square situations play the same without positions", () => {
  const PHASES = {
    impetuous: testClans,
    artillery: (battle, play) => exchangeFire(true, battle, play),
    "small-arms": (battle, play) => exchangeFire(false, battle, play),
    losses: countLosses,
    "pre-melee": (battle, play) => testBeforeMelees("charge", battle, play),
    melee: (battle, play) => fightMelees(battle.melees, battle, play),
    breakthrough: breakThrough,
    rally: closeTurn,
  };
  const cited = replayed("culloden", ({ phase }, _action, { books }) => {
    if (!PHASES[phase]) return null;
    return (state, umpire, wrap) => PHASES[phase](state, { ...umpire, books, survey: wrap(surveyed(umpire).survey) });
  });
  const rules = [
    "impetuous",
    "artillery",
    "volley",
    "skirmish",
    "tests",
    "melee",
    "retreat",
    "ce",
    "rally",
    "breakthrough",
  ];
  expect(cited).toEqual(expect.arrayContaining(rules.map((rule) => `cls.${rule}`)));
});
