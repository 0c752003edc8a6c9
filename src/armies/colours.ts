import { folded } from "./reading/words.ts";

const CLOTH = new Map(
  Object.entries({
    black: "#26221e",
    blue: "#27477a",
    buff: "#d8b980",
    crimson: "#8c1c2e",
    green: "#3d6b3a",
    grey: "#8d8d88",
    orange: "#d47a22",
    purple: "#5d3670",
    red: "#b0301f",
    scarlet: "#c8321c",
    white: "#f6f2e6",
    yellow: "#e6c22e",
  }),
);

/** The colour that words such as "pale yellow" stand for, as `#rrggbb`. */
export function colourOf(words: string): string | undefined {
  return CLOTH.get(folded(words).split(" ").at(-1) ?? "");
}
