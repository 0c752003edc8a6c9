import { z } from "zod";
import { checksumOf } from "../base/checksum.ts";
import { admit } from "../base/gate.ts";
import { isRecord } from "../base/json.ts";
import { readJson } from "../base/read-json.ts";
import { refuse } from "../base/rule-error.ts";
import { bookSchema } from "../engine/book.ts";
import { playerSchema } from "../engine/bot.ts";
import type { Game } from "../engine/game.ts";
import { begin } from "../engine/play.ts";
import { type Save, saveSchema, typedSchema } from "../engine/save.ts";
import { FORMAT, nameSchema, playingSeats } from "../engine/scenario.ts";
import { checkState } from "../engine/step.ts";
import { positionAfter } from "../engine/undo.ts";
import { ALL_PAGES, booksWith } from "./books.ts";
import { migratedSave } from "./format-1/index.ts";
import { scenarioFrom, storedScenario } from "./scenarios.ts";
import { checkTyped, systemNamed } from "./systems.ts";

export const MOST_SAVE_MEGABYTES = 64;

const newGameSchema = z.strictObject({
  /** A built-in scenario's id, or a whole scenario. */
  scenario: z.union([z.string(), z.record(z.string(), z.unknown())], "expected a scenario or its id"),
  title: nameSchema.optional(),
  seed: z.union([z.number(), z.string().min(1).max(200)], "expected a number or some text").optional(),
  players: z.record(z.string(), playerSchema).optional(),
  typed: z.record(z.string(), typedSchema).optional(),
  umpired: z.boolean().optional(),
  solo: z.boolean().optional(),
  /** `real` plays a battle with figures, and no positions. */
  table: z.enum(["screen", "real"]).optional(),
  rulings: z.record(z.string(), z.string()).optional(),
  house: z.record(z.string(), z.unknown()).optional(),
});
export type NewGame = z.input<typeof newGameSchema>;

export function gameOf(save: Pick<Save, "scenario" | "table">): Game {
  return systemNamed(save.scenario.system, save.table).game;
}

/** `freshSeed` is used unless the request gives one. */
export function startSave(request: NewGame, freshSeed: string): Save {
  const { seed = freshSeed, rulings, house, table: where, ...opening } = admit(newGameSchema, request, "The new game");
  Object.values(opening.typed ?? {}).forEach(checkTyped);
  const scenario = scenarioFrom(opening.scenario, { rulings, house });
  const books = booksWith(scenario, { rulings, house });
  const table = where === "real" ? where : undefined;
  return begin(gameOf({ scenario, table }), { ...opening, table, scenario, books, seed: String(seed) });
}

function checked(content: Record<string, unknown>): Save {
  const stored = admit(saveSchema, content, "In the file");
  const frame = stored.format === FORMAT ? stored : ({ ...migratedSave(stored), format: FORMAT } as const);
  const scenario = storedScenario(isRecord(frame.scenario) ? frame.scenario : refuse("It has no scenario."));
  const setting = { scenario, books: admit(bookSchema(ALL_PAGES), frame.books, "Its book") };
  const game = gameOf({ scenario, table: frame.table });
  const state = checkState(game, setting, frame.position.state);
  if (playingSeats(scenario).some((side) => !frame.players[side])) refuse("It does not say who plays each side.");
  const save = { ...frame, ...setting, position: { ...frame.position, state } };
  checkState(game, setting, positionAfter(save, 0).state);
  return save;
}

/** The gate for a stored game. */
export function saveFrom(content: unknown, name = "This file"): Save {
  if (!isRecord(content) || content.product !== "chamade") refuse(`${name} is not a saved game of Chamade.`);
  if (typeof content.format === "number" && content.format > FORMAT) {
    refuse(
      `${name} is in format ${content.format}, and this Chamade reads up to format ${FORMAT}. Open it with a newer Chamade.`,
    );
  }
  try {
    return checked(content);
  } catch (error) {
    return refuse(`${name} is damaged. ${(error as Error).message}`);
  }
}

/** What a file holds: one game and, by the ids of their fights, the battles taken to a table. */
export interface Bundle {
  readonly save: Save;
  readonly tables: ReadonlyMap<string, Save>;
  /** If the game is itself a table: the game that it and the other tables belong to. */
  readonly parent?: { readonly fight: string; readonly save: Save };
}

export function readBundle(text: string, name = "This file"): Bundle {
  if (text.length > MOST_SAVE_MEGABYTES * 1024 * 1024)
    refuse(`${name} is too large: the limit is ${MOST_SAVE_MEGABYTES} MB.`);
  const ours = text.includes('"chamade"');
  const content = readJson(
    text,
    name,
    ours
      ? `${name} is damaged: it is cut short or is no longer valid JSON.`
      : `${name} is not a saved game of Chamade.`,
  );
  const save = saveFrom(content, name);
  const { checksum, ...rest } = content as Record<string, unknown>;
  if (checksum !== undefined && checksum !== checksumOf(rest)) {
    refuse(
      `${name} is damaged: it has changed since it was saved. If you edited it on purpose, take out its checksum.`,
    );
  }
  const tables = Object.entries(isRecord(rest.tables) ? rest.tables : {});
  const { parent } = rest;
  return {
    save,
    tables: new Map(tables.map(([fight, table]) => [fight, saveFrom(table, `A battle in ${name}`)])),
    ...(isRecord(parent) && {
      parent: { fight: String(parent.fight), save: saveFrom(parent.save, `The siege or campaign in ${name}`) },
    }),
  };
}

export function readSave(text: string, name?: string): Save {
  return readBundle(text, name).save;
}

export function writeSave(save: Save, tables?: Bundle["tables"], parent?: Bundle["parent"]): string {
  const content = { ...save, ...(tables?.size && { tables: Object.fromEntries(tables) }), ...(parent && { parent }) };
  return `${JSON.stringify({ ...content, checksum: checksumOf(content) })}\n`;
}
