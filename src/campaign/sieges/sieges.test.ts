import { describe, expect, test } from "vitest";
import { SIEGE_SYSTEMS } from "../../sieges/index.ts";
import { army, campaign } from "../campaign.testing.ts";

const [J, G] = ["jacobite", "government"];

function besieging(place, others = [], more = {}) {
  const forces = [army(J, place, 10, { light: 2 }), army(G, place, 4, { garrison: true }), ...others];
  return campaign(forces, { faces: { "siege.breach": 6, "siege.holdout": 6 }, ...more }).order(J, "besiege");
}

/** Holds out until the summons named, and surrenders to it. */
function surrendered(place, summons, fate = "leave") {
  const table = besieging(place);
  while (table.state.sieges[0]?.siege.question?.id !== `summons-${summons}`) table.act("umpire", { type: "wait" });
  table.answer(G, "surrender").answer(J, fate);
  return table.state.phase === "morning" ? table : table.pass();
}

describe("a siege", () => {
  test("starves out Edinburgh Castle, for its heavy pieces and two of the Cause", () => {
    const table = besieging("Edinburgh").pass(22);
    expect(table.state.places.Edinburgh.walls).toBe(G);
    table.pass();
    expect([table.force(G), table.force(J).troops.heavy, table.state.tracks.cause]).toEqual([undefined, 2, 10]);
    expect(table.state.forces.filter(({ inside }) => inside).map(({ side }) => side)).toEqual([J]);
  });

  test("runs beside another, and is lifted by marching off", () => {
    const table = besieging("Edinburgh", [army(J, "York", 6, { light: 2 }), army(G, "York", 2, { garrison: true })]);
    expect(table.order(J, "besiege", {}, 2).pass(2).state.sieges).toHaveLength(2);
    expect(() => table.order(G, "march", { to: "Perth" })).toThrow(/shut in/);
    expect(
      table
        .order(J, "march", { to: "Perth" })
        .pass()
        .state.sieges.map(({ lines }) => lines.place),
    ).toEqual(["York"]);
  });

  test("under the truce costs the Jacobites a pip of recruiting in its region", () => {
    const table = besieging("Edinburgh").begin().answer(G, "hold").answer(J, "offer").answer(G, "agree");
    table.load({ recruits: 4 }).pass(9);
    expect(table.state.staffs.jacobite.raised).toEqual({ Highlands: 2 });
  });

  test("leaves a breach that is mended in a fortnight", () => {
    const table = surrendered("Carlisle", 3);
    expect(table.pass(13).state.places.Carlisle.mends).not.toBeNull();
    expect(table.pass().state.places.Carlisle.mends).toBeNull();
  });

  test("may end in three days' slighting, and the Cause gives the place back when it is lost", () => {
    const table = surrendered("Carlisle", 1, "slight");
    expect(table.pass(2).state.places.Carlisle.slighted).toBe(false);
    expect([table.pass().state.places.Carlisle.slighted, table.state.tracks.cause]).toEqual([true, 9]);
    expect(() => table.order(J, "garrison")).toThrow("Carlisle has no walls.");
    table.act("umpire", { type: "move-force", force: "jacobite-force-1", place: "Perth", note: "Away." });
    expect(table.pass(11).order(G, "march", { to: "Carlisle" }).pass(2).state.tracks.cause).toBe(8);
  });

  test.each(SIEGE_SYSTEMS.map(({ id }) => id))("can be played under %s", (id) => {
    const table = besieging("Carlisle", [], { siegeSystems: { Carlisle: id } }).pass(8);
    expect(table.state.counts.sieges).toBe(1);
    expect(table.save.journal.some(({ patches }) => JSON.stringify(patches).includes(`"system":"${id}"`))).toBe(true);
    expect(table.game.stateSchema.parse(table.state)).toEqual(table.state);
  });
});

describe("a relief", () => {
  function relieved(days, relief, besieger) {
    const table = besieging("Carlisle", [army(G, "Penrith", 8, { arm: "horse" })])
      .load({ "siege.holdout": 1 })
      .pass(days);
    return table.order(G, "march", { to: "Carlisle" }, 2).begin().answer(G, relief).answer(J, besieger);
  }

  test.each([
    ["attack", "stand", "relief-only", ["outsider", "besieger"]],
    ["sortie", "stand", "relief-sortie", ["outsider", "garrison", "besieger"]],
    ["attack", "assault", "relief-assault", ["outsider", "garrison", "besieger"]],
    ["sortie", "assault", "relief-both", ["outsider", "garrison", "besieger"]],
  ])("%s against %s is %s", (relief, besieger, situation, roles) => {
    const [fight] = relieved(10, relief, besieger).state.fights;
    expect([fight.situation, fight.parties.map(({ role }) => role)]).toEqual([situation, roles]);
  });

  test("lifts the siege if it wins, and leaves it going on if it loses", () => {
    expect(relieved(2, "sortie", "stand").won(G).state.sieges).toEqual([]);
    expect(relieved(2, "sortie", "stand").won(J).state.sieges).toHaveLength(1);
  });

  test("cannot be met by an assault on whole walls; at a breach, those inside are taken", () => {
    expect(() => relieved(2, "attack", "assault")).toThrow(/no answer "assault"/);
    const table = relieved(10, "attack", "assault").won(J);
    expect([table.force(G), table.state.places.Carlisle.holder]).toEqual([undefined, J]);
  });
});
