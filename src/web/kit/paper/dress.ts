import type { Banner } from "../../../engine/banners.ts";
import type { Entry } from "../muster.ts";

export const PAINT = {
  ink: "#241c15",
  skin: "#f2cfa6",
  linen: "#fbf8ee",
  buff: "#e3cd9a",
  wood: "#7a4d28",
  steel: "#dfe4e6",
  brass: "#dcae45",
  bonnet: "#4572b5",
  hose: "#bf3a2b",
  carriage: "#8f9aa1",
  turf: "#e6ecc9",
  grass: "#74884a",
  horses: ["#9a6238", "#6f4a30", "#b57d48"],
  grey: "#f0ece2",
  hair: ["#5b3a20", "#a5582a", "#c79c55"],
} as const;

/** Ground, band and stripe. No clan had a pattern of its own yet, so a regiment is known by one that its name picks. */
const SETTS = [
  ["#bb3d2e", "#1f4a36", "#f0d98a"],
  ["#4a8557", "#1d2f52", "#e9c94e"],
  ["#c9913a", "#5a261c", "#fbf8ee"],
  ["#4f7ea0", "#1c3526", "#d9553f"],
  ["#a8453e", "#22335c", "#fbf8ee"],
  ["#7d8c48", "#4a2420", "#f0d98a"],
] as const;
const REGULAR_SETT = ["#3f6b55", "#16233f", "#7fa38c"] as const;
const JACKETS = ["#8a6a45", "#55704a", "#96483a", "#5d7590"] as const;

/** The colours that the drawings take, as CSS properties. */
export function dressOf({ unit, stand }: Entry, { uniform, colour }: Banner): Record<string, string> {
  const clan = [...unit.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const irregular = uniform.hat === "bonnet";
  const [ground, band, stripe] = irregular ? (SETTS[clan % SETTS.length] ?? SETTS[0]) : REGULAR_SETT;
  const plaided = stand.figures === "highlanders";
  return {
    "--coat": (plaided && irregular && JACKETS[clan % JACKETS.length]) || uniform.coat,
    "--facings": unit.colour ?? uniform.facings,
    "--side": colour,
    "--colours": unit.colour ?? (plaided ? ground : uniform.facings),
    "--cockade": irregular ? PAINT.linen : PAINT.ink,
    "--ground": ground,
    "--band": band,
    "--stripe": stripe,
  };
}
