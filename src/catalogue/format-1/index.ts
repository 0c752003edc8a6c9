import { copy, isRecord } from "../../base/json.ts";
import { standardMap } from "../../campaign/map/standard-map.ts";
import { type Patch, revert, settle } from "../../engine/patch.ts";
import type { Save } from "../../engine/save.ts";
import { FORMAT } from "../../engine/scenario.ts";
import { type Fields, fieldsOf } from "./fields.ts";
import { bearsOnTraits, hasOnlyNames, nameScenario, nameState } from "./named-traits.ts";
import { risingAsData } from "./rising.ts";
import { OLD_FIELDS, standingOf } from "./rising-state.ts";

// The one migration: whatever was written in format 1 comes out in format 2. House rules need none.

/** A file need not state its format, but every campaign of format 1 had to say where the French land. */
function isRising(scenario: Fields): boolean {
  return scenario.system === "campaign" && "france" in scenario;
}

/** A scenario, or a half-edited draft of one. Anything else comes back as it was. */
export function migratedScenario<T>(given: T): T {
  if (!isRecord(given) || (given.format ?? 1) !== 1) return given;
  const { traits: _mark, ...scenario } = copy<Fields>(given);
  if (hasOnlyNames(given)) nameScenario(scenario);
  return { ...(isRising(scenario) ? risingAsData(scenario, standardMap().places) : scenario), format: FORMAT } as T;
}

type Stored = Pick<Save, "journal"> & {
  readonly scenario: unknown;
  readonly books: unknown;
  readonly position: { state: unknown };
};

/** The journal is written afresh between the migrated positions, so that undo and replay agree with them. */
export function migratedSave<T extends Stored>(save: T): T {
  const scenario = fieldsOf(save.scenario);
  const [named, rising] = [hasOnlyNames(scenario), isRising(scenario)];
  if (!named && !rising) return save;
  const standing = ({ state }: Stored["position"]): { state: object } => ({
    state: rising ? standingOf(fieldsOf(state), save) : {},
  });
  const whole = (old: Stored["position"]): Stored["position"] => {
    const position = copy(old);
    const state = Object.assign(fieldsOf(position.state), standing(old).state);
    if (rising) for (const field of OLD_FIELDS) if (field !== "shipped") delete state[field];
    if (named) nameState(state);
    return position;
  };
  const isOld = ({ path: [root, field] }: Patch): boolean =>
    rising && root === "state" && OLD_FIELDS.includes(String(field));
  const position = copy(save.position);
  const journal = save.journal.toReversed().map((entry) => {
    // Most entries need only their few old fields looked at, which is far quicker than the whole position.
    const deep = named && bearsOnTraits(entry.patches);
    const look = deep ? whole : standing;
    const after = look(position);
    revert(position, entry.patches);
    const kept = deep ? [] : entry.patches.filter((patch) => !isOld(patch));
    return { ...entry, patches: [...kept, ...settle(look(position), after).patches] };
  });
  return { ...save, position: whole(save.position), journal: journal.reverse() };
}
