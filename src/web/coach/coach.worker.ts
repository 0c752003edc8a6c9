import { readSave } from "../../catalogue/saves.ts";
import { debrief } from "../../report/debrief.ts";
import { hintFor, type Sight } from "../../report/hint.ts";

/** A hint is answered once. A debrief is answered each time that it has got better, and then with null. */
export type Asked = { readonly sight: Sight } | { readonly file: string; readonly seat: string };

self.onmessage = ({ data }: MessageEvent<Asked>) => {
  if ("sight" in data) return self.postMessage(hintFor(data.sight));
  for (const better of debrief(readSave(data.file), data.seat)) self.postMessage(better);
  self.postMessage(null);
};
