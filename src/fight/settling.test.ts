import { describe, expect, test } from "vitest";
import { sitting } from "../engine/sitting.testing.ts";
import { odds, roll } from "../index.ts";
import { points } from "./troops.ts";

const quick = (inputs, dice) => roll("fight.quick", inputs, { dice }).result;

describe("the quick battle", () => {
  test("Highlanders hit on 4 only when they attack; trained troops on 5 and raw on 6", () => {
    const inputs = { attackerHighlanders: 2, attackerTrained: 2, attackerRaw: 2, defenderHighlanders: 2 };
    expect(quick(inputs, [4, 3, 5, 4, 6, 5, 4, 5])).toEqual({
      winner: "attacker",
      attackerLoses: 0,
      defenderLoses: 2,
      rout: true,
    });
  });

  test("against walls everybody needs a 6, and the defender's dice are doubled", () => {
    expect(quick({ attackerHighlanders: 4, defenderTrained: 2, walls: true }, [6, 6, 6, 5, 5, 5, 5, 5])).toEqual({
      winner: "defender",
      attackerLoses: 2,
      defenderLoses: 1,
      rout: false,
    });
  });

  test("a tie goes to the defender, or is thrown again if both attacked", () => {
    const even = { attackerTrained: 1, defenderTrained: 1 };
    expect(quick(even, [5, 5]).winner).toBe("defender");
    expect(quick({ ...even, bothAttack: true }, [5, 5, 6, 1]).winner).toBe("attacker");
    expect(odds("fight.quick", even).outcomes.find(({ result }) => result.winner === "attacker").fraction).toBe("2/9");
  });
});

describe("settling", () => {
  const inTheOpen = (faces = {}) =>
    sitting({ scenario: "carlisle" }).rolling(faces).act("government", { type: "answer", option: "fight" });
  const fight = "fight-1";

  test("is quick once both sides have deferred", () => {
    const table = inTheOpen().act("government", { type: "defer", fight });
    expect(table.due).toEqual(["jacobite"]);
    expect(() => table.act("government", { type: "quick-battle", fight })).toThrow("You have left this fight");
    expect(table.act("jacobite", { type: "defer", fight }).story()).toMatch(/goes to the \w+, by \d+ hits?/);
  });

  test("a commander beaten by double the hits is taken on a 1, and the owner chooses the losses", () => {
    const table = inTheOpen({ "fight.quick": [4, 4, ...Array(19).fill(1)], "fight.commanders": 1 }).act("umpire", {
      type: "quick-battle",
      fight,
    });
    expect(table.story()).toContain("Colonel Durand is taken.");
    expect(table.due).toEqual(["government"]);
    expect(() => table.act("government", { type: "lose", units: [] })).toThrow("Choose 1 point to lose, not 0.");
    expect(table.act("government", { type: "lose", units: ["garrison-2"] }).state.garrison.troops.units[1].size).toBe(
      "S",
    );
  });

  test.each([
    // The garrison has lost, and only the enemy has horse; the besieger has won.
    [[1, 2], 8, 2],
    [[3, 3], 8, 3],
    [[4, 5], 9, 3],
    [[6, 6], 9, 4],
  ])("broken units that roll %j leave %i points and %i", (faces, besieger, garrison) => {
    const result = { winner: "jacobite", broken: ["besieger-1", "garrison-2"], pieces: { government: 1 } };
    const { state } = inTheOpen({ "fight.broken": faces }).act("jacobite", { type: "table-result", fight, result });
    expect([points(state.besieger.troops), points(state.garrison.troops), state.garrison.troops.light]).toEqual([
      besieger,
      garrison,
      1,
    ]);
  });

  test("after a draw the attacker gives way", () => {
    expect(inTheOpen().act("umpire", { type: "table-result", fight, result: { winner: "draw" } }).result.winner).toBe(
      "government",
    );
  });

  test.each([
    [{ winner: "french" }, "The winner must be"],
    [{ winner: "draw", broken: ["nobody"] }, 'No unit "nobody"'],
    [{ winner: "draw", commanders: ["Wade"] }, 'No commander "Wade"'],
    [{ winner: "draw", pieces: { government: 3 } }, "brought only 2 pieces"],
  ])("the result %j is refused", (result, message) =>
    expect(() => inTheOpen().act("umpire", { type: "table-result", fight, result })).toThrow(message),
  );
});
