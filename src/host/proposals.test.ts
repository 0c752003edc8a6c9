import { describe, expect, test, vi } from "vitest";
import { ACCEPT, atBlows, gameAt, started } from "./host.testing.ts";

const [J, G] = ["jacobite", "government"];
const fight = "fight-1";
const QUICK = { type: "quick-battle", fight };
const OPEN = { type: "open-table", fight, system: "onehour", by: "players" };
const CLOSE = { type: "close-table", fight };
const RESULT = { type: "table-result", fight, result: { winner: J } };
const lend = (game, side, seat = side) => game.send(seat, { type: "player", side, player: "drilled" });
const fightOf = async (game) => (await game.look("spectator")).view.fight;
const deferred = (game, side) => vi.waitFor(async () => expect((await fightOf(game)).deferred).toContain(side));

describe.each([true, false])("with an umpire: %s", (umpired) => {
  test.each([QUICK, OPEN, { ...OPEN, by: "bots" }, RESULT])("%j waits for the other side", async (action) => {
    const game = await atBlows({ umpired });
    const before = await fightOf(game);
    expect(await game.act(J, action)).toMatchObject({ due: [G], choices: [{ label: "Take back the proposal" }] });
    await expect(game.act(J, ACCEPT)).rejects.toThrow("for the other side");
    await expect(game.act(J, action)).rejects.toThrow("for the other side");
    expect(await fightOf(game)).toEqual(before);

    await game.act(G, (await game.look(G)).choices[0].action);
    expect(await fightOf(game)).not.toEqual(before);
    expect((await game.story()).join("\n")).toMatch(/The Jacobites proposed to (.*)\nThe Government agreed to \1/);
    expect([(await game.look(J)).undo, (await game.look(G)).undo]).toEqual([null, null]);
  });
});

describe("a proposal", () => {
  test("of a result is shown in full, also after an export", async () => {
    const game = await atBlows();
    const [unit] = (await fightOf(game)).parties.find(({ side }) => side === G).troops.units;
    await game.act(J, { ...RESULT, result: { winner: J, broken: [unit.id] } });
    const copy = gameAt(game.host, await game.host.import(await game.host.export(game.id, "umpire")));
    const { proposal, prompt } = await copy.look(G);
    expect(prompt).toContain("as a victory for the Jacobites. Do you agree?");
    expect(proposal.details.join("\n")).toContain(`${unit.name}: destroyed`);
  });

  test("is declined, taken back, or answered with another", async () => {
    const game = await atBlows();
    await game.act(J, QUICK);
    await expect(game.act(G, { type: "withdraw-proposal" })).rejects.toThrow("Only the side that made");
    await game.act(G, { type: "decline-proposal" });
    await expect(game.act(G, ACCEPT)).rejects.toThrow("No proposal");
    await game.act(J, QUICK);
    await game.send(J, { type: "undo" });
    await game.act(J, QUICK);
    expect((await game.act(G, OPEN)).proposal).toMatchObject({ by: G, asks: J });
    expect((await game.story()).filter((line) => line.endsWith("the proposal."))).toEqual([
      "The Government declined the proposal.",
      "The Jacobites took back the proposal.",
      "The Government declined the proposal.",
    ]);
    expect((await game.act(J, OPEN)).view.fight.table).toMatchObject({ by: "players" });
  });

  test("needs no more than the umpire's word, and he needs nobody's", async () => {
    const game = await atBlows();
    await game.act(J, OPEN);
    await game.act("umpire", ACCEPT);
    expect((await game.act(G, CLOSE)).view.fight.table).toBeDefined();
    expect(await game.table().story(J)).toContain(
      "Away from the table: The Government proposed to take the fight at Carlisle off the table.",
    );
    expect((await game.act("umpire", RESULT)).proposal).toBeNull();
    expect(await game.story()).toContain(
      "The umpire decided to enter the fight at Carlisle as a victory for the Jacobites.",
    );
  });

  test("is wanted again to change the system of a table that has been closed", async () => {
    const game = await atBlows();
    await game.act(G, { type: "defer", fight });
    expect((await game.act(J, OPEN)).view.fight.table).toBeDefined();
    await expect(game.send(J, { type: "undo" })).rejects.toThrow("Propose a rewind");
    await game.act(J, CLOSE);
    await game.act(G, ACCEPT);
    expect((await game.act(J, { ...OPEN, system: "cls" })).view.fight.table).toBeUndefined();
  });

  test("of a result is not waived by letting the enemy choose", async () => {
    const game = await atBlows();
    await game.act(G, { type: "defer", fight });
    expect((await game.act(J, RESULT)).proposal).toMatchObject({ asks: G });
  });

  test("to rewind names the day, and what goes", async () => {
    const game = await atBlows({ umpired: false });
    const { proposal, view } = await game.send(J, { type: "rewind", line: 0 });
    expect([proposal.to, view.fight.id]).toEqual([expect.stringMatching(/^turn the game back to .*1745$/), fight]);
    expect((await game.look(G)).proposal.details).toContain("That strikes out 1 action by the Government.");
    expect((await game.act(G, ACCEPT)).view.fight).toBeNull();
  });
});

describe("a bot", () => {
  test("agrees at once in a solo game, until a second person has sat down", async () => {
    const game = await atBlows({ players: { [J]: "drilled" } });
    expect(await game.act(G, OPEN)).toMatchObject({ proposal: null, mayRewind: true });
    await game.send("umpire", { type: "player", side: J, player: "person" });
    await lend(game, J);
    expect(await game.act(G, CLOSE)).toMatchObject({ proposal: { asks: "umpire" }, mayRewind: false });
    expect((await game.table().look(G)).mayRewind).toBe(false);
  });

  test("agrees to nothing for a side that was lent to it", async () => {
    const game = await atBlows();
    await lend(game, G, "umpire");
    await deferred(game, G);
    expect(await game.story(J)).toContain("The umpire handed the Government to the drilled bot.");
    for (const command of [
      { type: "act", action: QUICK },
      { type: "rewind", line: 0 },
    ])
      expect(await game.send(J, command)).toMatchObject({ due: ["umpire"], view: { fight: { id: fight } } });
    await game.send(G, { type: "player", side: G, player: "person" });
    expect((await game.act(J, QUICK)).due).toEqual([G]);
  });

  test("in a club's game leaves a fight to the rules, where nobody is there to agree", async () => {
    const game = await atBlows({ players: { [J]: "random" }, solo: false, umpired: false });
    await deferred(game, J);
    expect((await game.act(G, QUICK)).proposal).not.toBeNull();
    expect((await game.act(G, { type: "defer", fight })).view.fight).toBeNull();
  });

  test.each([
    [{ [G]: 3 }, true],
    [{ [G]: 3, [J]: 1 }, false],
    [{ umpire: 1 }, false],
  ])("in a file that does not say, after the commands %j, agrees: %s", async (commands, solo) => {
    const { host, id } = await started({ scenario: "carlisle", players: { [J]: "drilled" } });
    const { solo: _solo, checksum: _checksum, ...old } = JSON.parse(await host.export(id, "umpire"));
    const copy = await host.import(JSON.stringify({ ...old, commands }));
    expect((await host.look(copy, G)).mayRewind).toBe(solo);
  });
});

describe("typed dice", () => {
  const TYPE = { type: "typed", rolls: "all" };
  const FORBID = { type: "allow-typed", allowed: false };

  test("are announced, and their rolls are marked for everybody", async () => {
    const game = await atBlows();
    await game.send(J, TYPE);
    await game.act("umpire", QUICK);
    await game.send(J, { type: "dice", faces: Array((await game.look(J)).wanted.count).fill(6) });
    while ((await game.look(J)).wanted) await game.send(J, { type: "dice", faces: null });
    const { log } = await game.look(G);
    expect(log.map(({ text }) => text)).toContain("The Jacobites chose to roll real dice and type them in.");
    const rolls = log.flatMap((line) => line.rolls);
    expect(rolls.length).toBeGreaterThan(1);
    expect(rolls.filter(({ typed }) => typed)).toMatchObject([{ owner: J, faces: expect.arrayContaining([6]) }]);
  });

  test("can be forbidden by the umpire alone, even in the middle of a roll", async () => {
    const game = await atBlows({ typed: { [J]: "all" } });
    await expect(game.send(G, FORBID)).rejects.toThrow("Only the umpire");
    await game.act("umpire", QUICK);
    await game.send("umpire", FORBID);
    const faces = Array((await game.look(J)).wanted.count).fill(6);
    await expect(game.send(J, { type: "dice", faces })).rejects.toThrow("forbidden");
    while ((await game.look(J)).wanted) await game.send(J, { type: "dice", faces: null });
    expect((await game.look(J)).typed).toEqual([]);
    await expect(game.send(J, TYPE)).rejects.toThrow("forbidden");
  });

  test.each(["before", "after"])("stay forbidden on a table opened %s the ruling", async (when) => {
    const game = await atBlows({ typed: { [J]: "all" } });
    const commands = [{ type: "act", action: OPEN }, FORBID];
    for (const command of when === "before" ? commands : commands.toReversed()) await game.send("umpire", command);
    expect(await game.table().look(J)).toMatchObject({ typed: [], typedForbidden: true });
    await expect(game.table().send(J, TYPE)).rejects.toThrow("forbidden");
  });
});

describe("undo in a campaign", () => {
  const UNDO = { type: "undo" };
  const RUMOUR = { type: "rumour", side: G, place: "Perth", points: 9, note: "A drover's tale." };
  async function withOrderAfter(deed) {
    const game = await started({ scenario: "forty-five" });
    const force = (await game.look(J)).view.forces.find(({ name }) => name.includes("Gordon")).id;
    await game.act("umpire", deed);
    await game.act(J, { type: "march", force, to: "Banff" });
    return game;
  }

  test("takes back the umpire's rumour, and leaves a team's later order", async () => {
    const game = await withOrderAfter(RUMOUR);
    const { view } = await game.look(J);
    expect((await game.look()).undoes).toMatch(/plants a rumour.*Nobody else's orders are touched\.$/);
    expect(await game.send("umpire", UNDO)).toMatchObject({ undo: null, undoes: null });
    expect((await game.look(J)).view).toEqual(view);
    expect((await game.story("umpire")).join()).not.toContain("rumour");
    await expect(game.send("umpire", UNDO)).rejects.toThrow("nothing of yours");
  });

  test("names the orders that must go once days have passed", async () => {
    const game = await withOrderAfter(RUMOUR);
    for (const side of [J, G]) await game.act(side, { type: "wait" });
    expect((await game.look()).undoes).toContain("2 actions by the Jacobites and 1 action by the Government");
  });
});
