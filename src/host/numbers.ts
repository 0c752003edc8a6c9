import { checksumOf } from "../base/checksum.ts";
import { gameOf } from "../catalogue/saves.ts";
import type { Save } from "../engine/save.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { askedOf, dueNow } from "../engine/snapshot.ts";
import type { Command } from "./commands.ts";
import { ALREADY_DONE, OutOfTurn } from "./desk.ts";
import { isUntouched } from "./watchers.ts";

// A seat's `next` names the decision before it. It moves on with each of the seat's own commands, and whenever
// somebody else changes what the seat is being asked.

/** These answer no question, and must get through however fast the bots are playing. */
const SETTINGS: readonly Command["type"][] = ["player", "typed", "allow-typed", "deadline", "general", "close-poll"];

function nextFor(save: Save, seat: Seat): number {
  return (save.commands[seat] ?? 0) + 1;
}

export function checkNumber(save: Save, seat: Seat, number: number, command: Command): void {
  const [next, last] = [nextFor(save, seat), save.lastCommands?.[seat]];
  const earliest = SETTINGS.includes(command.type) ? (last?.number ?? 0) + 1 : next;
  if (number >= earliest && number <= next) return;
  const repeated = number === last?.number && checksumOf(command) === last.checksum;
  throw new OutOfTurn(repeated ? ALREADY_DONE : "The game has moved on since that was asked. Nothing was changed.");
}

export function withCommand(save: Save, seat: Seat, number: number, command: Command): Save {
  return {
    ...save,
    commands: { ...save.commands, [seat]: nextFor(save, seat) },
    lastCommands: { ...save.lastCommands, [seat]: { number, checksum: checksumOf(command) } },
  };
}

const questionsKnown = new WeakMap<Save, ReadonlyMap<Seat, string>>();

/** A side's question is made from its own view, so its number cannot betray the enemy. A side that waits has none. */
function questionsIn(save: Save, before?: Save): ReadonlyMap<Seat, string> {
  const known = questionsKnown.get(save);
  if (known) return known;
  const game = gameOf(save);
  const moment = game.moment(save.position.state, save);
  const put = (seat: Seat): string => {
    const unchanged = before && isUntouched(seat, before, save) && questionsIn(before).get(seat);
    if (unchanged) return unchanged;
    const { prompt, choices } = askedOf(game, save, seat);
    return JSON.stringify([moment, prompt, choices[0]?.action, save.waiting?.answers.length, save.proposal]);
  };
  const questions = new Map(dueNow(game, save).map((seat) => [seat, put(seat)]));
  // The umpire may answer for anybody.
  questions.set(UMPIRE, JSON.stringify([moment, ...questions]));
  questionsKnown.set(save, questions);
  return questions;
}

/** Moves on the number of every seat whose question has been changed for it. A rewind changes them all. */
export function renumbered(before: Save, after: Save): Save {
  const rewound = before.rewinds !== after.rewinds;
  const [was, now] = [questionsIn(before), questionsIn(after, before)];
  const commands = { ...after.commands };
  for (const [seat, question] of was) if (rewound || now.get(seat) !== question) commands[seat] = nextFor(before, seat);
  const save = { ...after, commands };
  questionsKnown.set(save, now);
  return save;
}

/** A game that takes another's place goes on from its numbers, so that nothing meant for the old one is taken. */
export function succeeding(old: Save, save: Save): Save {
  const seats = [...old.scenario.sides, UMPIRE];
  return { ...save, commands: Object.fromEntries(seats.map((seat) => [seat, nextFor(old, seat)])) };
}

/** Notes since when each seat has been waited for, in a game that is played by the week. */
export function withWaits(before: Save, after: Save, now: number): Save {
  const game = gameOf(after);
  if (!game.weekly) return after;
  const sameDay = game.moment(before.position.state, before) === game.moment(after.position.state, after);
  const since = dueNow(game, after).map((seat) => [seat, (sameDay && before.since?.[seat]) || now]);
  return { ...after, since: Object.fromEntries(since) };
}
