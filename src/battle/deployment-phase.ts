import { range } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import type { Step } from "../engine/game.ts";
import { theSide } from "../engine/scenario.ts";
import { INCH } from "../table/measure.ts";
import { moveTo } from "../table/units.ts";
import type { Zone } from "../table/zones.ts";
import type { BattleTypes } from "./define.ts";
import { type DeployAction, deploysIn, type Place, placeRefusal, placesIn, type Siting } from "./deployment.ts";
import type { Decision } from "./phases.ts";

interface Deployment<T extends BattleTypes> {
  /** The parties that have yet to deploy, and the units on the table, in a field and in a draft alike. */
  on(field: T["field"] | T["draft"]): { readonly deploying: Zone[]; readonly units: readonly T["unit"][] };
  siting(field: T["field"]): Siting<T["unit"]>;
  /** For a table where some places have rules of their own, as a rampart has: they replace the usual ones. */
  readonly special?: {
    put(field: T["field"] | T["draft"], unit: T["unit"], at: Place): T["unit"];
    refusal(field: T["field"], zone: Zone, unit: T["unit"], units: readonly T["unit"][]): string | null;
  };
  /** Once the last party has deployed. */
  begin?(draft: T["draft"], step: Step<T>): void;
}

const DEPLOYED: DeployAction = { type: "deployed" };

/** Each party in turn arranges its units in its zone. */
export function deploymentPhase<T extends BattleTypes>({ on, siting, special, begin }: Deployment<T>): Decision<T> {
  const zoneOn = (field: T["field"]): Zone => sure(on(field).deploying[0]);
  const placesRefusal = (field: T["field"], places: readonly Place[], rules?: typeof special): string | null => {
    const zone = zoneOn(field);
    const after = on(field).units.map((unit) => {
      const place = places.findLast((each) => each.unit === unit.id);
      return place ? (rules?.put(field, unit, place) ?? { ...unit, ...place }) : unit;
    });
    for (const place of places) {
      const unit = after.find(({ id }) => id === place.unit);
      if (!unit) return "There is no such unit on the table.";
      if (!deploysIn(zone, unit))
        return `${unit.name} ${unit.fixed ? "must stay where it is" : "is not deploying now"}.`;
      const refusal = rules ? rules.refusal(field, zone, unit, after) : placeRefusal(unit, zone, after, siting(field));
      if (refusal) return refusal;
    }
    return null;
  };
  return {
    to: "deploy",
    takes: ["deploy", "deployed"],
    untimely: "Deployment is over.",
    first: "The battle has not begun: finish deploying first.",
    routine: DEPLOYED,
    due: ({ deploying }) => deploying.slice(0, 1).map(({ side }) => side),
    prompt: (field, who) => `${zoneOn(field).name ?? who}: arrange your units inside the marked zone.`,
    choices: () => [{ action: DEPLOYED, label: "Finish deploying", note: "The units stay as they now stand." }],
    refusal: (field, action: DeployAction) =>
      action.type === "deploy" ? placesRefusal(field, action.places, special) : null,
    anyAction(field, random): DeployAction {
      const zone = zoneOn(field);
      const own = on(field).units.filter((unit) => deploysIn(zone, unit));
      if (own.length === 0 || random.pick(range(4)) === 0) return DEPLOYED;
      const unit = random.pick(own);
      const spots = [...placesIn(zone, unit, 2 * INCH)];
      if (spots.length === 0) return DEPLOYED;
      const places = [{ unit: unit.id, ...random.pick(spots) }];
      const refused = placesRefusal(field, places) ?? (special && placesRefusal(field, places, special));
      return refused ? DEPLOYED : { type: "deploy", places };
    },
    apply(draft, action: DeployAction, step) {
      const { deploying, units } = on(draft);
      if (action.type === "deployed") {
        const { name, side } = sure(deploying.shift());
        step.tell(`The line is drawn up for ${name ?? theSide(side, step.scenario)}.`, { rule: "table.deployment" });
        if (deploying.length === 0) begin?.(draft, step);
        return;
      }
      for (const place of action.places) {
        const unit = sure(units.find(({ id }) => id === place.unit));
        if (special) Object.assign(unit, special.put(draft, unit, place));
        else moveTo(unit, place);
      }
    },
  };
}
