import type { z } from "zod";
import { capitalised } from "../../base/words.ts";
import { booksWith } from "../../catalogue/books.ts";
import type { HouseRules } from "../../engine/house-rules.ts";
import { openingState } from "../../rules/campaign/opening.ts";
import { type CampaignScenario, campaignScenarioSchema } from "../../rules/campaign/scenario.ts";

type Issue = z.core.$ZodIssue;

const FIELDS: Readonly<Record<string, string>> = {
  start: "The first day",
  end: "The last day",
  title: "The title",
  briefing: "The briefing",
  france: "The French",
};

function subjectOf({ forces, arrivals, roads }: CampaignScenario, [field, at]: Issue["path"]): string | undefined {
  if (typeof at !== "number") return FIELDS[String(field)];
  const road = field === "roads" ? roads[at] : undefined;
  if (road) return `The road from ${road.from} to ${road.to}`;
  const troops = (field === "forces" ? forces : field === "arrivals" ? arrivals : [])[at];
  return troops && (capitalised(troops.name.trim()) || `The force at ${troops.place}`);
}

function complaintOf({ code, path, message }: Issue): string {
  const [list, , last] = path.slice(-3);
  const field = path.at(-1);
  if (code === "too_small" && field === "units") return "it needs at least one unit";
  if (code === "too_small" && field === "forces") return "each side needs a force";
  if (code === "too_small" && last === "name" && list === "units") return "one of its units has no name";
  if (code === "too_small" && last === "name" && list === "commanders") return "one of its commanders has no name";
  if (code === "too_small" && (field === "name" || field === "title")) return "it needs a name";
  if (code === "too_big") return typeof field === "string" && field.endsWith("s") ? `too many ${field}` : "too long";
  if (field === "prince")
    return "the Prince must start with a Jacobite force. Add him to one, or name another commander as the Prince";
  return message.replace(/^expected/, "it must be").replace(/\.$/, "");
}

/** Why the campaign could not be played as it stands, by the checks that are made of a file but without a file's paths. */
export function faultsIn(draft: CampaignScenario, club: HouseRules = { rulings: {}, house: {} }): string[] {
  const { data: scenario, error } = campaignScenarioSchema.safeParse(draft);
  if (error) {
    const sentences = error.issues.map((issue) => [subjectOf(draft, issue.path), complaintOf(issue)].filter(Boolean));
    return [...new Set(sentences.map((parts) => capitalised(parts.join(": ")).replace(/([^?])$/, "$1.")))];
  }
  try {
    openingState({ scenario, books: booksWith(scenario, club) });
    return [];
  } catch (refusal) {
    return [(refusal as Error).message];
  }
}
