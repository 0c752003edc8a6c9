import { describe, expect, test } from "vitest";
import { mindOf } from "../../../engine/bot.ts";
import { gap } from "../../../table/rect.ts";
import { charge, position, redcoat, scot } from "../geometry/position.testing.ts";
import { cls } from "../index.ts";

function orderOf(level, game, id) {
  const mind = mindOf(game.save.books, { now: "now", always: "always" });
  const [{ action }] = cls.bots[level](game.look(game.unit(id).side).view, mind);
  return action.orders.find(({ unit }) => unit === id).order;
}

const foot = (more) => redcoat("foot", "line", 24, [30, 12], more);
const SQUARE = { kind: "form", formation: "square" };

describe.each(["drilled", "veteran"])("the %s bot", (level) => {
  const onTheFlank = (x) => scot("horse", "jacobite-horse", 10, [x, 12], { facing: 270 });

  test("forms square against horse on its flank, keeps it, and deploys when the horse has gone", () => {
    const game = position([foot(), onTheFlank(45)]);
    expect(orderOf(level, game, "foot")).toEqual(SQUARE);
    expect(orderOf(level, game.turn({ foot: SQUARE }), "foot")).toEqual({ kind: "hold" });
    expect(orderOf(level, game.set("horse", { x: 6000 }), "foot")).toEqual({ kind: "form", formation: "line" });
  });

  test.each([
    ["horse ahead, which a volley will stop", [scot("horse", "jacobite-horse", 10, [30, 24])]],
    ["horse too near to leave it time", [onTheFlank(40)]],
    ["horse with a clan at hand", [onTheFlank(45), scot("clan", "highlanders", 30, [30, 20])]],
  ])("stays in line against %s", (_name, enemies) => {
    expect(orderOf(level, position([foot(), ...enemies]), "foot")).not.toEqual(SQUARE);
  });
});

describe("the veteran", () => {
  const clanAt = (inches) => position([foot(), scot("clan", "highlanders", 30, [30, 13 + inches])]);

  test("steps back from a charge that will then fall short, and fires", () => {
    const game = clanAt(4);
    game.turn({ foot: orderOf("veteran", game, "foot"), clan: charge("foot") });
    expect(game.story()).not.toContain("Clan charge foot");
    expect(game.rolls("cls.volley", "foot")).toHaveLength(1);
    expect(orderOf("veteran", clanAt(2), "foot").kind).toBe("hold");
  });

  test("expects no charge from a gun", () => {
    const game = position([foot(), scot("gun", "french-artillery", 4, [30, 17])]).set("foot", { figures: 13 });
    expect(orderOf("veteran", game, "foot").kind).not.toBe("retire");
  });

  test("halts a clan just out of musket range, sooner than take a volley that brings no charge nearer", () => {
    const game = clanAt(8);
    game.turn({ clan: orderOf("veteran", game, "clan") });
    expect(gap(game.unit("clan"), game.unit("foot"))).toBe(610);
    expect(game.rolls("cls.volley", "foot")).toEqual([]);
  });
});

describe("a drilled bot", () => {
  test("marches in column while the enemy is far off, and deploys as it nears him", () => {
    const game = position([redcoat("foot", "line", 24, [30, 2]), scot("clan", "highlanders", 30, [30, 34])]);
    const column = { kind: "form", formation: "column" };
    expect(orderOf("drilled", game, "clan")).toEqual(column);
    expect(orderOf("drilled", game.turn({ clan: column }), "clan")).toEqual({ kind: "advance" });
    expect(orderOf("drilled", game.set("clan", { y: 1200 }), "clan")).toEqual({ kind: "form", formation: "line" });
  });

  test("dismounts horse that is outnumbered three to one", () => {
    const against = (figures) =>
      position([redcoat("dragoons", "dragoons", figures, [30, 4]), scot("horse", "jacobite-horse", 4, [30, 26])]);
    expect(orderOf("drilled", against(12), "horse")).toEqual({ kind: "dismount" });
    expect(orderOf("drilled", against(10), "horse")).not.toEqual({ kind: "dismount" });
  });
});
