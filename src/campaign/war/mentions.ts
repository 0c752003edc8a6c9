import { isRecord, type Path } from "../../base/json.ts";
import type { CampaignScenario } from "../scenario.ts";

export type Thing =
  | "side"
  | "winner"
  | "hearer"
  | "place"
  | "region"
  | "zone"
  | "commander"
  | "kind"
  | "track"
  | "event"
  | "date"
  | "clause";

/** Somewhere that a scenario names one of its own things. */
export interface Mention {
  readonly thing: Thing;
  readonly name: string;
  readonly path: Path;
  /** The name is the last step of the path, and not the value there. */
  readonly isKey?: boolean;
}

/** What the text in a field names, or each text in it if it is a list or has one for each side. */
export const THING_IN_FIELD: Readonly<Record<string, Thing>> = {
  ...{ side: "side", owner: "side", winner: "winner", to: "hearer" },
  ...{ place: "place", marchingTo: "place", capitals: "place", refuges: "place", prizes: "place", except: "place" },
  ...{ region: "region", regions: "region", withdrawal: "region", in: "zone" },
  ...{ commander: "commander", headquarters: "commander", sluggards: "commander" },
  ...{ kind: "kind", track: "track", event: "event", date: "date", clause: "clause" },
};

/** What the keys of a field name. */
const KEYS: Readonly<Record<string, Thing>> = {
  ...{ capitals: "side", refuges: "side", headquarters: "side", withdrawal: "side", news: "side" },
  ...{ banners: "side", shipping: "side", recruiting: "side", siegeSystems: "place", circumstances: "place" },
};

/** Fields whose keys are the user's own names, which might by chance be the name of a field. */
const NAMED_KEYS = new Set([...Object.keys(KEYS), "regions", "areas"]);

function* mentionsUnder(value: unknown, field: string, path: Path): Generator<Mention> {
  const [thing, keyed] = [THING_IN_FIELD[field], KEYS[field]];
  if (typeof value === "string" && thing) yield { thing, name: value, path };
  if (Array.isArray(value)) for (const [at, each] of value.entries()) yield* mentionsUnder(each, field, [...path, at]);
  if (!isRecord(value)) return;
  for (const [key, each] of Object.entries(value)) {
    if (keyed) yield { thing: keyed, name: key, path: [...path, key], isKey: true };
    const inner = NAMED_KEYS.has(field) ? (typeof each === "string" ? field : "") : key;
    yield* mentionsUnder(each, inner, [...path, key]);
  }
}

/** One list serves to check the names, and to follow a place or a commander that is renamed. */
export function mentionsIn({ roads, rulings: _rulings, house: _house, ...rest }: CampaignScenario): Mention[] {
  const ends = roads.flatMap((road, at) =>
    (["from", "to"] as const).map((end): Mention => ({ thing: "place", name: road[end], path: ["roads", at, end] })),
  );
  return [...ends, ...mentionsUnder(rest, "", [])];
}
