import { describe, expect, test } from "vitest";
import { army, campaign } from "../campaign/campaign.testing.ts";
import { sitting } from "../engine/sitting.testing.ts";
import { previewOf } from "./preview.ts";

const [J, G, fight] = ["jacobite", "government", "fight-1"];
const names = ({ troops }) => troops.units.map(({ name }) => name);

describe("a garrison beaten before its walls", () => {
  const outside = () => sitting({ scenario: "carlisle" }).act(G, { type: "answer", option: "fight" });
  const beaten = () => outside().act(J, { type: "table-result", fight, result: { winner: J, away: null } });

  test("is asked which way it goes, and nobody else may answer", () => {
    const table = beaten();
    expect(table.due).toEqual([G]);
    expect(table.look(G).choices.map(({ label }) => label)).toEqual(["Go back into Carlisle", "Quit Carlisle"]);
    expect(() => table.act(J, { type: "fall-back", fight, away: [] })).toThrow("for the garrison to choose");
    expect(() => table.act(G, { type: "quick-battle", fight })).toThrow("This fight is over");
    expect(() => table.act(G, { type: "fall-back", fight, away: ["besieger-1"] })).toThrow("is in the garrison");
    expect(table.act(G, { type: "defer", fight }).story()).toContain("The garrison falls back into Carlisle.");
  });

  test("is not asked when it wins, and cannot be sent away by its enemy", () => {
    const report = (seat, result) => outside().act(seat, { type: "table-result", fight, result });
    expect(report(J, { winner: G, away: null }).result.winner).toBe(G);
    expect(() => report(G, { winner: G, away: ["garrison-1"] })).toThrow("Only a garrison that is beaten");
    expect(() => report(J, { winner: J, away: ["garrison-1"] })).toThrow("for the garrison to choose");
  });

  test("may divide, or give the place up", () => {
    const going = (away) => beaten().act(G, { type: "fall-back", fight, away }).state;
    expect(names(going(["garrison-3"]).garrison)).toEqual(["Invalids", "Cumberland militia"]);
    expect(going(["garrison-1", "garrison-2", "garrison-3"]).siege.ending).toEqual({ kind: "evacuated" });
  });

  test("sees beforehand what a result will bring, at the odds of the rolls that follow", () => {
    const { state, save } = outside();
    const result = { winner: J, broken: ["besieger-1", "garrison-1"], weakened: [], pieces: { [G]: 1 } };
    expect(previewOf(state.fight, { ...result, commanders: ["Colonel Durand"], away: [] }, save.books)).toEqual([
      "The day goes to the Jacobites.",
      "Durand's garrison goes back into Carlisle.",
      "Duke of Perth's: rallies at half strength 1/2, rallies whole 1/2.",
      "Invalids: destroyed 5/6, rallies whole 1/6.",
      "1 light piece lost by the Government.",
      "Colonel Durand: taken 1/6.",
    ]);
  });
});

describe("on the map", () => {
  function sortieBeaten(chosen) {
    const forces = [
      army(J, "Carlisle", 12, { light: 2 }),
      army(G, "Carlisle", 4, { garrison: true }),
      army(G, "Penrith", 8, { arm: "horse" }),
    ];
    const table = campaign(forces, { faces: { "siege.holdout": 1 } })
      .order(J, "besiege")
      .pass(2);
    table.order(G, "march", { to: "Carlisle" }, 2).begin().answer(G, "sortie").answer(J, "stand");
    const [{ id, region }] = table.state.fights;
    expect(region).toBe("Northern England");
    const away = table
      .force(G)
      .troops.units.slice(0, chosen)
      .map((unit) => unit.id);
    return table.act("umpire", { type: "table-result", fight: id, result: { winner: J, away } });
  }

  test("those who quit the place retire as a force of their own", () => {
    const table = sortieBeaten(1);
    expect([names(table.force(G)), table.force(G).inside, table.state.sieges.length]).toEqual([
      ["Regiment 2"],
      true,
      1,
    ]);
    expect([names(table.force(G, 3)), table.force(G, 3).inside]).toEqual([["Regiment 1"], false]);
    expect(table.force(G, 3).spot).not.toEqual(table.force(G).spot);
  });

  test("if all quit it, it falls", () => {
    const table = sortieBeaten(2);
    expect([table.force(G).inside, table.state.places.Carlisle.holder, table.state.sieges]).toEqual([false, J, []]);
  });
});
