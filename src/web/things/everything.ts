import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { z } from "zod";
import { admit } from "../../base/gate.ts";
import { readJson } from "../../base/read-json.ts";
import { refuse } from "../../base/rule-error.ts";
import { changeSchema } from "../../host/things.ts";
import { desk, wholeFile } from "../desk.ts";
import { adopt, catchUp, inHand } from "./in-hand.ts";

// One zip file with every game, as a file that can be opened by itself, and the things in a list.

const THINGS_FILE = "things.json";
const GAME_ENDING = ".chamade.json";
const MOST_MEGABYTES = 1000;

const listSchema = z.object({
  product: z.literal("chamade"),
  format: z.literal(1),
  things: z.array(z.object(changeSchema.shape).pick({ kind: true, id: true, value: true })),
});

/** `missed` says which games are not in the file, and why. */
export async function exportEverything(): Promise<{ zip: Uint8Array<ArrayBuffer>; missed: string[] }> {
  await catchUp();
  const things = [...inHand().things.values()].map(({ kind, id, value }) => ({ kind, id, value }));
  const files = { [THINGS_FILE]: strToU8(JSON.stringify({ product: "chamade", format: 1, things })) };
  const missed: string[] = [];
  for (const { id, title } of await desk.games()) {
    const text = await wholeFile(id).catch((error: Error) => void missed.push(`${title}: ${error.message}`));
    const name = `${title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}-${id}${GAME_ENDING}`;
    if (text) Object.assign(files, { [name]: strToU8(text) });
  }
  return { zip: zipSync(files) as Uint8Array<ArrayBuffer>, missed };
}

function unpacked(zip: Uint8Array): Record<string, Uint8Array> {
  let bytes = 0;
  try {
    return unzipSync(zip, {
      filter({ name, originalSize }) {
        bytes += originalSize;
        return bytes <= MOST_MEGABYTES * 2 ** 20 && (name === THINGS_FILE || name.endsWith(GAME_ENDING));
      },
    });
  } catch {
    return {};
  } finally {
    if (bytes > MOST_MEGABYTES * 2 ** 20) refuse(`That is too large: the limit is ${MOST_MEGABYTES} MB, unpacked.`);
  }
}

/** Adds what the file holds to what is here. Nothing that is here is lost. */
export async function bringInEverything(zip: Uint8Array): Promise<{ things: number; games: number; missed: string[] }> {
  const { [THINGS_FILE]: list, ...games } = unpacked(zip);
  if (!list) refuse('That file is damaged, or was not made by "Export everything".');
  const { things } = admit(listSchema, readJson(strFromU8(list), THINGS_FILE), THINGS_FILE);
  for (const thing of things) if (thing.value !== null) await adopt(thing);
  await catchUp();
  const missed: string[] = [];
  for (const [name, bytes] of Object.entries(games))
    await desk.import(strFromU8(bytes)).catch((error: Error) => missed.push(`${name}: ${error.message}`));
  return { things: things.length, games: Object.keys(games).length - missed.length, missed };
}
