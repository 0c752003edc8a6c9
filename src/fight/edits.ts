import { refuse, sure } from "../base/rule-error.ts";
import { capitalised, listed } from "../base/words.ts";
import type { Sided } from "../engine/banners.ts";
import { type Blank, type Edit, type Filled, nameBlank, numberBlank, pickBlank } from "../engine/edits.ts";
import type { Step, Types } from "../engine/game.ts";
import { seatName } from "../engine/scenario.ts";
import { addPieces, PIECE_KINDS, PIECE_NAMES, piecesInWords, trainOf } from "./pieces.ts";
import { ARMS, GRADES, type Party, points, type Regiment, strengthInWords } from "./troops.ts";

const MOST_PIECES = 200;
const SIZES = [
  { id: "R", label: "Regular: 2 points" },
  { id: "S", label: "Small: 1 point" },
];

/** Where a siege or a campaign keeps its forces. */
export interface Forces<T extends Types> {
  refusal(view: T["view"]): string | null;
  listed(view: T["view"]): readonly (Party & { readonly id: string })[];
  /** The live forces, by id. */
  drafted(draft: T["state"]): ReadonlyMap<string, Party>;
  freshUnitId(draft: T["state"], force: Party): string;
  changed?(draft: T["state"], force: Party, pointsGained: number, step: Step<T>): void;
}

export function forceLabel(force: Party, war?: Sided): string {
  return `${capitalised(force.name)} (${seatName(force.side, war)}, ${strengthInWords(force.troops)})`;
}

function regimentBlanks({ name, size, arm, grade }: Omit<Regiment, "id">): Record<string, Blank> {
  return {
    name: nameBlank("Name", name),
    size: pickBlank("Size", size, SIZES),
    arm: pickBlank("Arm", arm, ARMS),
    grade: pickBlank("Grade", grade, GRADES),
  };
}

function described({ name, size, arm, grade }: Regiment): string {
  return `${name} (${size === "S" ? "small, " : ""}${grade} ${arm === "highland" ? "Highlanders" : arm})`;
}

/** The edits of troops, which are the same in a siege and in a campaign. */
export function troopEdits<T extends Types>(forces: Forces<T>): Edit<T>[] {
  type Work = (force: Party, filled: Filled, id: string, draft: T["state"]) => string;
  const making =
    (work: Work): Edit<T>["make"] =>
    (draft, id, filled, step) => {
      const all = forces.drafted(draft);
      const force = sure(
        all.get(id) ?? [...all.values()].find(({ troops }) => troops.units.some((unit) => unit.id === id)),
      );
      if (force.troops.owed > 0) refuse(`${capitalised(force.name)} must choose its losses first.`);
      const before = points(force.troops);
      const deed = work(force, filled, id, draft);
      forces.changed?.(draft, force, points(force.troops) - before, step);
      return { deed, to: [force.side] };
    };
  const ofForce = (
    id: string,
    label: string,
    blanks: (force: Party) => Record<string, Blank>,
    work: Work,
  ): Edit<T> => ({
    id,
    label,
    of: "Force",
    refusal: forces.refusal,
    subjects: (view) =>
      forces.listed(view).map((force) => ({ id: force.id, label: forceLabel(force), blanks: blanks(force) })),
    make: making(work),
  });
  const ofRegiment = (
    id: string,
    label: string,
    blanks: (unit: Regiment) => Record<string, Blank>,
    work: Work,
  ): Edit<T> => ({
    id,
    label,
    of: "Regiment",
    refusal: forces.refusal,
    subjects: (view) =>
      forces.listed(view).flatMap(({ name, troops }) =>
        troops.units.map((unit) => ({
          id: unit.id,
          label: `${capitalised(name)}: ${unit.name}`,
          blanks: blanks(unit),
        })),
      ),
    make: making(work),
  });
  const unitIn = ({ troops }: Party, id: string): Regiment => sure(troops.units.find((unit) => unit.id === id));
  const gunBlanks = ({ troops }: Party): Record<string, Blank> =>
    Object.fromEntries(
      PIECE_KINDS.map((kind) => [
        kind,
        numberBlank(`${capitalised(PIECE_NAMES[kind])}s`, troops[kind] ?? 0, 0, MOST_PIECES),
      ]),
    );
  const recruit = regimentBlanks({ name: "", size: "R", arm: "foot", grade: "trained" });

  return [
    ofForce(
      "strengthen",
      "Strengthen a force",
      () => recruit,
      (force, filled, _id, draft) => {
        const unit = { ...filled, id: forces.freshUnitId(draft, force) } as Regiment;
        force.troops.units.push(unit);
        return `strengthens ${force.name} with ${described(unit)}`;
      },
    ),
    ofRegiment(
      "disband",
      "Take a regiment away",
      () => ({}),
      (force, _filled, id) => {
        const unit = unitIn(force, id);
        if (force.troops.units.length === 1) refuse(`${capitalised(force.name)} must keep one regiment.`);
        force.troops.units = force.troops.units.filter((each) => each !== unit);
        return `takes ${unit.name} away from ${force.name}`;
      },
    ),
    ofRegiment("regiment", "Change a regiment", regimentBlanks, (force, filled, id) => {
      const unit = unitIn(force, id);
      return `changes ${described(unit)} to ${described(Object.assign(unit, filled))}`;
    }),
    ofForce("guns", "Set a force's guns", gunBlanks, ({ name, troops }, filled) => {
      addPieces(
        troops,
        trainOf((kind) => Number(filled[kind]) - (troops[kind] ?? 0)),
      );
      return `leaves ${name} with ${listed(piecesInWords(troops)) || "no guns"}`;
    }),
    ofForce(
      "rename",
      "Rename a force",
      ({ name }) => ({ name: nameBlank("Name", name) }),
      (force, { name }) => {
        const was = force.name;
        force.name = String(name);
        return `renames ${was} as ${name}`;
      },
    ),
  ];
}
