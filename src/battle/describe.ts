import { bestBy } from "../base/numbers.ts";
import { capitalised } from "../base/words.ts";
import type { Described } from "../engine/game.ts";
import { between, INCH, inInches, type Point } from "../table/measure.ts";
import type { PlacedUnit } from "../table/units.ts";

/** The fields that the systems' actions have in common. */
interface Common {
  readonly type: string;
  readonly unit?: string;
  readonly commander?: string;
  readonly target?: string;
  readonly post?: string;
  readonly gate?: string;
  readonly to?: Point;
  readonly places?: readonly (Point & { readonly unit: string })[];
}

const VERBS: Readonly<Record<string, string>> = {
  charge: "charge",
  shoot: "fire at",
  face: "turn to face",
  occupy: "make for",
  petard: "set a petard at",
};

function marchInWords(unit: PlacedUnit, to: Point, units: readonly PlacedUnit[]): Described | null {
  const enemy = bestBy(
    units.filter(({ side }) => side !== unit.side),
    (each) => -between(each, to),
  );
  if (!enemy) return null;
  const [length, name] = [between(unit, to), capitalised(unit.name)];
  if (length < INCH / 2) return { label: `${name}: pivot`, note: `They should be facing ${enemy.name}.` };
  const closes = between(enemy, to) < between(enemy, unit);
  return {
    label: `${name}: move ${inInches(Math.round(length / INCH) * INCH)} ${closes ? "towards" : "away from"} ${enemy.name}`,
    note: closes ? "They can do nothing from where they stand." : "They are worth more out of reach than lost.",
  };
}

export function inWords(action: Common, units: readonly PlacedUnit[], site: object): Described | null {
  const works = (site as { works?: readonly { id: string; name?: string; kind: string }[] }).works ?? [];
  const nameOf = (id: string | undefined): string | undefined => {
    const work = works.find((each) => each.id === id);
    return units.find((each) => each.id === id)?.name ?? work?.name ?? (work && `the ${work.kind}`);
  };
  const [place] = action.type === "move" ? (action.places ?? []) : [];
  const unit = units.find(({ id }) => id === (place?.unit ?? action.unit));
  const to = place ?? action.to;
  if (!unit) return null;
  if (to) return marchInWords(unit, to, units);
  if (action.type === "rally") return { label: `Rally ${unit.name}`, note: "They cannot take much more as they are." };
  const object = nameOf(action.target ?? action.post ?? action.gate);
  return object && VERBS[action.type] ? { label: `${capitalised(unit.name)}: ${VERBS[action.type]} ${object}` } : null;
}
