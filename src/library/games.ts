import { z } from "zod";
import { admit } from "../base/gate.ts";
import { copy } from "../base/json.ts";
import { playBots } from "../catalogue/bot-turns.ts";
import { gameOf, type NewGame, readBundle, startSave, writeSave } from "../catalogue/saves.ts";
import { builtInScenarios } from "../catalogue/scenarios.ts";
import { type LogLine, logFor } from "../engine/log.ts";
import { act, checkSeat, giveFaces } from "../engine/play.ts";
import type { Save } from "../engine/save.ts";
import { type Snapshot, snapshotOf } from "../engine/snapshot.ts";
import { undo } from "../engine/undo.ts";
import { freshSeed } from "./seed.ts";

/** A whole game. Bots take their turns before each call returns. A refused call throws `RuleError` and changes nothing. */
export interface ChamadeGame {
  /** What a side, the `umpire` or a `spectator` sees: the position, who is due, the choices and the result. */
  view(seat: string): Snapshot;
  act(seat: string, action: { readonly type: string; readonly [field: string]: unknown }): void;
  /** Gives the real dice that `view(seat).wanted` asks for. */
  giveDice(seat: string, faces: readonly number[]): void;
  undo(seat: string): void;
  log(seat: string): LogLine[];
  /** The whole game as text for `loadGame`, secrets and all. */
  save(): string;
}

const facesSchema = z.object({ faces: z.array(z.number()) });

function opened(from: Save, tables?: ReadonlyMap<string, Save>): ChamadeGame {
  const game = gameOf(from);
  let save = playBots(from);
  const carryOn = (next: Save): void => {
    save = playBots(next);
  };
  // A caller without types may pass anything.
  const seatFrom = (seat: unknown): string => {
    checkSeat(save, String(seat));
    return String(seat);
  };
  return {
    view: (seat) => copy(snapshotOf(game, save, seatFrom(seat))),
    act: (seat, action) => carryOn(act(game, save, seatFrom(seat), action)),
    giveDice: (seat, faces) =>
      carryOn(giveFaces(game, save, seatFrom(seat), admit(facesSchema, { faces }, "The dice").faces)),
    undo: (seat) => carryOn(undo(game, save, seatFrom(seat))),
    log: (seat) => copy(logFor(save.journal, seatFrom(seat))),
    save: () => writeSave(save, tables),
  };
}

export function startGame(scenario: NewGame["scenario"], options: Omit<NewGame, "scenario"> = {}): ChamadeGame {
  return opened(startSave({ ...options, scenario }, freshSeed()));
}

export function loadGame(text: string): ChamadeGame {
  const { save, tables } = readBundle(String(text));
  return opened(save, tables);
}

export function listScenarios(): { id: string; title: string; system: string; sides: string[] }[] {
  return builtInScenarios().map(({ id, title, system, sides }) => ({ id, title, system, sides: [...sides] }));
}
