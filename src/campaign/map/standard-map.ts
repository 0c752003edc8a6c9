import PLACES from "../../../data/map/places.csv?json";
import ROADS from "../../../data/map/roads.csv?json";
import { once } from "../../base/memo.ts";
import { sure } from "../../base/rule-error.ts";
import { type Place, placeSchema, type Road, roadSchema } from "./map.ts";

const FORTIFICATIONS: Readonly<Record<string, Place["fortress"]>> = {
  "great-castle": "castle",
  "walled-town": "town",
  "small-castle": "tower",
  fort: "fort",
};

const rows: (json: string) => Record<string, string>[] = JSON.parse;

/** Reads "Old Bridge 56.89 -4.92". */
function waypoint(text: string): object {
  const words = text.trim().split(" ");
  const [latitude, longitude] = words.splice(-2).map(Number);
  return { name: words.join(" "), latitude, longitude };
}

const PLACE_ROWS = rows(PLACES);
export const STANDARD_PLACES = PLACE_ROWS.map(({ name }) => sure(name));

/** The map of `data/map`, for every scenario that does not bring its own. Few commands need it read. */
export const standardMap = once((): { readonly places: Place[]; readonly roads: Road[] } => ({
  places: PLACE_ROWS.map((row) =>
    placeSchema.parse({
      name: row.name,
      id: row.name,
      latitude: Number(row.latitude),
      longitude: Number(row.longitude),
      region: row.region,
      owner: row.owner,
      fortress: FORTIFICATIONS[row.fortification ?? ""],
      ...(row.magazines === "yes" && { magazines: true }),
      port: row.port === "yes",
      sympathy: Number(row.sympathy),
      note: row.note,
    }),
  ),
  roads: rows(ROADS).map((row) =>
    roadSchema.parse({
      from: row.from,
      to: row.to,
      miles: Number(row.miles),
      kind: row.kind,
      hill: row.hill === "yes",
      waypoints: row.waypoints ? row.waypoints.split(";").map(waypoint) : [],
    }),
  ),
}));
