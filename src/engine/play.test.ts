import { describe, expect, test } from "vitest";
import { playBots } from "../catalogue/bot-turns.ts";
import { gameOf, readSave, startSave, writeSave } from "../catalogue/saves.ts";
import { logFor } from "./log.ts";
import { act, giveFaces, override } from "./play.ts";
import { rewindOrPropose } from "./proposals.ts";
import { snapshotOf, viewAtLine } from "./snapshot.ts";
import { undo, undoFor } from "./undo.ts";

const answer = (option) => ({ type: "answer", option });
const advance = { type: "advance" };
const start = (more) => startSave({ scenario: "edinburgh", seed: 1, ...more }, "");
const game = gameOf(start());
const undoRight = (game, save, seat) => undoFor(game, save, seat).undo;
const play = (save, ...moves) => moves.reduce((so, [seat, action]) => act(game, so, seat, action), save);
const toTheRolls = (save) =>
  play(
    save,
    ["government", answer("hold")],
    ["jacobite", answer("dig")],
    ["jacobite", advance],
    ["government", answer("hold")],
  );

describe("actions", () => {
  test.each([
    ["jacobite", answer("hold"), "That is for the garrison to answer."],
    ["government", answer("holt"), 'There is no answer "holt". Did you mean "hold"?'],
    ["government", { type: "advnce" }, 'Did you mean "advance"?'],
    ["goverment", answer("hold"), 'There is no seat "goverment". Did you mean "government"?'],
    ["spectator", answer("hold"), "A spectator cannot act."],
  ])("%s is refused %j with the cause", (seat, action, message) =>
    expect(() => act(game, start(), seat, action)).toThrow(message),
  );

  test("nothing can be done once the game is over", () => {
    expect(() => play(start(), ["jacobite", { type: "withdraw" }], ["government", answer("hold")])).toThrow(
      "The game is over.",
    );
  });
});

describe("real dice", () => {
  const waiting = () => play(toTheRolls(start({ typed: { jacobite: ["siege.holdout"] } })), ["jacobite", advance]);

  test("the game stops at the roll, asks for it by name, and waits through a reload", () => {
    const save = readSave(writeSave(giveFaces(game, waiting(), "jacobite", [5])));
    expect(snapshotOf(game, save, "jacobite").wanted).toMatchObject({ label: "Surrender, roll 2", count: 1, need: 5 });
    expect(snapshotOf(game, save, "government")).toMatchObject({
      wanted: null,
      prompt: "Waiting for the Jacobites to roll.",
    });
    expect(giveFaces(game, save, "jacobite", [5]).position.state.siege).toMatchObject({
      day: 23,
      ending: { kind: "starved" },
    });
  });

  test("wrong faces, the wrong seat and other actions are refused meanwhile", () => {
    expect(() => giveFaces(game, waiting(), "jacobite", [7])).toThrow("faces from 1 to 6");
    expect(() => giveFaces(game, waiting(), "jacobite", [1, 1])).toThrow("takes a D6, but it was given 2 faces");
    expect(() => giveFaces(game, waiting(), "government", [1])).toThrow("for the Jacobites to roll");
    expect(() => act(game, waiting(), "jacobite", { type: "withdraw" })).toThrow("waiting for the Jacobites to roll");
  });

  test("each side throws its own dice in a fight, a pool at a time", () => {
    const typed = { jacobite: "all", government: "all" };
    let save = play(
      start({ typed }),
      ["government", answer("hold")],
      ["jacobite", answer("dig")],
      ["jacobite", advance],
      ["government", answer("sally")],
    );
    save = act(game, save, "jacobite", { type: "quick-battle", fight: "fight-1" });
    expect(save.waiting).toMatchObject({ roller: "government", request: { count: 3, need: 5 } });
    save = readSave(writeSave(giveFaces(game, save, "government", [6, 6, 1])));
    expect(save.waiting).toMatchObject({ roller: "jacobite", answers: [[6, 6, 1]], request: { count: 15 } });
  });
});

describe("undo", () => {
  test("is free until the enemy acts, and leaves no trace", () => {
    const held = play(start(), ["government", answer("hold")]);
    expect(undo(game, held, "government")).toEqual(start());
    const answered = play(held, ["jacobite", answer("dig")]);
    expect(undoRight(game, answered, "government")).toBeNull();
    expect(() => undo(game, answered, "government")).toThrow("Propose a rewind instead.");
  });

  test("past a roll is for the umpire, is logged, and brings the same dice again", () => {
    const before = toTheRolls(start());
    const fallen = play(before, ["jacobite", advance]);
    expect(undoRight(game, fallen, "jacobite")).toBeNull();
    expect(undoRight(game, fallen, "umpire")).toBeNull();
    const back = rewindOrPropose(game, fallen, "umpire", logFor(before.journal, "umpire").length);
    expect(back.position).toEqual(before.position);
    expect(logFor(back.journal, "government").at(-1).text).toMatch(/^The umpire turned the game back from/);
    expect(play(back, ["jacobite", advance]).position).toEqual(fallen.position);
  });

  test("past a bot's move is allowed to a solo player, and one rewind cannot hide another", () => {
    const opened = playBots(start({ players: { government: "drilled" } }));
    const offered = playBots(play(opened, ["jacobite", answer("offer")]));
    expect(undoRight(game, offered, "jacobite")).toBe("logged");
    const twice = rewindOrPropose(game, undo(game, offered, "jacobite"), "jacobite", 0);
    expect(twice.position).toEqual(start().position);
    expect(logFor(twice.journal, "jacobite").map(({ text }) => text)).toEqual(
      Array(2).fill("The Jacobites turned the game back."),
    );
  });

  test("the replay shows the position at any line", () => {
    const save = toTheRolls(start());
    expect([0, 2, 3].map((line) => viewAtLine(game, save, "jacobite", line).siege.day)).toEqual([0, 0, 14]);
  });
});

describe("the umpire's override", () => {
  const edit = (path, value, seat = "umpire") =>
    override(game, start(), seat, { path, value, note: "Guns have landed." });

  test("is journalled with its note, and can be undone", () => {
    const edited = edit(["besieger", "troops", "heavy"], 2);
    expect(edited.position.state.besieger.troops.heavy).toBe(2);
    expect(logFor(edited.journal, "jacobite")[0].text).toBe("The umpire changes the position: “Guns have landed.”");
    expect(undo(game, edited, "umpire")).toEqual(start());
  });

  test("refuses a player, a path that is not there, and a value that the rules cannot use", () => {
    expect(() => edit(["besieger", "troops", "heavy"], 2, "jacobite")).toThrow("Only the umpire");
    expect(() => edit(["navy", "ships"], 2)).toThrow("There is no navy.ships");
    expect(() => edit(["besieger", "troops", "heavy"], -1)).toThrow("besieger.troops.heavy must be at least 0");
  });
});
