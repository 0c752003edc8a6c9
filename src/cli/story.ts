import type { Sided } from "../engine/banners.ts";
import type { LogLine } from "../engine/log.ts";
import { seatName } from "../engine/scenario.ts";

/** The log as a terminal shows it: lines under their dates, without the routine ones. */
export function storyOf(log: readonly LogLine[], war: Sided): string[] {
  const lines = log.filter(({ weight }) => weight !== "minor");
  return lines.flatMap(({ when, text, to }, at) => {
    const knowers = to
      ? ` [${to.length > 0 ? `${to.map((seat) => seatName(seat, war)).join(", ")} only` : "secret"}]`
      : "";
    return [...(when === lines[at - 1]?.when ? [] : ["", when]), `  ${text}${knowers}`];
  });
}
