import { z } from "zod";
import { refuse } from "../base/rule-error.ts";
import { gameOf } from "../catalogue/saves.ts";
import { checkTyped } from "../catalogue/systems.ts";
import { playerSchema } from "../engine/bot.ts";
import { editSchema } from "../engine/edits.ts";
import type { Game } from "../engine/game.ts";
import { giveFaces, override } from "../engine/play.ts";
import { callVote, checkUnbound, closeVote } from "../engine/polls.ts";
import { actOrPropose, dismissed, lapsed, rewindOrPropose } from "../engine/proposals.ts";
import { deadlineSchema, overrideSchema, questionSchema, type Save, typedSchema } from "../engine/save.ts";
import { type Seat, SPECTATOR } from "../engine/scenario.ts";
import { allowTyped, choosePlayer, chooseTyped, withDiceRuling } from "../engine/trust.ts";
import { undo } from "../engine/undo.ts";
import { appoint } from "./appointments.ts";
import { setDeadline } from "./deadlines.ts";

/** Everything that a seat can ask of a game. */
export const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("act"), action: z.unknown() }),
  z.strictObject({ type: z.literal("dice"), faces: z.array(z.number()).max(2000).nullable() }),
  z.strictObject({ type: z.literal("undo") }),
  z.strictObject({ type: z.literal("rewind"), line: z.int().min(0) }),
  z.strictObject({ type: z.literal("typed"), rolls: typedSchema }),
  z.strictObject({ type: z.literal("allow-typed"), allowed: z.boolean() }),
  z.strictObject({ type: z.literal("player"), side: z.string(), player: playerSchema }),
  z.strictObject({ type: z.literal("general"), seat: z.string(), side: z.string(), commander: z.string() }),
  z.strictObject({ type: z.literal("deadline"), rule: deadlineSchema.nullable() }),
  questionSchema.extend({ type: z.literal("poll") }),
  z.strictObject({ type: z.literal("close-poll"), token: z.string() }),
  overrideSchema.extend({ type: z.literal("override") }),
  editSchema.extend({ type: z.literal("edit") }),
]);
export type Command = z.infer<typeof commandSchema>;

/** What only the world outside a game can give. */
export interface Outside {
  /** 128 fresh bits in hexadecimal. */
  secret(): string;
  now(): number;
}

function carryOut(game: Game, save: Save, seat: Seat, command: Command, outside?: Outside): Save {
  const world = (): Outside => outside ?? refuse("That needs a host.");
  switch (command.type) {
    case "general":
      return appoint(save, seat, { seat: command.seat, side: command.side, commander: command.commander });
    case "deadline":
      return setDeadline(save, seat, command.rule, world().now());
    case "poll": {
      const { type: _type, ...asked } = command;
      return callVote(game, save, seat, asked, world().secret());
    }
    case "close-poll":
      return closeVote(game, save, seat, command.token);
    case "act":
      checkUnbound(game, save, seat, command.action);
      return actOrPropose(game, save, seat, command.action);
    case "dice":
      return giveFaces(game, save, seat, command.faces);
    case "undo":
      return save.proposal?.by === seat ? dismissed(game, save, seat) : undo(game, save, seat);
    case "rewind":
      return rewindOrPropose(game, save, seat, command.line);
    case "typed":
      return chooseTyped(game, save, seat, checkTyped(command.rolls));
    case "allow-typed":
      return allowTyped(game, save, seat, command.allowed);
    case "player":
      return choosePlayer(game, save, seat, command.side, command.player);
    case "edit":
    case "override": {
      const { type: _type, ...edit } = command;
      return override(game, save, seat, edit);
    }
  }
}

export function obey(save: Save, seat: Seat, command: Command, outside?: Outside): Save {
  if (seat === SPECTATOR) refuse("A spectator cannot act.");
  const game = gameOf(save);
  return withDiceRuling(lapsed(game, save, carryOut(game, save, seat, command, outside)));
}
