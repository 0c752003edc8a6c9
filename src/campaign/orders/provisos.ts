import { sumOf } from "../../base/numbers.ts";
import { points } from "../../fight/troops.ts";
import { type Day, report } from "../day/day.ts";
import { isAfield } from "../forces.ts";
import { commanderOf, seatsWith } from "../generals/command.ts";
import type { Spot } from "../map/map.ts";
import { sightOf } from "../news/news.ts";
import { truthFor } from "../news/view.ts";
import { provisoInWords } from "../news/wording.ts";
import { staffOf } from "../sides.ts";
import type { Force } from "../state.ts";
import { orderRefusal } from "./order-checks.ts";
import { orderMarch } from "./orders.ts";

/** Older news of the enemy does not set an order going. */
const FRESH_DAYS = 3;

/** What a force knows of the enemy in the field: its general's reports, or with no general what it can see. */
function enemiesKnownTo(day: Day, force: Force): { spot: Spot; points: number }[] {
  const { state, atlas, book } = day;
  const [seat] = seatsWith(day, force);
  if (seat === undefined)
    return state.forces
      .filter(
        (other) =>
          other.side !== force.side && isAfield(other) && atlas.between(force.spot, other.spot) <= sightOf(force, book),
      )
      .map(({ spot, troops }) => ({ spot, points: points(troops) }));
  const reports = staffOf(state, seat).reports.map((filed) => filed.report);
  return reports.filter(
    ({ gone, inside, safe, paroled, date }) => !gone && !inside && !safe && !paroled && state.date - date <= FRESH_DAYS,
  );
}

/** §generals.provisos Each evening. */
export function heedProvisos(day: Day, force: Force): void {
  const { provisos = [] } = force;
  for (const proviso of provisos) {
    const away = ({ spot }: { spot: Spot }): number => day.atlas.between(force.spot, spot);
    const near = enemiesKnownTo(day, force)
      .filter((enemy) => away(enemy) <= proviso.miles)
      .sort((a, b) => away(a) - away(b));
    const lead = sumOf(near, (enemy) => enemy.points) - proviso.points;
    if (!near[0] || (proviso.with === "more" ? lead <= 0 : lead >= 0)) continue;
    const { to = day.atlas.nearest(near[0].spot).name, stance } = proviso;
    const view = truthFor(day, commanderOf(day, force));
    const marches = orderRefusal(view, { type: "march", force: force.id, to, stance }, day.books) === null;
    if (!marches && orderRefusal(view, { type: "stance", force: force.id, stance }, day.books) !== null) continue;
    if (marches) orderMarch(day, force, { to });
    Object.assign(force, { stance, provisos: provisos.filter((each) => each !== proviso) });
    report(day, force, "generals.provisos", `${force.name} acts on its orders: ${provisoInWords(proviso)}.`);
    return;
  }
}
