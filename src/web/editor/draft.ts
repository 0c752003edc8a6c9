import { Document, isScalar, isSeq, visit } from "yaml";
import { RuleError } from "../../base/rule-error.ts";
import type { Side } from "../../engine/scenario.ts";
import { battleSchema, zonesOf } from "../../table/battle.ts";
import { drawUp, freePlace, type Siting } from "../../table/deployment.ts";
import { groundOf } from "../../table/ground.ts";
import { INCH, type Point } from "../../table/measure.ts";
import type { Spot } from "../../table/terrain.ts";
import { placedUnit } from "../../table/units.ts";
import { box, type ListedZone, zoneOf } from "../../table/zones.ts";
import type { Stand } from "../table/adapter.ts";
import type { Draft, DraftUnit, EditorKit, Structure } from "./kit.ts";

export function blankDraft(kit: EditorKit): Draft {
  const common = battleSchema.parse({ id: "my-battle", system: kit.system, title: "My battle", units: [] });
  return { ...common, ...kit.blank };
}

export function spotOf({ x, y }: Point): Spot {
  return [Math.round(x) / INCH, Math.round(y) / INCH];
}

export function idFrom(title: string): string {
  const words = title
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "")
    .match(/[a-z0-9]+/g);
  return words?.join("-").slice(0, 60) ?? "my-battle";
}

/** `name`, or the first of `name 2`, `name 3`… that is not taken. */
function unused(name: string, taken: readonly (string | undefined)[], joint = " "): string {
  const stem = name.replace(/[ -]\d+$/, "");
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = `${stem}${joint}${count}`;
  return free;
}

export function structuresOf(draft: Draft, kit: EditorKit): readonly Structure[] {
  return (kit.structures && (draft[kit.structures.key] as Structure[] | undefined)) ?? [];
}

/** A side's own third of the table: the bottom for the first side and the top for the second. */
export function homeGround({ sides, table: { width, depth } }: Draft, side: Side): ListedZone {
  const deep = Math.round(depth / 3);
  return { side, zone: side === sides[0] ? box(0, depth - deep, width, depth) : box(0, 0, width, deep) };
}

function sitingOf(draft: Draft): Siting<Stand> {
  return {
    ground: groundOf(draft),
    barred: () => ["lake", "river", "woods", "bog", "building"],
    precedence: ({ figures }) => Number(figures === "commander"),
  };
}

function standOf(unit: DraftUnit, index: number, draft: Draft, kit: EditorKit): Stand {
  const { width, depth, ...look } = kit.stand(unit, draft);
  return { ...placedUnit(unit, index, { width, depth }), ...look };
}

/** Every unit as it would stand. Those that the file leaves to deployment are drawn up in their zones. */
export function standsOf(draft: Draft, kit: EditorKit): Stand[] {
  const stands = draft.units.map((unit, at) => ({ ...standOf(unit, at, draft, kit), fixed: unit.at !== undefined }));
  try {
    drawUp({ deploying: zonesOf(draft), units: stands }, sitingOf(draft));
  } catch (error) {
    // A zone that is too small is reported with the draft's other faults.
    if (!(error instanceof RuleError)) throw error;
  }
  return stands;
}

/** Adds units, finding room for those that have no place: in their side's zone, or else anywhere on the table. */
export function withUnits(draft: Draft, kit: EditorKit, added: readonly DraftUnit[]): Draft {
  const units = [...draft.units];
  const stands = standsOf(draft, kit);
  const whole = box(0, 0, draft.table.width, draft.table.depth);
  for (const unit of added) {
    const stand = standOf(unit, units.length, draft, kit);
    const home = zoneOf(
      draft.deployment.find(({ side }) => side === unit.side) ?? homeGround(draft, unit.side),
      draft.table,
    );
    const anywhere = zoneOf({ side: unit.side, zone: whole, facing: (home.facing + 180) % 360 }, draft.table);
    const roomIn = (zone: typeof home): Point | null => freePlace(stand, zone, stands, sitingOf(draft));
    const at = unit.at ?? spotOf(roomIn(home) ?? roomIn(anywhere) ?? { x: stand.width, y: stand.width });
    const placed = {
      ...unit,
      name: unused(
        unit.name,
        units.map(({ name }) => name),
      ),
      at,
      facing: unit.facing ?? home.facing,
    };
    stands.push(standOf(placed, units.length, draft, kit));
    units.push(placed);
  }
  return { ...draft, units };
}

export function withStructures(draft: Draft, kit: EditorKit, added: readonly Structure[]): Draft {
  const all = [...structuresOf(draft, kit)];
  for (const piece of added)
    all.push({
      ...piece,
      id: unused(
        piece.id,
        all.map(({ id }) => id),
        "-",
      ),
    });
  return kit.structures ? { ...draft, [kit.structures.key]: all } : draft;
}

/** The scenario file, laid out for a person to read: a list of points takes one line. */
export function fileOf(draft: Draft): string {
  const isEmpty = (value: unknown): boolean => ['""', "{}"].includes(JSON.stringify(value));
  const fields = Object.entries(draft).filter(([, value]) => !isEmpty(value));
  const file = new Document(Object.fromEntries(fields), { aliasDuplicateObjects: false });
  visit(file, {
    Seq(_, list) {
      list.flow = list.items.every((item) => isScalar(item) || isSeq(item));
    },
  });
  return file.toString({ lineWidth: 120, flowCollectionPadding: false });
}
