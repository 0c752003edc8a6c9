import { bestBy } from "../../base/numbers.ts";
import { mayAttack, strength, wallsOf } from "../../rules/campaign/forces.ts";
import { inScotland, type Spot, spotAt } from "../../rules/campaign/map.ts";
import { investRefusal, siegeAt } from "../../rules/campaign/order-checks.ts";
import { enemyOf } from "../../rules/campaign/scenario.ts";
import { siegeSystemFor } from "../../rules/campaign/siege-systems.ts";
import type { Force, Intent, Report, Stance } from "../../rules/campaign/state.ts";
import { points } from "../../rules/fight/troops.ts";
import { type Council, friendsOf, oddsAt, oddsInWords, threatTo, weight } from "./appraisal.ts";

/** Where a force should be, what it should do there, and why. */
export interface Task {
  readonly place: string;
  readonly intent?: Intent;
  readonly stance: Stance;
  readonly why: string;
}

type Counsel = (council: Council, force: Force) => Task | null | undefined;

const MILES = { london: 170, edinburgh: 65, recall: 190, relief: 110, strike: 45, danger: 40, errand: 130 };
/** The least that is worth calling an army. */
const ARMY = 8;
/** With the Cause this high, a plan that rests on Scotland has no need of England. */
const WELL_AHEAD = 14;
/** Points that never leave the Government's capital. */
const CAPITAL_GUARD = 12;

function placeOf({ atlas }: Council, { spot }: { readonly spot: Spot }): string {
  return atlas.nearest(spot).name;
}

/** The place to march on so as to meet a reported force: the far end of its road, if it is on one. */
export function placeBeyond({ atlas }: Council, force: Force, { spot }: Report): string {
  if (spot.toward === null) return spot.at;
  const along = atlas.milesAlong(force.spot, spot.at, spot.toward);
  if (along !== null) return along <= spot.miles ? spot.toward : spot.at;
  return atlas.milesTo(force.spot, spot.at) < atlas.milesTo(force.spot, spot.toward) ? spot.toward : spot.at;
}

function isMain({ armies }: Council, force: Force): boolean {
  return armies[0] === force;
}

const coverCapital: Counsel = (council, force) => {
  const { view, side, atlas, armies, plan, nerve } = council;
  const capital = view.landmarks.capitals[side];
  const home = spotAt(capital);
  const away = atlas.milesTo(force.spot, capital);
  const threat = threatTo(council, home, side === "jacobite" ? MILES.edinburgh : MILES.london);
  const task: Task = { place: capital, stance: "stand", why: `${capital} had to be covered.` };
  const nearer = armies.filter((other) => other !== force && atlas.milesTo(other.spot, capital) < away);
  if (side === "government") {
    const guard = force.troops.commanders.length === 0 && atlas.nearest(force.spot).region === "Southern England";
    if (guard && strength(nearer) < CAPITAL_GUARD) return task;
    const prey = council.enemies.some(
      (report) =>
        atlas.between(report.spot, force.spot) <= MILES.strike && oddsAt(council, force, report.spot) >= nerve,
    );
    return threat > 0 && !prey && weight(nearer, false) < threat * 1.5 ? task : null;
  }
  const lost = view.places[capital]?.holder !== side;
  const bound = plan === "dash for London" && !inScotland(atlas.nearest(force.spot).region);
  // A raid on the town is not worth a siege: it can be turned out afterwards.
  const grave = threat * 2 >= points(force.troops) || (lost && force.order.type !== "besiege");
  if (!grave || away > MILES.recall || bound || !isMain(council, force)) return null;
  if (!lost && attack(council, force)) return null;
  const odds = weight(friendsOf(council, force), true) / Math.max(1, threat);
  if (odds >= (lost ? nerve : 0.8)) return { ...task, stance: "attack" };
  return null;
};

const relieveSiege: Counsel = (council, force) => {
  const { view, side, atlas, nerve } = council;
  for (const { lines } of view.sieges) {
    if (lines.garrison.side !== side || atlas.milesTo(force.spot, lines.place) > MILES.relief) continue;
    const besiegers = Math.max(points(lines.besieger.troops), threatTo(council, spotAt(lines.place), 14));
    const odds = (weight(friendsOf(council, force), true) + points(lines.garrison.troops) / 2) / besiegers;
    if (odds >= nerve)
      return { place: lines.place, stance: "attack", why: `${lines.place} could be relieved at ${oddsInWords(odds)}.` };
  }
  return null;
};

const attack: Counsel = (council, force) => {
  const { enemies, atlas, nerve, view } = council;
  const besieging = force.order.type === "besiege";
  const prey = enemies.filter(
    (report) =>
      !report.gone &&
      view.date - report.date <= 4 &&
      report.points * 4 >= points(force.troops) &&
      atlas.between(report.spot, force.spot) <= (besieging ? 0 : MILES.strike) &&
      oddsAt(council, force, report.spot) >= nerve,
  );
  const best = bestBy(prey, (report) => report.points);
  const why =
    best && `${best.name} could be attacked at ${oddsInWords(oddsAt(council, force, best.spot))}, by our reports.`;
  return best && why
    ? { place: placeBeyond(council, force, best), stance: "attack", why: why.charAt(0).toUpperCase() + why.slice(1) }
    : null;
};

const keepClear: Counsel = (council, force) => {
  const { view, side, armies, atlas } = council;
  const danger = threatTo(council, force.spot, MILES.danger);
  if (danger * (side === "government" ? 1.2 : 1) < 1.5 * weight(friendsOf(council, force), side === "jacobite"))
    return null;
  const safe = (place: string): boolean => threatTo(council, spotAt(place), MILES.danger) < danger / 2;
  const friend = armies.find((other) => points(other.troops) > points(force.troops) && safe(placeOf(council, other)));
  const refuge = view.landmarks.refuges[side];
  const haven = [...atlas.around(refuge).keys()].find((place) => safe(place) && view.places[place]?.holder === side);
  const place = friend ? placeOf(council, friend) : (haven ?? refuge);
  return { place, stance: "avoid", why: `Some ${danger} points of the enemy were too near.` };
};

const pressSiege: Counsel = ({ view }, force) => {
  const { at } = force.spot;
  return siegeAt(view, at)?.forces.includes(force.id)
    ? { place: at, intent: "besiege", stance: "stand", why: "The siege went on." }
    : null;
};

const concentrate: Counsel = (council, force) => {
  const { armies, atlas, side, view } = council;
  const capital = spotAt(view.landmarks.capitals.government);
  const fieldArmies = armies.filter((other) => side === "jacobite" || other.troops.commanders.length > 0);
  const main = fieldArmies[0];
  if (!main || main === force) return null;
  const apart = atlas.between(main.spot, force.spot);
  // An army that is nearer the enemy than its main body waits to be joined.
  const ahead =
    side === "government" &&
    points(force.troops) >= ARMY &&
    atlas.between(force.spot, capital) > atlas.between(main.spot, capital);
  if (ahead && threatTo(council, capital, MILES.london) === 0) return null;
  const home = view.landmarks.capitals[side];
  if (side === "jacobite" && apart > MILES.recall)
    return { place: home, stance: "stand", why: "The army was too far off to join." };
  const road = main.order.type === "march" ? main.order.route : [];
  const quiet = road.filter(
    (place) => apart < MILES.danger || threatTo(council, spotAt(place), MILES.danger) < points(force.troops),
  );
  const place =
    bestBy(quiet, (each) => -atlas.milesTo(force.spot, each) - atlas.milesTo(main.spot, each) / 2) ??
    placeOf(council, main);
  return { place, stance: points(force.troops) < ARMY ? "avoid" : "stand", why: `It was wanted with ${main.name}.` };
};

/** With a rebel army loose in England, the Government has no time for sieges. */
function invaded({ enemies, atlas }: Council): boolean {
  return enemies.some(({ spot, points }) => points >= ARMY && !inScotland(atlas.nearest(spot).region));
}

/** What a fortress is worth to the plan, against the miles to it. */
function lure(council: Council, force: Force, place: string): number {
  const { view, side, atlas, plan } = council;
  const { region, fortress } = atlas.place(place);
  const miles = atlas.milesTo(force.spot, place);
  if (side === "government") return invaded(council) ? -1 : (view.places[place]?.credit ?? 0) * MILES.errand - miles;
  if (fortress === "tower") return -1;
  const [scottish, prize] = [inScotland(region), view.landmarks.prizes.includes(place) ? 40 : 0];
  if (plan === "hold Scotland")
    return scottish || view.landmarks.notEngland.includes(place)
      ? (fortress === "castle" ? 400 : 220) + prize - miles
      : -1;
  if (fortress === "castle" && (plan === "take the castles first" || miles === 0)) return 400 + prize - miles;
  const onTheWay =
    atlas.milesTo(spotAt(place), view.landmarks.capitals.government) <
    atlas.milesTo(force.spot, view.landmarks.capitals.government) + 20;
  if (scottish || (plan !== "dash for London" && view.cause >= WELL_AHEAD)) return -1;
  return plan === "dash for London" ? (onTheWay ? 95 + prize - miles : -1) : MILES.errand + prize - miles;
}

const besiege: Counsel = (council, force) => {
  const { view, atlas, books, nerve } = council;
  const options = view.reports.flatMap(({ inside, spot, points: garrison }) => {
    const place = spot.at;
    const kind = inside && wallsOf(atlas.place(place), view.places[place]);
    const worth = kind ? lure(council, force, place) : -1;
    if (!kind || worth < 0) return [];
    const intent = siegeSystemFor(place, kind, view.siegeSystems) ? ("besiege" as const) : ("storm" as const);
    if (intent === "storm" && points(force.troops) < 5 * garrison) return [];
    if (weight([force], true) < nerve * threatTo(council, spot, MILES.danger)) return [];
    return investRefusal(view, force, place, intent, books) === null ? [{ place, intent, worth }] : [];
  });
  const best = bestBy(options, ({ worth }) => worth);
  return (
    best && {
      place: best.place,
      intent: best.intent,
      stance: "stand",
      why: `${best.place} was worth taking, and within its strength.`,
    }
  );
};

const advance: Counsel = (council, force) => {
  const { view, side, plan, enemies, nerve, atlas } = council;
  const { capitals } = view.landmarks;
  const goal = capitals[enemyOf(side)];
  const stay: Task = { place: placeOf(council, force), stance: "stand", why: "It was too weak to go forward alone." };
  if (side === "jacobite") {
    const winning = view.cause >= council.books.campaign.cause.finalWin && plan !== "dash for London";
    if (plan === "hold Scotland" || winning)
      return { place: capitals.jacobite, stance: "stand", why: `The plan was now to hold ${capitals.jacobite}.` };
    const odds = oddsAt(council, force, spotAt(goal));
    if (odds < nerve && atlas.milesTo(force.spot, goal) < MILES.strike + 20) return stay;
    return points(force.troops) < ARMY ? stay : { place: goal, stance: "stand", why: `The plan was to ${plan}.` };
  }
  const main = bestBy(enemies, (report) => report.points);
  const odds =
    weight(friendsOf(council, force), true) / Math.max(ARMY, main ? threatTo(council, main.spot, MILES.danger) : 0);
  if (odds < nerve && !(isMain(council, force) && main && atlas.between(main.spot, force.spot) > MILES.relief))
    return stay;
  const invader = main && !inScotland(atlas.nearest(main.spot).region);
  const place = main && (invader || view.places[goal]?.holder === side) ? placeBeyond(council, force, main) : goal;
  return {
    place,
    stance: odds >= nerve ? "attack" : "stand",
    why: `The rebels had to be sought out, at ${oddsInWords(odds)} by our reports.`,
  };
};

/** In the order of the rulebook, save that a general looks to his own safety before he looks for work. */
export function taskFor(council: Council, force: Force): Task | null {
  const fit = mayAttack(force, council.view.date);
  const counsels = fit
    ? [coverCapital, relieveSiege, attack, keepClear, pressSiege, concentrate, besiege, advance]
    : [coverCapital, keepClear, pressSiege, concentrate];
  for (const counsel of counsels) {
    const task = counsel(council, force);
    if (task) return fit || task.stance !== "attack" ? task : { ...task, stance: "avoid" };
  }
  return null;
}

/** The `rash` level: at the nearest enemy, whatever the odds. */
export function rashTask(council: Council, force: Force): Task | null {
  const { view, atlas, books, enemies, side } = council;
  if (!mayAttack(force, view.date)) return null;
  const siege = pressSiege(council, force);
  if (siege) return siege;
  const method = ({ spot }: Report): Intent | undefined =>
    (["besiege", "storm"] as const).find((how) => investRefusal(view, force, spot.at, how, books) === null);
  const targets = [
    ...enemies.filter(({ gone }) => !gone),
    ...view.reports.filter((report) => report.inside && method(report)),
  ];
  const nearest = bestBy(targets, ({ spot }) => -atlas.between(spot, force.spot));
  if (!nearest)
    return {
      place: view.landmarks.capitals[enemyOf(side)],
      stance: "attack",
      why: "No enemy was nearer than his capital.",
    };
  const intent = nearest.inside ? method(nearest) : undefined;
  return {
    place: placeBeyond(council, force, nearest),
    intent,
    stance: "attack",
    why: `The nearest enemy was ${nearest.name}.`,
  };
}
