import { z } from "zod";
import { admit } from "../base/gate.ts";
import { copy } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { playBots } from "../catalogue/bot-turns.ts";
import { type Bundle, gameOf, type NewGame, readBundle, startSave, writeSave } from "../catalogue/saves.ts";
import { builtInScenarios } from "../catalogue/scenarios.ts";
import { type LogLine, logFor } from "../engine/log.ts";
import { checkSeat } from "../engine/play.ts";
import { type Snapshot, snapshotOf } from "../engine/snapshot.ts";
import { type Command, commandSchema, obey } from "../host/commands.ts";
import { isOver } from "../host/tables.ts";
import { freshSeed } from "./seed.ts";

/** A whole game. Bots take their turns before each call returns. A refused call throws `RuleError` and changes nothing. */
export interface ChamadeGame {
  /** What a side, the `umpire` or a `spectator` sees: the position, who is due, the choices and the result. */
  view(seat: string): Snapshot;
  /** An action that binds both sides becomes a proposal, unless it is the umpire's or the game is solo. */
  act(seat: string, action: { readonly type: string; readonly [field: string]: unknown }): void;
  /** Gives the real dice that `view(seat).wanted` asks for. */
  giveDice(seat: string, faces: readonly number[]): void;
  /** Takes back the seat's own last act, as `view(seat).undoes` describes. */
  undo(seat: string): void;
  /** Goes back to just after a line of the seat's log, or proposes to. */
  rewind(seat: string, line: number): void;
  log(seat: string): LogLine[];
  /** The whole game as text for `loadGame`, secrets and all. */
  save(): string;
}

const facesSchema = z.object({ faces: z.array(z.number()) });

function opened({ save: from, tables, parent }: Bundle): ChamadeGame {
  const game = gameOf(from);
  let save = playBots(from);
  // A caller without types may pass anything.
  const seatFrom = (seat: unknown): string => {
    checkSeat(save, String(seat));
    return String(seat);
  };
  const command = (seat: unknown, given: Command): void => {
    const next = obey(save, seatFrom(seat), given);
    if (parent && isOver(from) && next.position !== save.position)
      refuse(
        `This battle's result stands in ${parent.save.title}. To take it back from both, open the file in the app.`,
      );
    save = playBots(next);
  };
  return {
    view: (seat) => copy(snapshotOf(game, save, seatFrom(seat))),
    act: (seat, action) => command(seat, { type: "act", action }),
    giveDice: (seat, faces) => command(seat, { type: "dice", ...admit(facesSchema, { faces }, "The dice") }),
    undo: (seat) => command(seat, { type: "undo" }),
    rewind: (seat, line) => command(seat, admit(commandSchema, { type: "rewind", line }, "The rewind")),
    log: (seat) => copy(logFor(save.journal, seatFrom(seat))),
    save: () => writeSave(save, tables, parent),
  };
}

export function startGame(scenario: NewGame["scenario"], options: Omit<NewGame, "scenario"> = {}): ChamadeGame {
  return opened({ save: startSave({ ...options, scenario }, freshSeed()), tables: new Map() });
}

export function loadGame(text: string): ChamadeGame {
  return opened(readBundle(String(text)));
}

export function listScenarios(): { id: string; title: string; system: string; sides: string[] }[] {
  return builtInScenarios().map(({ id, title, system, sides }) => ({ id, title, system, sides: [...sides] }));
}
