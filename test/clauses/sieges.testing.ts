import { expect } from "vitest";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { staged } from "../../src/catalogue/tables.ts";
import { points } from "../../src/fight/troops.ts";
import { at, played } from "./played.testing.ts";

/** `say` gives each answer as whoever is due. With `won` and `lost` the umpire settles a fight for or against the besieger. */
export function siege(scenario, faces, options) {
  const game = played(scenario, faces, options);
  return Object.assign(game, {
    say(...steps) {
      for (const step of steps) {
        const { fight, lines } = game.look().view;
        const winner = { won: lines.besieger.side, lost: lines.garrison.side }[step];
        if (winner) game.act("umpire", { type: "table-result", fight: fight.id, result: { winner } });
        else game.do(["advance", "withdraw"].includes(step) ? { type: step } : { type: "answer", option: step });
      }
      return game;
    },
  });
}

/** Takes one of these answers when it is offered, and otherwise lets the days pass or takes the first choice. */
export function onwardUntil(game, done, ...answers) {
  while (!done(game)) {
    const actions = game.look(game.look().due[0]).choices.map(({ action }) => action);
    game.do(
      actions.find(({ option }) => answers.includes(option)) ??
        actions.find(({ type }) => type === "advance") ??
        actions[0],
    );
  }
  return game;
}

export const dayOf = (game) => game.look().view.siege.day;
const where = (game) => `${game.look().view.siege.progress.course.stage} on day ${dayOf(game)}`;
const answers = (game) => game.look().view.siege.question.options.map(({ id }) => id);
const strength = (game, role) => points(game.look().view.lines[role].troops);
const against = (id, change) => ({ ...scenarioFrom(id), besieger: { ...scenarioFrom(id).besieger, ...change } });

const castle = (faces, scenario = "edinburgh") => siege(scenario, faces);
const town = (faces, scenario = "carlisle") => siege(scenario, faces).say("hold", "advance");
const DIG = ["hold", "dig", "advance"];
const BOMBARD = [...DIG, "hold", "advance"];
const FIVE_POINTS = { units: [{ name: "A" }, { name: "B" }, { name: "C", size: "S" }] };

/** The fight that a siege has come to, as a game on its own table. */
function onTable(game, system) {
  const { view, books } = game.look();
  return played(staged(view.fight, system, books).scenario);
}

function exitsOn(table) {
  const { view } = table.do({ type: "deployed" }).look();
  return (view.site ?? view).table.exits.map(({ edge, label }) => `${edge}: ${label}`);
}

export const SIEGES = {
  "setup.battle"() {
    const table = onTable(town().say("hold", "assault"), "storm");
    const { site, state } = table.look().view;
    expect(site.works.map(({ kind }) => kind)).toContain("wall");
    expect(state.deploying.map(({ party }) => party)).toEqual(["garrison", "besieger"]);
    expect(table.do({ type: "deployed" }).look().due).toEqual(["jacobite"]);
  },
  "setup.zones"() {
    const table = onTable(town().say("hold", "assault"), "storm").do({ type: "deployed" });
    const { id } = table.look().view.state.units.find(({ side }) => side === "jacobite");
    const wall = table.look().view.site.works.find(({ kind }) => kind === "gate");
    const places = [{ unit: id, ...at(wall.at[0], wall.at[1] + 10), facing: 0 }];
    expect(() => table.do({ type: "deploy", places })).toThrow("inside the deployment zone");
  },
  "setup.retreats"() {
    expect(exitsOn(onTable(siege("carlisle").say("fight"), "onehour"))).toEqual([
      expect.stringMatching(/^bottom: Attacker/),
      expect.stringMatching(/^top: Defender to the fort or falls back/),
    ]);
  },
  "setup.garrison-retreat"() {
    const exits = (rulings) => {
      const game = siege("carlisle", {}, { rulings });
      return exitsOn(onTable(game.say("hold", "advance", "hold", "assault"), "storm"));
    };
    expect(exits({})).not.toContain("top: Garrison to the fort");
    expect(exits({ "garrison-retreat": "back-to-fort" })).toContain("top: Garrison to the fort");
  },
  "siege.can-besiege"() {
    expect(() => castle({}, against("edinburgh", { units: FIVE_POINTS.units.slice(0, 2) }))).toThrow("cannot besiege");
    expect(() => castle({}, against("edinburgh", { light: 1 }))).toThrow("cannot besiege");
    expect(where(castle({}, against("edinburgh", FIVE_POINTS)).say("hold", "dig"))).toBe("trenches on day 0");
  },
  "siege.places"() {
    const kinds = ["edinburgh", "stirling", "carlisle"].map((id) => siege(id).say("hold").look().view.lines.kind);
    expect(kinds).toEqual(["castle", "castle", "town"]);
  },
  "siege.timeline"() {
    expect(where(castle({ "siege.holdout": 6 }).say(...BOMBARD))).toBe("fallen on day 22");
  },
  "siege.approach"() {
    expect(siege("carlisle").say("evacuate", "garrison").look().result.reason).toMatch("without a shot");
  },
  "siege.battle-outside"() {
    expect(siege("carlisle").say("fight", "lost").look().result.winner).toBe("government");
    expect(where(siege("carlisle").say("fight", "won", "advance"))).toBe("first-summons on day 0");
  },
  "siege.first-summons"() {
    expect(answers(town().say("hold"))).toEqual(["dig", "assault"]);
  },
  "siege.truce"() {
    expect(where(castle().say("hold", "offer", "agree", "advance"))).toBe("second-summons on day 7");
  },
  "siege.trenches"() {
    expect([castle(), town()].map((game) => dayOf(game.say(...DIG)))).toEqual([14, 7]);
  },
  "siege.second-summons"() {
    expect(answers(castle().say(...DIG)).sort()).toEqual(["hold", "sally", "surrender"]);
  },
  "siege.sally"() {
    expect(where(castle().say(...DIG, "sally", "lost", "advance"))).toBe("second-summons on day 28");
    expect(where(town().say(...DIG, "sally", "won"))).toBe("breach on day 7");
  },
  "siege.battery"() {
    const game = castle({ "siege.holdout": 6 }).say(...BOMBARD);
    expect([game.cites("siege.battery"), game.cites("siege.breach")]).toEqual([true, false]);
  },
  "siege.breach"() {
    expect(where(town({ "siege.breach": 4 }, against("carlisle", { light: 3 })).say(...BOMBARD))).toBe(
      "third-summons on day 10",
    );
  },
  "siege.extra-pieces"() {
    expect(where(town({ "siege.breach": 4 }, against("carlisle", { light: 4 })).say(...BOMBARD))).toBe(
      "third-summons on day 9",
    );
  },
  "siege.third-summons"() {
    expect(answers(town().say(...BOMBARD, "hold"))).toEqual(["wait", "assault"]);
  },
  "siege.assault"() {
    expect(() => castle().say("hold", "assault")).toThrow("Choose from");
    expect(where(town().say("hold", "assault", "lost"))).toBe("trenches on day 0");
  },
  "siege.holdout"() {
    expect(where(castle({ "siege.holdout": [5, 4, 3, 2, 1, 2] }).say(...BOMBARD))).toBe("fallen on day 27");
  },
  "siege.attrition"() {
    const game = castle({ "siege.holdout": 1 });
    expect(strength(game, "besieger") - strength(game.say(...BOMBARD), "besieger")).toBe(1);
  },
  "siege.too-weak"() {
    const game = castle({ "siege.holdout": 1 }, against("edinburgh", FIVE_POINTS));
    expect(game.say(...BOMBARD).story()).toMatch("must lift the siege");
  },
  "siege.withdrawal"() {
    const game = castle();
    expect(strength(game, "besieger")).toBe(strength(game.say("hold", "dig", "withdraw"), "besieger"));
    expect(game.look().result.winner).toBe("government");
  },
  "siege.terms"() {
    expect(town().say("surrender").story()).toMatch(/drums and colours.*14 days/);
    expect(
      town()
        .say(...DIG, "surrender")
        .story(),
    ).toMatch(/7 days.*leave the region/);
  },
  "siege.third-terms"() {
    const game = town().say(...BOMBARD);
    expect(strength(game, "garrison") - strength(game.say("surrender"), "garrison")).toBe(1);
  },
  "siege.prisoners"() {
    expect(
      castle({ "siege.holdout": 6 })
        .say(...BOMBARD)
        .story(),
    ).toMatch("made prisoners");
  },
  "siege.slighting"() {
    expect(castle().say("surrender", "slight").look().result.reason).toMatch("is slighted");
  },
  "fight.losses"() {
    const game = castle({ "siege.holdout": 1 }).say(...BOMBARD);
    const { id } = game.look().view.lines.besieger.troops.units.find(({ size }) => size === "R");
    game.do({ type: "lose", units: [id] });
    expect(game.look().view.lines.besieger.troops.units).toContainEqual(expect.objectContaining({ id, size: "S" }));
  },
};
