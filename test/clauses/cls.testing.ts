import { expect } from "vitest";
import { cls, redcoat, scot } from "./battles.testing.ts";
import { modifiersOf } from "./played.testing.ts";

const clan = (place, more) => scot("clan", place, { troops: "highlanders", figures: 30, ...more });
const foot = (place, more) => redcoat("foot", place, { troops: "line", ...more });
const gun = (place, more) => redcoat("gun", place, { troops: "government-artillery", ...more });
const [ADVANCE, CHARGE] = [{ kind: "advance" }, { kind: "charge", target: "foot" }];
const form = (formation) => ({ kind: "form", formation });
const sum = (roll) => Object.values(modifiersOf(roll)).reduce((total, by) => total + by, 0);

/** The clan charges the battalion from within reach. */
const clash = (faces, more, others) =>
  cls([clan([30, 20], more), foot([30, 16], others)], {}, faces).turn({ clan: CHARGE });

export const CLS = {
  "cls.scale"() {
    const game = cls([clan([30, 30])], { rulings: { scale: "25mm" } }).turn({ clan: ADVANCE });
    expect(game.unit("clan").y).toBe(6000 - 600);
  },
  "cls.move"() {
    const horse = scot("horse", [50, 30], { troops: "hussars" });
    const game = cls([clan([30, 30]), horse]).turn({ clan: ADVANCE, horse: ADVANCE });
    expect([game.unit("clan").y, game.unit("horse").y]).toEqual([2700, 1800]);
  },
  "cls.changes"() {
    const game = cls([clan([30, 21]), foot([30, 16])]).turn({ foot: form("column") });
    expect(game.unit("foot")).toMatchObject({ formation: "column", x: 3000, y: 1600 });
    expect(game.cites("cls.volley")).toBe(false);
  },
  "cls.square"() {
    const game = cls([clan([30, 30]), foot([30, 16])]);
    expect(() => game.order("clan", form("square"))).toThrow(/square/);
    expect(game.turn({ foot: form("square") }).story()).toMatch("Foot are now in square");
  },
  "cls.limbering"() {
    const game = cls([clan([30, 30]), gun([30, 16], { formation: "limbered" })]).turn({ gun: form("unlimbered") });
    expect([game.cites("cls.artillery"), game.turn().cites("cls.artillery")]).toEqual([false, true]);
  },
  "cls.dismounting"() {
    const game = cls([
      scot("a", [30, 30], { troops: "jacobite-horse" }),
      redcoat("b", [30, 6], { troops: "dragoons" }),
    ]);
    expect(() => game.order("b", { kind: "dismount" })).toThrow("Only Jacobite horse");
    expect(game.turn({ a: { kind: "dismount" } }).unit("a").troops).toBe("dismounted");
  },
  "cls.organising"() {
    const game = cls([clan([30, 30]), clan([38, 30], { id: "more", figures: 21 })], { organise: true });
    expect(() => game.act("jacobite", { type: "combine", units: ["clan", "more"] })).toThrow("up to 50");
  },
  "cls.artillery"() {
    // A 6, less one at Jacobite foot, kills two with ball. Canister adds the one back.
    const lost = (y) =>
      30 -
      cls([clan([30, y]), gun([30, 6])], {}, { "cls.artillery": 6 })
        .turn()
        .unit("clan").figures;
    expect([lost(34), lost(26), lost(12)]).toEqual([0, 2, 3]);
  },
  "cls.gun-hit"() {
    const units = [scot("own", [30, 26], { troops: "french-artillery" }), gun([30, 6], { formation: "limbered" })];
    const game = cls(units, {}, { "cls.artillery": 3, "cls.gun-hit": 6 }).turn();
    expect(game.unit("gun")).toMatchObject({ removed: true, figures: 0 });
  },
  "cls.muskets"() {
    const fire = (y) => cls([clan([30, y]), foot([30, 16])]).turn();
    expect(fire(23.5).cites("cls.volley")).toBe(false);
    expect([sum(fire(23).rolls("cls.volley")[0]), fire(23).cites("cls.skirmish")]).toEqual([1, true]);
  },
  "cls.highlanders"() {
    const rolls = cls([clan([30, 22]), foot([30, 16])])
      .turn()
      .rolls("cls.skirmish");
    expect(rolls.flatMap(({ faces }) => faces)).toHaveLength(2 * 10);
  },
  "cls.standard"() {
    expect(clash({ "cls.volley": 6 }, { figures: 6 }).story()).toMatch("Their standard falls with the last of them");
  },
  "cls.militia"() {
    const spent = (troops) =>
      cls([clan([30, 22], { troops, figures: 18 }), foot([30, 16])], {}, { "cls.volley": 5 })
        .turn()
        .unit("clan").removed;
    expect([spent("manchester"), spent("highlanders")]).toEqual([true, false]);
  },
  "cls.charge"() {
    expect(() => clash({}, { formation: "column", at: [30, 22] })).toThrow("in line can charge");
    expect(clash().rolls("cls.melee").slice(0, 2).map(sum)).toEqual([1, 0]);
  },
  "cls.morale"() {
    expect(clash().rolls("cls.morale").slice(0, 2).map(sum)).toEqual([1, -1]);
  },
  "cls.vulnerability"() {
    // The volley kills one. The horse then lose the first round by 6 points, and draw the other five.
    const faces = { "cls.melee": [1, 2, 5, 6, ...Array(5).fill([1, 2, 2, 3]).flat()] };
    const left = (troops) => clash(faces, { troops, figures: 10 }, { figures: 20 }).unit("clan").figures;
    expect([left("jacobite-horse"), left("lifeguard")]).toEqual([6, 7]);
  },
  "cls.edges"() {
    const driven = (place, facing) => {
      const units = [clan(place, { facing }), foot([facing ? 70.5 : 30, facing ? 20 : 1.5], { facing: facing + 180 })];
      units.push(gun([10, 4]));
      return cls(units, {}, { "cls.morale": [6, 6, 3, 3, 6] })
        .turn({ clan: CHARGE })
        .story();
    };
    expect(driven([30, 5], 0)).toMatch("Foot return over their baseline");
    expect(driven([67, 20], 90)).toMatch("driven off the edge of the field for good");
  },
  "cls.impetuous"() {
    const units = [clan([40, 30]), clan([30, 30], { id: "next", name: "next" })];
    const game = cls(units, { impetuous: true }, { "cls.impetuous": [6, 5, 1] });
    expect(game.story()).toMatch(/Clan will wait no longer.*Next are drawn after/s);
  },
  "cls.rush"() {
    const game = cls([clan([30, 30]), foot([30, 4])], { impetuous: true }, { "cls.impetuous": 6 });
    expect(game.unit("clan").y).toBe(2700);
    expect(() => game.order("clan", ADVANCE)).toThrow("take no orders");
  },
};
