import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startSave } from "../../catalogue/saves.ts";
import { seededDice, seededRandom } from "../../dice/seeded.ts";
import { groundOf } from "../../table/ground.ts";
import { obstruction } from "../../table/moves.ts";
import { barredTo } from "./geometry/going.ts";
import { ADVANCE, position, redcoat, scot } from "./geometry/position.testing.ts";
import { cls } from "./index.ts";
import { isBody } from "./rules/units.ts";

describe("before play", () => {
  const row = (make, troops, ...strengths) =>
    strengths.map((figures, at) =>
      make(`u${at}-${troops}`, troops, figures, [20 + (troops === "highlanders" ? 9 : 6) * at, 20]),
    );
  const organise = (units, type = "combine") =>
    position(units, { organise: true }).act(units[0].side, { type, units: units.map(({ id }) => id) });

  test("clans combine up to fifty figures, and the part absorbed keeps its regiment", () => {
    const game = organise(row(scot, "highlanders", 30, 20).map((unit) => ({ ...unit, regiment: unit.id })));
    expect(game.unit("u0-highlanders")).toMatchObject({ figures: 50, width: 1250 });
    expect(game.unit("u1-highlanders")).toMatchObject({ joined: "u0-highlanders", regiment: "u1-highlanders" });
    expect(() => organise(row(scot, "highlanders", 30, 21))).toThrow(/up to 50/);
  });

  test("of the horse only the Life Guards combine", () => {
    expect(organise(row(scot, "lifeguard", 6, 2)).unit("u0-lifeguard").figures).toBe(8);
    expect(() => organise(row(scot, "jacobite-horse", 6, 4))).toThrow(/Only Highland units/);
  });

  test("the Picquets join the Royal-Ecossais", () => {
    const units = [scot("irish", "irish-picquets", 9, [20, 20]), scot("scots", "royal-ecossais", 15, [25, 20])];
    expect(organise(units).unit("irish")).toMatchObject({ troops: "royal-ecossais", figures: 24 });
  });

  test("grenadiers converge, and horse detaches companies, but not once the battle has begun", () => {
    const game = organise(row(redcoat, "line", 24, 24, 24), "converge");
    expect(game.unit("grenadiers-1")).toMatchObject({ troops: "grenadiers", figures: 6 });
    expect(game.unit("u1-line")).toMatchObject({ figures: 22, grenadiers: 0 });
    const detach = { type: "detach", unit: "u0-dragoons" };
    const horse = position(row(redcoat, "dragoons", 10), { organise: true }).act("government", detach);
    expect(["u0-dragoons", "u0-dragoons-1"].map((id) => horse.unit(id).figures)).toEqual([8, 2]);
    expect(() => horse.turn().act("government", detach)).toThrow(/only before play/);
  });

  test("an army with no places deploys in its zone", () => {
    const deployment = [
      {
        side: "jacobite",
        zone: [
          [0, 20],
          [72, 20],
          [72, 36],
          [0, 36],
        ],
      },
    ];
    const game = position([scot("clan", "highlanders", 20)], { deployment });
    expect(game.due).toEqual(["jacobite"]);
    game.act("jacobite", { type: "deploy", places: [{ unit: "clan", x: 5000, y: 3000, facing: 0 }] });
    expect(game.act("jacobite", { type: "deployed" }).turn({ clan: ADVANCE }).unit("clan")).toMatchObject({
      x: 5000,
      y: 2700,
    });
  });

  test("a scenario is told what its units cannot be", () => {
    expect(() => position([scot("clan", "highlanders", 20, [30, 20], { formation: "limbered" })])).toThrow(/formation/);
    expect(() => position([scot("clan", "highlanders", 20, [30, 20], { mortar: true })])).toThrow(/only artillery can/);
  });
});

test("orders, standing ones included, are hidden from the enemy and cannot be written for him", () => {
  const game = position([scot("clan", "highlanders", 20, [30, 30])]).turn({ clan: ADVANCE });
  const seen = ["jacobite", "umpire", "government", "spectator"].map((seat) => game.look(seat).view.orders);
  expect(seen).toEqual([{ clan: ADVANCE }, { clan: ADVANCE }, {}, {}]);
  expect(() => game.act("government", { type: "order", orders: [{ unit: "clan", order: ADVANCE }] })).toThrow(
    /no such unit/,
  );
});

test.each([
  [100, 12, "government"],
  [99, 12, undefined],
  [12, 1, "government"],
  [11, 1, "draw"],
])("losing %i figures beside a reserve of 100, with %i turns to play, gives %s", (figures, turns, winner) => {
  const game = position([scot("clan", "highlanders", figures, [40, 30])], { turns }).set("clan", { removed: true });
  expect(game.turn().result?.winner).toBe(winner);
});

test.each(["culloden", "falkirk-cls"])("whatever is ordered at %s, no unit ever stands on another", (scenario) => {
  const setting = startSave({ scenario }, "test");
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const state = cls.game.setUp(setting);
      const step = { ...setting, dice: seededDice(`dice ${seed}`), tell() {} };
      const random = seededRandom(`orders ${seed}`);
      while (!state.outcome) {
        const [seat] = cls.game.due(state, setting);
        if (seat) {
          const view = cls.game.view(state, seat, setting);
          const attack = cls.game.choices(view, setting.books).find(({ label }) => label === "All foot attack");
          const bold = attack && random.between(0, 2) === 0;
          cls.game.apply(state, seat, bold ? attack.action : cls.game.anyAction(view, setting.books, random), step);
        } else cls.game.tick(state, step);
        const units = state.units.filter(isBody);
        const astray = units.filter((unit) =>
          obstruction(unit, { ground: groundOf(state), barred: barredTo(unit), units }),
        );
        expect(astray).toEqual([]);
      }
    }),
    { seed: 1745, numRuns: 4 },
  );
});
