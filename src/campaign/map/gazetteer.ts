import Papa from "papaparse";
import { admit } from "../../base/gate.ts";
import { RuleError, refuse } from "../../base/rule-error.ts";
import { listed, noSuch } from "../../base/words.ts";
import { bannerOf, type Sided } from "../../engine/banners.ts";
import { type Place, placeSchema, type Road, roadSchema } from "./map.ts";

// A table of places, or of roads, as it is pasted from a spreadsheet.

const TITLES = {
  name: /^(name|place|town|place name)$/,
  latitude: /^lat(itude)?$/,
  longitude: /^(lon|lng|long|longitude)$/,
  region: /^(region|province|county)$/,
  owner: /^(owner|side|held by)$/,
  fortress: /^(fortress|fortification|walls)$/,
  port: /^port$/,
  note: /^notes?$/,
  from: /^from$/,
  to: /^to$/,
  miles: /^(miles|distance \(?miles\)?)$/,
  kilometres: /^(km|kilomet(re|er)s|distance \(?km\)?)$/,
  hill: /^hill$/,
};
type Title = keyof typeof TITLES;
type Row = Partial<Record<Title, string>>;

const WALLS: Readonly<Record<string, Place["fortress"]>> = {
  ...{ "": null, no: null, none: null, open: null, fort: "fort", tower: "tower", "small castle": "tower" },
  ...{ town: "town", "walled town": "town", castle: "castle", "great castle": "castle" },
};

export interface Gazetteer {
  /** Each has only what its row gave. */
  readonly places: (Partial<Place> & Pick<Place, "name" | "latitude" | "longitude">)[];
  readonly roads: Road[];
  /** The titles of the columns that were not used. */
  readonly unread: string[];
}

const plain = (text = ""): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[-_\s]+/g, " ");
const titleOf = (cell: string): Title | undefined =>
  (Object.keys(TITLES) as Title[]).find((title) => TITLES[title].test(plain(cell)));

function number(text: string, what: string): number {
  return /^[-+−]?\d+([.,]\d+)?$/.test(text)
    ? Number(text.replace(",", ".").replace("−", "-"))
    : refuse(`"${text}" is not a ${what}.`);
}

/** "-3.19", "3,19 W" or "3°11′24″W". */
function degrees(text = "", what: "latitude" | "longitude"): number {
  const [, amount = "", quarter] = (what === "latitude" ? /^(.*?)\s*([NS])?$/i : /^(.*?)\s*([EW])?$/i).exec(text) ?? [];
  const [whole = "", ...parts] = amount.split(/\s*[°′'″"]\s*/).filter(Boolean);
  const size = parts.reduce(
    (sum, part, at) => sum + number(part, what) / (at ? 3600 : 60),
    Math.abs(number(whole, what)),
  );
  return /^[-−]/.test(whole) || /[SW]/i.test(quarter ?? "") ? -size : size;
}

function isYes(text: string): boolean {
  if (!/^(|no?|false|0|y(es)?|true|x|1)$/.test(plain(text))) refuse(`"${text}" is neither yes nor no.`);
  return /^[ytx1]/.test(plain(text));
}

function placeIn(row: Row, war: Sided): Gazetteer["places"][number] {
  const { sides = [] } = war;
  const names = (side: string): string[] => [
    side,
    bannerOf(side, war).adjective,
    bannerOf(side, war).name,
    bannerOf(side, war).name.replace(/^the /, ""),
  ];
  const owner =
    row.owner &&
    (sides.find((side) => names(side).map(plain).includes(plain(row.owner))) ??
      refuse(noSuch("side", row.owner, sides)));
  if (!Object.hasOwn(WALLS, plain(row.fortress)))
    refuse(noSuch("kind of walls", row.fortress ?? "", ["open", "tower", "fort", "town", "castle"]));
  const given = {
    ...{
      name: row.name ?? "",
      latitude: degrees(row.latitude, "latitude"),
      longitude: degrees(row.longitude, "longitude"),
    },
    ...(row.region && { region: row.region }),
    ...(row.note && { note: row.note }),
    ...(owner && { owner }),
    ...(row.fortress !== undefined && { fortress: WALLS[plain(row.fortress)] ?? null }),
    ...(row.port !== undefined && { port: isYes(row.port) }),
  };
  admit(placeSchema, given, "The place");
  return given;
}

function roadIn({ from, to, miles, kilometres = "", hill = "" }: Row): Road {
  const length = miles === undefined ? Math.round(number(kilometres, "distance") / 1.609) : number(miles, "distance");
  return admit(roadSchema, { from, to, miles: length, hill: isYes(hill) }, "The road");
}

function kindOfTable(cells: readonly string[]): "places" | "roads" | null {
  const has = (...titles: Title[]): boolean => titles.every((title) => cells.some((cell) => titleOf(cell) === title));
  if (has("name", "latitude", "longitude")) return "places";
  return has("from", "to", "miles") || has("from", "to", "kilometres") ? "roads" : null;
}

export function readGazetteer(text: string, war: Sided): Gazetteer {
  const lines = text.replace(/\r\n?/g, "\n");
  const tables = ["\t", ";", ",", "|"].map((delimiter) => Papa.parse<string[]>(lines, { delimiter }).data);
  const rows =
    tables.find((table) => table.some(kindOfTable)) ??
    refuse("No row of titles was found. Places need Name, Latitude and Longitude; roads need From, To and Miles.");
  const read: Gazetteer = { places: [], roads: [], unread: [] };
  let header: readonly string[] = [];
  for (const [at, cells] of rows.entries()) {
    if (kindOfTable(cells)) {
      header = cells;
      read.unread.push(...cells.filter((cell) => cell.trim() && !titleOf(cell)));
    } else if (header.length > 0 && cells.some((cell) => /[^\s:-]/.test(cell))) {
      try {
        if (cells.slice(header.length).some((cell) => cell.trim())) refuse(`It has more cells than ${listed(header)}.`);
        const row: Row = Object.fromEntries(
          header.map((title, column) => [titleOf(title), cells[column]?.trim() ?? ""]),
        );
        if (kindOfTable(header) === "roads") read.roads.push(roadIn(row));
        else if (read.places.some(({ name }) => name === row.name)) refuse(`${row.name} is listed twice.`);
        else read.places.push(placeIn(row, war));
      } catch (error) {
        throw error instanceof RuleError ? new RuleError(`Row ${at + 1}: ${error.message}`) : error;
      }
    }
  }
  return read;
}
