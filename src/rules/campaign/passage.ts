import { monthsAfter } from "../../base/calendar.ts";
import { bestBy } from "../../base/numbers.ts";
import { addPieces } from "../fight/pieces.ts";
import type { Terms } from "../siege/terms.ts";
import { confide, type Day, regionOf, report } from "./day.ts";
import { isAt, spotInWords, theRegion } from "./map.ts";
import { quitWalls } from "./muster.ts";
import { quickestRoute } from "./routes.ts";
import type { Force } from "./state.ts";

/** Sends a force by the shortest road to the nearest place that its side believes friendly and its terms allow. */
function setOut(day: Day, force: Force): void {
  const { atlas, state } = day;
  const known = state.staffs[force.side].places;
  const besieged = state.sieges.map(({ lines }) => lines.place);
  const allowed = day.scenario.places.filter(
    ({ name, region }) => region !== force.passage?.leaving && !isAt(force.spot, name),
  );
  const friendly = allowed.filter(({ name }) => known[name]?.holder === force.side && !besieged.includes(name));
  const haven = bestBy(friendly.length > 0 ? friendly : allowed, ({ name }) => -atlas.milesTo(force.spot, name));
  if (!haven) {
    force.passage = null;
    return;
  }
  const route = quickestRoute(atlas, force.spot, [haven.name], { level: 1, hill: 1 }, () => 0);
  force.order = { type: "march", route, forced: false, intent: "hold" };
  confide(day, force.side, "safe-passage", `${force.name} takes the road for ${haven.name}.`, "minor");
}

/** A garrison that has accepted a summons leaves its guns and goes. */
export function marchOut(day: Day, garrison: Force, { safeDays, leaveRegion, paroleMonths }: Terms): void {
  const { date } = day.state;
  addPieces(garrison.troops, garrison.troops, -1);
  quitWalls(garrison);
  Object.assign(garrison, { stance: "avoid", marched: 0 });
  garrison.passage = {
    safe: true,
    safeUntil: safeDays === null ? null : date + safeDays,
    leaving: leaveRegion ? regionOf(day, garrison) : null,
  };
  if (paroleMonths > 0) garrison.paroleEnds = monthsAfter(date, paroleMonths);
  setOut(day, garrison);
}

/** Each evening, ends whatever protection, promise or parole has run its course. */
export function keepTerms(day: Day, force: Force): void {
  const { passage, side, name } = force;
  const { date } = day.state;
  if (force.paroleEnds !== null && date + 1 >= force.paroleEnds) {
    force.paroleEnds = null;
    report(day, side, "safe-passage", `${name} has served its parole, and may fight again.`);
  }
  if (!passage) return;
  const mustLeave = passage.leaving !== null && regionOf(day, force) === passage.leaving;
  const marching = force.order.type === "march";
  if (passage.safe && (passage.safeUntil === null ? !mustLeave : date >= passage.safeUntil)) {
    passage.safe = false;
    const bound = passage.leaving && mustLeave ? `, but it must still leave ${theRegion(passage.leaving)}` : "";
    confide(day, side, "safe-passage", `The safe passage of ${name} is at an end${bound}.`, "minor");
  }
  if (marching ? passage.leaving === null && !passage.safe : !mustLeave) {
    force.passage = null;
    report(day, side, "safe-passage", `${name} is ${spotInWords(force.spot)}, and under orders again.`, "minor");
  } else if (!marching) setOut(day, force);
}
