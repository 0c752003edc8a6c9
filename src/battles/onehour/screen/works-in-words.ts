import { counted, percent } from "../../../base/words.ts";
import { chanceOf } from "../../../dice/odds.ts";
import { between, type Pose } from "../../../table/measure.ts";
import { touches } from "../../../table/rect.ts";
import type { Field } from "../geometry/field.ts";
import { beatsFollowers, campOf, defendedCamps, holderOfCamp } from "../options/camps.ts";
import { positionOf, reprieveOf, trenchesOf, workUnder } from "../options/holding.ts";
import { positionAfter } from "../options/positions.ts";
import type { Unit } from "../state.ts";

const POSITIONS = { none: false, hasty: "in a hasty position", improved: "in an improved position" } as const;

function sheltersOf(field: Field, unit: Unit): string {
  const [camp, redoubt] = [campOf(field, unit), workUnder(field, "redoubt", unit)];
  const words = [
    trenchesOf(field, unit) ? "dug in" : POSITIONS[positionOf(field, unit)],
    camp && `in ${camp.name}`,
    redoubt && `in ${redoubt.name} with ${counted(reprieveOf(field, unit), "hit")} to spare`,
  ];
  return words.map((each) => (each ? `, ${each}` : "")).join("");
}

/** ", dug in, with pavises", or nothing. */
export function worksInWords(field: Field, unit: Unit): string {
  return `${sheltersOf(field, unit)}${unit.pavises ? ", with pavises" : ""}`;
}

/** What a march would gain from field works: ", in a hasty position", or nothing. */
export function gainsOfMarch(field: Field, unit: Unit, { x, y, facing }: Pose): string {
  const there = { ...unit, x, y, facing };
  const distance = between(unit, there);
  const arrived = { ...there, position: positionAfter(field, there, Math.ceil(distance)) };
  const raided = field.works.some(
    (work) =>
      work.kind === "camp" &&
      holderOfCamp(field, work) !== unit.side &&
      touches(there, work) &&
      !defendedCamps(field).includes(work),
  );
  return raided
    ? `, and takes the camp ${percent(chanceOf((dice) => beatsFollowers(field, unit, dice)))}`
    : sheltersOf(field, arrived);
}
