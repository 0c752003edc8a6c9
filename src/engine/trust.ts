import { isSame } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { capitalised } from "../base/words.ts";
import type { Player } from "./bot.ts";
import type { Game } from "./game.ts";
import { noted } from "./log.ts";
import { checkSeat } from "./play.ts";
import { hasOnePerson, type Save, type Typed } from "./save.ts";
import { playingSeats, type Seat, theSide, UMPIRE } from "./scenario.ts";

// Who plays a side, and who throws the dice. Every change is told to everybody.

/** The umpire needs nobody's agreement, and nor does a player with only bots to wrong. */
export function decidesAlone(save: Save, seat: Seat): boolean {
  return seat === UMPIRE || (save.solo && save.players[seat] === "person");
}

function habitOf(typed: Typed = []): string {
  if (typed === "all") return "to roll real dice and type them in";
  return typed.length > 0 ? "to type in real dice for some rolls" : "to leave the dice to Chamade";
}

export function chooseTyped(game: Game, from: Save, seat: Seat, typed: Typed): Save {
  if (isSame(from.typed[seat] ?? [], typed)) return from;
  if (from.typedForbidden && seat !== UMPIRE) refuse("The umpire has forbidden typed dice in this game.");
  // The answers so far are matched to rolls by their order, which a change now would upset.
  if (from.waiting) refuse("Finish the roll in hand before changing who throws the dice.");
  const save = { ...from, typed: { ...from.typed, [seat]: typed } };
  if (habitOf(typed) === habitOf(from.typed[seat])) return save;
  return noted(game, save, `${capitalised(theSide(seat, save.scenario))} chose ${habitOf(typed)}.`);
}

/** Takes forbidden dice out of the sides' hands, as soon as no roll is half made. */
export function withDiceRuling(save: Save): Save {
  if (!save.typedForbidden || save.waiting) return save;
  return { ...save, typed: { [UMPIRE]: save.typed[UMPIRE] ?? [] } };
}

export function allowTyped(game: Game, save: Save, seat: Seat, allowed: boolean): Save {
  if (seat !== UMPIRE) refuse("Only the umpire can allow or forbid typed dice.");
  if (allowed === !save.typedForbidden) return save;
  const text = `The umpire ${allowed ? "allowed" : "forbade"} the sides to type in their own dice.`;
  return withDiceRuling(noted(game, { ...save, typedForbidden: !allowed }, text));
}

/** Hands a side to a bot, or takes it back. A game that has had two people in it is never solo again. */
export function choosePlayer(game: Game, save: Save, seat: Seat, side: string, player: Player): Save {
  checkSeat(save, side, playingSeats(save.scenario));
  if (seat !== UMPIRE && seat !== side) refuse("Only the umpire can change who plays another side.");
  if (save.players[side] === player) return save;
  if (save.waiting) refuse("Finish the roll in hand before changing who plays.");
  const players = { ...save.players, [side]: player };
  const [who, what] = [
    capitalised(theSide(seat, save.scenario)),
    seat === side ? (save.scenario.sides.includes(side) ? "their side" : "his command") : theSide(side, save.scenario),
  ];
  const text =
    player === "person" ? `${who} took ${what} back from the bot.` : `${who} handed ${what} to the ${player} bot.`;
  return noted(game, { ...save, players, solo: save.solo && hasOnePerson(players) }, text);
}
