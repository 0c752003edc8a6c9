import { counted } from "../../base/words.ts";
import { CONSTRUCTIONS } from "../../works/calibre.ts";
import { sectionsIn } from "../../works/coast-fort.ts";
import { markDamage } from "../../works/damage-track.ts";
import { afterResults, IMPROVEMENTS, type Improvement } from "../../works/improved.ts";
import { effectOnFort } from "../../works/ships.ts";
import { hitStructure, STRUCTURES } from "../../works/structures.ts";
import { type Kind, type Reading, throwOf } from "./kind.ts";

interface Track extends Omit<Kind, "counts" | "status"> {
  readonly label: string;
  limit(reading: Reading): number;
  readonly fallen: string;
  note?(reading: Reading): string | false;
}

/** A tracker that is one damage track and nothing more. */
function track({ label, limit, fallen, note, ...kind }: Track): Kind {
  return {
    ...kind,
    counts: (reading) => [{ key: "damage", label, limit: limit(reading) }],
    status(reading) {
      const most = limit(reading);
      const { damage, destroyed } = markDamage(most, reading.count("damage"), 0);
      if (destroyed) return { text: fallen, gone: true };
      return { text: `${most > 0 ? `${most - damage} to go.` : "It cannot be destroyed."} ${note?.(reading) || ""}` };
    },
  };
}

type Construction = (typeof CONSTRUCTIONS)[number];
type Structure = (typeof STRUCTURES)[number];
type Obstacle = "anti-tank" | "minefield";

export const STRUCTURE_KINDS: readonly Kind[] = [
  track({
    id: "module",
    title: "Storm: a building or wall",
    variants: ["house", "tower", "townWall"],
    label: "Damage",
    limit: ({ variant, books }) => books.storm.building[variant as "house"],
    fallen: "It is in ruins.",
    note: ({ variant, count, books: { storm } }) =>
      count("damage") >= storm.building[variant as "house"] - storm.building.evacuate &&
      "Its garrison may leave freely.",
    rules: ["storm.bombard"],
  }),
  track({
    id: "gate",
    title: "Storm: a gate",
    label: "Unsaved hits",
    limit: ({ books }) => books.storm.gate.hits,
    fallen: "The gate is breached.",
    rules: ["storm.gate", "storm.petard"],
  }),
  {
    id: "door",
    title: "A door or gate to batter",
    variants: ["door", "gate"],
    marks: ["tried this turn", "breached"],
    counts: () => [],
    status: ({ marked }) =>
      marked("breached") ? { text: "The way is open.", gone: true } : { text: "It bars the way." },
    rules: ["works.batter", "works.ladder-contest"],
  },
  track({
    id: "calibre",
    title: "Calibre points",
    variants: CONSTRUCTIONS,
    marks: ["on fire"],
    label: "Points",
    limit: ({ variant, books }) => books.works.calibre.points[variant as Construction],
    fallen: "It is down, or has a gap.",
    roll: ({ variant, count }) =>
      throwOf(
        "Fire at it",
        "works.calibre",
        { structure: variant as Construction, pounds: 6, hits: 1, damage: count("damage") },
        ["pounds", "hits"],
        ({ damage }) => ({ damage }),
      ),
    rules: ["works.capacity"],
  }),
  track({
    id: "palisade",
    title: "A section of palisade",
    label: "Marks",
    limit: ({ books }) => books.works.palisade.marks,
    fallen: "It is down, and kills those near it.",
    roll: ({ count }) =>
      throwOf("Fire at it", "works.palisade", { weapon: "gun", marks: count("damage") }, ["weapon"], ({ marks }) => ({
        damage: marks,
      })),
    rules: ["works.palisade-crossing"],
  }),
  {
    id: "structure",
    title: "Hits on a structure",
    variants: STRUCTURES,
    counts: ({ variant, books }) => [
      { key: "occupants", label: "Men there at the start" },
      { key: "hits", label: "Hits", limit: books.works.structures.hits[variant as Structure] },
    ],
    status({ variant, count, books }) {
      const shelling = { structure: variant as Structure, hits: count("hits"), occupants: count("occupants") };
      const { destroyed, killed, gap } = hitStructure(shelling, books.works);
      if (gap > 0) return { text: `It has a ${gap}" gap.` };
      return {
        text: `${destroyed ? "Destroyed" : "It stands"}, with ${counted(killed, "man", "men")} killed.`,
        gone: destroyed,
      };
    },
    rules: ["works.structure-hits"],
  },
  track({
    id: "improved",
    title: "An improved position or building",
    variants: IMPROVEMENTS,
    marks: ["turned away"],
    label: "E results",
    limit: ({ variant, books }) => books.works.improved.results[variant as Improvement],
    fallen: "It is destroyed.",
    note: ({ variant, count, books }) =>
      afterResults(variant as Improvement, count("damage"), books.works).alight && "It is alight.",
    rules: ["works.improved", "works.shelter"],
  }),
  track({
    id: "clearing",
    title: "Clearing points",
    variants: ["minefield", "anti-tank"],
    label: "Clearing points",
    limit: ({ variant, books }) => books.works.bunkers.clearing[variant as Obstacle],
    fallen: "It is cleared.",
    roll: ({ variant, count }) =>
      throwOf(
        "Work on it",
        "works.clearing",
        { obstacle: variant as Obstacle, attempts: 1, points: count("damage") },
        ["attempts", "need"],
        ({ points }) => ({ damage: points }),
      ),
    rules: ["works.minefield", "works.wire"],
  }),
  {
    id: "fort",
    title: "A fort under naval fire",
    counts: () => [
      { key: "guns", label: "Guns", start: 4 },
      { key: "points", label: "Points taken this move", step: 50 },
      { key: "last", label: "Points taken last move", step: 50 },
      { key: "silent", label: "Minutes of silence to come" },
    ],
    status({ count, books: { works } }) {
      const afloat = count("guns") * works.ships.afloat;
      if (count("silent") > 0 || effectOnFort(count("points"), works) === "silenced") return { text: "Silenced." };
      const halved = effectOnFort(count("last"), works) === "halved";
      return {
        text: `It fires as ${halved ? afloat / 2 : afloat} guns afloat${halved ? ": its fire is halved" : ""}.`,
      };
    },
    shift({ count, books: { works } }) {
      const silenced = effectOnFort(count("points"), works) === "silenced";
      const silent = silenced ? works.ships.silentMinutes : Math.max(0, count("silent") - 1);
      return { label: "Next move (a minute)", counts: { points: 0, last: count("points"), silent } };
    },
    rules: ["works.fort-fire"],
  },
  {
    id: "coast-fort",
    title: "A coast fort's sections and crews",
    counts: ({ count, books }) => [
      { key: "yards", label: "Yards long", start: 100, step: 25 },
      { key: "sections", label: "Sections destroyed", limit: sectionsIn(count("yards") || 100, books.works) },
      { key: "men", label: "Men", start: 60, step: 5 },
    ],
    status: ({ count, books }) => ({
      text: `It can man ${counted(Math.floor(count("men") / books.works.coast.crew), "gun")}.`,
    }),
    rules: ["works.coast-fort", "works.open-town"],
  },
];
