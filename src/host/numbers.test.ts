import { expect, test } from "vitest";
import { ALREADY_DONE } from "./desk.ts";
import { atBlows, started } from "./host.testing.ts";

const [J, G] = ["jacobite", "government"];
const act = (action) => ({ type: "act", action });
const [ADVANCE, WAIT] = [act({ type: "advance" }), act({ type: "wait" })];

test("a command that comes again is known from another with its number", async () => {
  const { host, id } = await started({ scenario: "forty-five" });
  await host.send(id, J, 1, WAIT);
  await expect(host.send(id, J, 1, WAIT)).rejects.toThrow(ALREADY_DONE);
  await expect(host.send(id, J, 1, ADVANCE)).rejects.toThrow("has moved on");
});

test("of a late team and the umpire, whoever is second is refused", async () => {
  for (const [first, second] of [
    [G, "umpire"],
    ["umpire", G],
  ]) {
    const game = await started({ scenario: "forty-five" });
    await game.act(J, { type: "wait" });
    const { next } = await game.look(second);
    const { moment } = await game.send(first, WAIT);
    await expect(game.host.send(game.id, second, next, WAIT)).rejects.toThrow("has moved on");
    expect((await game.look()).moment).toBe(moment);
  }
});

test.each(["forty-five", "culloden"])("both sides write their orders at once in %s", async (scenario) => {
  const game = await started({ scenario });
  while ((await game.look()).due.length < 2) {
    const [side] = (await game.look()).due;
    await game.act(side, (await game.look(side)).choices[0].action);
  }
  const shown = [await game.look(J), await game.look(G)];
  await Promise.all(
    shown.map(({ seat, next, choices }) => game.host.send(game.id, seat, next, act(choices[0].action))),
  );
  expect((await game.look()).log).not.toEqual(shown[0].log);
});

test("an answer to one proposal is not taken for an answer to the next", async () => {
  const game = await atBlows();
  const result = (winner) => ({ type: "table-result", fight: "fight-1", result: { winner } });
  await game.act(J, result(G));
  const { next, choices } = await game.look(G);
  await game.act(J, result(J));
  await expect(game.host.send(game.id, G, next, act(choices[0].action))).rejects.toThrow("has moved on");
});

test("a side can be taken back, once, however far the game has run on", async () => {
  const game = await started({ scenario: "forty-five" });
  await game.send("umpire", WAIT);
  const lend = { type: "player", side: J, player: "person" };
  expect((await game.host.send(game.id, J, 1, lend)).next).toBe(3);
  await expect(game.host.send(game.id, J, 1, lend)).rejects.toThrow(ALREADY_DONE);
});
