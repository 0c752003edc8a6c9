import { capitalised } from "../base/words.ts";
import type { LogLine } from "./log.ts";
import { luckInWords, luckOf } from "./luck.ts";
import { theSide } from "./scenario.ts";
import type { Snapshot } from "./snapshot.ts";

/** Players name their games and regiments, and those names must stay text. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&").replace(/\s+/g, " ");
}

/** A game's story in Markdown, as far as this log tells it. Routine lines are left out unless a bot explained them. */
export function chronicleOf(
  { title, sides, banners, result }: Pick<Snapshot, "title" | "sides" | "banners" | "result">,
  log: readonly LogLine[],
): string {
  const lines = log.filter(({ weight, why }) => weight !== "minor" || why);
  const story = lines.flatMap(({ when, text, weight, why }, at) => [
    ...(when === lines[at - 1]?.when ? [] : ["", `## ${plain(when)}`, ""]),
    `- ${weight === "major" ? `**${plain(text)}**` : plain(text)}${why ? ` *${plain(why)}*` : ""}`,
  ]);
  const luck = sides.map(
    (side) => `- ${plain(capitalised(theSide(side, { banners })))}. ${luckInWords(luckOf(log, side))}`,
  );
  const ending = result ? ["", "## The result", "", plain(result.reason)] : [];
  return [`# ${plain(title)}`, ...story, ...ending, "", "## Luck", "", ...luck, ""].join("\n");
}
