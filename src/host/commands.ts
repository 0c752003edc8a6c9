import { z } from "zod";
import { refuse } from "../base/rule-error.ts";
import { checkTyped } from "../catalogue/rulebook.ts";
import { gameOf } from "../catalogue/saves.ts";
import { playerSchema } from "../engine/bot.ts";
import { act, choosePlayer, chooseTyped, giveFaces, override } from "../engine/play.ts";
import { overrideSchema, type Save, typedSchema } from "../engine/save.ts";
import { type Seat, SPECTATOR } from "../engine/scenario.ts";
import { rewind, undo } from "../engine/undo.ts";

/** Everything that a seat can ask of a game. */
export const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("act"), action: z.unknown() }),
  z.strictObject({ type: z.literal("dice"), faces: z.array(z.number()).max(2000).nullable() }),
  z.strictObject({ type: z.literal("undo") }),
  z.strictObject({ type: z.literal("rewind"), line: z.int().min(0) }),
  z.strictObject({ type: z.literal("typed"), rolls: typedSchema }),
  z.strictObject({ type: z.literal("player"), side: z.string(), player: playerSchema }),
  overrideSchema.extend({ type: z.literal("override") }),
]);
export type Command = z.infer<typeof commandSchema>;

export function obey(save: Save, seat: Seat, command: Command): Save {
  const game = gameOf(save);
  if (seat === SPECTATOR) refuse("A spectator cannot act.");
  switch (command.type) {
    case "act":
      return act(game, save, seat, command.action);
    case "dice":
      return giveFaces(game, save, seat, command.faces);
    case "undo":
      return undo(game, save, seat);
    case "rewind":
      return rewind(game, save, seat, command.line);
    case "typed":
      return chooseTyped(save, seat, checkTyped(command.rolls));
    case "player":
      return choosePlayer(save, seat, command.side, command.player);
    case "override": {
      const { type: _type, ...edit } = command;
      return override(game, save, seat, edit);
    }
  }
}
