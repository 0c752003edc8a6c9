import { refuse, sure } from "../base/rule-error.ts";
import { capitalised, listed } from "../base/words.ts";
import { type Blank, type Edit, nameBlank, numberBlank } from "../engine/edits.ts";
import type { Step } from "../engine/game.ts";
import { seatName } from "../engine/scenario.ts";
import { compass, inches, offset, type Pose, rounded } from "../table/measure.ts";
import type { PlacedUnit } from "../table/units.ts";
import type { PhasedTypes, Sequence } from "./phases.ts";

const FARTHEST = 240;

/** What the umpire's edits need to know of a battle system's units. */
export interface Troops<T extends PhasedTypes, U extends PlacedUnit> {
  /** What wears a unit down, in the plural: "hits". */
  readonly wearLabel: string;
  /** Those on the table. */
  standing(progress: T["progress"]): readonly U[];
  /** Puts a unit down, or answers why it cannot go there. */
  put(unit: U, at: Pose, draft: T["state"], step: Step<T>): string | null;
  /** The figure that says how worn a unit is, such as its hits. Null for one that has none. */
  wear(unit: U, books: T["books"]): Blank | null;
  setWear(unit: U, value: number, draft: T["state"], step: Step<T>): void;
  remove(unit: U, draft: T["state"], step: Step<T>): void;
}

function shiftInWords(forward: number, right: number, pivot: number): string {
  const ways = [
    forward && `${Math.abs(forward)}″ ${forward > 0 ? "forward" : "back"}`,
    right && `${Math.abs(right)}″ to its ${right > 0 ? "right" : "left"}`,
    pivot && `${Math.abs(pivot)}° round to the ${pivot > 0 ? "right" : "left"}`,
  ].flatMap((way) => way || []);
  return listed(ways) || refuse("Say how far it is to move or pivot.");
}

/** The edits of units, which are the same in every battle. */
export function unitEdits<T extends PhasedTypes, U extends PlacedUnit>(
  troops: Troops<T, U>,
  scene: Sequence<T>["scene"],
): Edit<T>[] {
  const { wearLabel } = troops;
  const offered = (
    blanksOf: (unit: U, books: T["books"]) => Record<string, Blank> | null,
  ): Pick<Edit<T>, "of" | "subjects"> => ({
    of: "Unit",
    subjects: (view, books) =>
      troops.standing(scene(view).progress).flatMap((unit) => {
        const blanks = blanksOf(unit, books);
        return blanks
          ? { id: unit.id, label: `${capitalised(unit.name)} (${seatName(unit.side, scene(view).site)})`, blanks }
          : [];
      }),
  });
  const unitIn = (draft: T["state"], id: string): U => sure(troops.standing(draft).find((unit) => unit.id === id));
  const shift = {
    forward: numberBlank("Inches forward", 0, -FARTHEST, FARTHEST, 0.5),
    right: numberBlank("Inches to its right", 0, -FARTHEST, FARTHEST, 0.5),
    pivot: numberBlank("Degrees clockwise", 0, -180, 180, 15),
  };
  return [
    {
      id: "move",
      label: "Move a unit",
      ...offered(() => shift),
      make(draft, id, filled, step) {
        const unit = unitIn(draft, id);
        const [forward, right, pivot] = [Number(filled.forward), Number(filled.right), Number(filled.pivot)];
        const { x, y } = offset(unit, inches(right), inches(forward));
        const fault = troops.put(
          unit,
          { x: rounded(x), y: rounded(y), facing: compass(unit.facing + pivot) },
          draft,
          step,
        );
        if (fault) refuse(capitalised(fault));
        return { deed: `moves ${unit.name} ${shiftInWords(forward, right, pivot)}` };
      },
    },
    {
      id: "strength",
      label: `Set a unit's ${wearLabel}`,
      ...offered((unit, books) => {
        const value = troops.wear(unit, books);
        return value && { value };
      }),
      make(draft, id, { value }, step) {
        const unit = unitIn(draft, id);
        troops.setWear(unit, Number(value), draft, step);
        return { deed: `sets the ${wearLabel} of ${unit.name} at ${value}` };
      },
    },
    {
      id: "rename",
      label: "Rename a unit",
      ...offered(({ name }) => ({ name: nameBlank("Name", name) })),
      make(draft, id, { name }) {
        const unit = unitIn(draft, id);
        const deed = `renames ${unit.name} as ${name}`;
        unit.name = String(name);
        return { deed };
      },
    },
    {
      id: "remove",
      label: "Take a unit off, as lost",
      ...offered((unit, books) => troops.wear(unit, books) && {}),
      make(draft, id, _filled, step) {
        const unit = unitIn(draft, id);
        const others = troops.standing(draft).filter((each) => each !== unit && each.side === unit.side);
        if (!others.some((each) => troops.wear(each, step.books))) refuse("A side must keep one unit.");
        troops.remove(unit, draft, { ...step, tell() {} });
        return { deed: `takes ${unit.name} off the table, as lost` };
      },
    },
  ];
}
