import type { ComponentType } from "react";
import { prerender } from "react-dom/static";
import SHARES from "../../../data/hardness.json";
import { capitalised } from "../../base/words.ts";
import { builtInScenarios } from "../../catalogue/scenarios.ts";
import { type System, systemNamed } from "../../catalogue/systems.ts";
import { type Scenario, theSide } from "../../engine/scenario.ts";
import { War } from "../parts/Badge.tsx";
import { screenFor } from "../screen.ts";
import { cropped } from "./cropped.ts";

// Run by scripts/cards.ts while the site is built, and never in a browser.

/** What the first screen knows of a scenario. */
export interface Card extends Pick<Scenario, "id" | "title" | "summary" | "sides" | "banners" | "generals"> {
  readonly family: System["family"];
  /** The title of its system. */
  readonly rules: string;
  readonly hardness: string;
}

const HARDNESS = [
  [20, "very hard"],
  [40, "hard"],
  [61, "even"],
  [81, "easy"],
  [101, "very easy"],
] as const;

function hardnessOf(scenario: Scenario): string {
  const share = (SHARES as Record<string, number>)[scenario.id];
  if (share === undefined) return "";
  const [first, second] = [share, 100 - share].map((each) => HARDNESS.find(([under]) => each < under)?.[1]);
  const [one, other] = scenario.sides.map((side) => theSide(side, scenario));
  return first === "even" ? "An even match." : `${capitalised(`${first}`)} for ${one}, and ${second} for ${other}.`;
}

async function draw(scenario: Scenario): Promise<{ card: Card; markup: string }> {
  const { id, title, summary, sides, banners, generals, system } = scenario;
  const { family, game } = systemNamed(system);
  const Picture = screenFor(system)?.Picture as ComponentType<{ scenario: Scenario }> | undefined;
  const { prelude } = await prerender(<War value={scenario}>{Picture && <Picture scenario={scenario} />}</War>, {
    identifierPrefix: family === "campaign" ? sides.join("-") : id,
  });
  return {
    card: { id, title, summary, sides, banners, generals, family, rules: game.title, hardness: hardnessOf(scenario) },
    markup: cropped(await new Response(prelude).text()),
  };
}

export const drawn = await Promise.all(builtInScenarios().map(draw));
