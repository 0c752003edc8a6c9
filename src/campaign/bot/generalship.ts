import { bestBy } from "../../base/numbers.ts";
import { capitalised } from "../../base/words.ts";
import { points } from "../../fight/troops.ts";
import { mayAttack, strength } from "../forces.ts";
import { routeFor } from "../map/itinerary.ts";
import { type Spot, spotAt } from "../map/map.ts";
import { investRefusal } from "../orders/order-checks.ts";
import { enemyOf, refugeOf } from "../sides.ts";
import type { Force, Intent, Report, Stance } from "../state.ts";
import { ARMY, type Council, type Counsel, isMain, MILES, type Task, threatTo, weight } from "./appraisal.ts";
import { conquer, cover } from "./conquest.ts";
import { isOvermatched, prospectOfAttack } from "./prospects.ts";
import { besiege, errand, pressSiege } from "./siegecraft.ts";
import { keepsToItsMarch, perilOn } from "./staffwork.ts";

/** A guarded side never supposes the enemy's main army to be weaker than this, unless it has seen it. */
const INVADERS = 16;
/** Points that stay in a guarded side's capital while there is any threat to it. */
const CAPITAL_GUARD = 8;

function atOnce(place: string, stance: Stance, why: string): Task {
  return { place, stance, why, pressing: true, haste: true };
}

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

/** An army that finds itself in the region of a capital that would win the war goes for it, whatever the plan. */
function isInSightOfThePrize({ guarded, atlas, enemyCapital }: Council, { spot, troops }: Force): boolean {
  return !guarded && points(troops) >= ARMY && atlas.nearest(spot).region === atlas.place(enemyCapital).region;
}

const coverCapital: Counsel = (council, force) => {
  const { view, side, atlas, armies, plan, guarded, capital } = council;
  // A capital whose loss decides nothing is one place among the rest.
  if (!guarded && council.lead === null && council.worth(capital, enemyOf(view, side)) === 0) return null;
  const home = spotAt(capital);
  const away = atlas.milesTo(force.spot, capital);
  const miles = guarded ? MILES.guardedCapital : council.habits.capital;
  const threat = threatTo(council, home, miles);
  const task: Task = { place: capital, stance: "stand", why: `${capital} had to be covered.`, pressing: true };
  if (guarded) {
    if (threat === 0) return null;
    const nearer = armies.filter((other) => other !== force && atlas.milesTo(other.spot, capital) < away);
    const guard =
      force.troops.commanders.length === 0 && atlas.nearest(force.spot).region === atlas.place(capital).region;
    if (guard && strength(nearer) < CAPITAL_GUARD) return task;
    if (weight(nearer, false) >= threat * council.habits.cover) return null;
    const prey = council.enemies.some(
      (report) =>
        atlas.between(report.spot, force.spot) <= council.habits.strike &&
        prospectOfAttack(council, force, report.spot).good,
    );
    return prey ? null : task;
  }
  const lost = view.places[capital]?.holder !== side;
  const bound = plan === "dash for the capital" && !council.isHomeland(placeOf(council, force));
  // A raid on the town is not worth a siege: it can be turned out afterwards.
  const besieging = force.order.type === "besiege";
  const felt = besieging ? threatTo(council, home, MILES.gates) : threat;
  const grave = felt * 2 >= points(force.troops) || (lost && !besieging);
  if (!grave || away > MILES.recall || bound || !isMain(council, force)) return null;
  if (!lost && attack(council, force)) return null;
  const { good } = prospectOfAttack(council, force, home, { miles, nerve: lost ? undefined : 0.8 });
  if (good) return { ...task, stance: "attack" };
  return lost || isOvermatched(council, force, home, miles) ? null : task;
};

/** A week in the enemy's capital wins the war, so nothing draws a force out of it. */
const holdThePrize: Counsel = ({ view, side, atlas, enemyCapital: place, occupiers }, force) => {
  const near = view.places[place]?.holder === side && atlas.milesTo(force.spot, place) <= MILES.gates;
  const able = points(force.troops) >= occupiers;
  return near && able ? atOnce(place, "stand", `${place} had only to be held.`) : null;
};

const relieveSiege: Counsel = (council, force) => {
  const { view, side, atlas } = council;
  for (const { lines } of view.sieges) {
    if (lines.garrison.side !== side || atlas.milesTo(force.spot, lines.place) > MILES.relief) continue;
    const { place } = lines;
    const sortie = view.forces.filter(({ inside, spot }) => inside && spot.at === place);
    const least = points(lines.besieger.troops);
    const { good, words } = prospectOfAttack(council, force, spotAt(place), { sortie, least });
    if (good) return atOnce(place, "attack", `${place} could be relieved ${words}.`);
  }
  return null;
};

const attack: Counsel = (council, force) => {
  const { enemies, atlas, view, guarded, plan, capital } = council;
  const besieging = force.order.type === "besiege";
  const leash = !guarded && plan === "hold the homeland" ? MILES.relief : Number.POSITIVE_INFINITY;
  const prey = enemies.filter(
    (report) =>
      !report.gone &&
      view.date - report.date <= 4 &&
      atlas.milesTo(report.spot, capital) <= leash &&
      report.points * council.habits.prey >= points(force.troops) &&
      atlas.between(report.spot, force.spot) <= (besieging ? 0 : council.habits.strike) &&
      prospectOfAttack(council, force, report.spot).good,
  );
  const best = bestBy(prey, (report) => report.points);
  if (!best) return null;
  const { words } = prospectOfAttack(council, force, best.spot);
  const why = `${capitalised(best.name)} could be attacked ${words}, by our reports.`;
  return atOnce(placeBeyond(council, force, best), "attack", why);
};

const keepClear: Counsel = (council, force) => {
  const { view, side, armies, atlas, books } = council;
  if (!isOvermatched(council, force, force.spot, council.habits.danger)) return null;
  const danger = threatTo(council, force.spot, council.habits.danger);
  const safe = (to: string): boolean =>
    threatTo(council, spotAt(to), council.habits.danger) < danger / 2 &&
    !perilOn(council, force, routeFor(view, force, { to }, books).route);
  const flight = (to: string): Task => atOnce(to, "avoid", `Some ${danger} points of the enemy were too near.`);
  const bound = force.order.type === "march" && force.stance === "avoid" ? force.order.route.at(-1) : undefined;
  if (bound !== undefined && safe(bound)) return flight(bound);
  const friend = armies.find(
    (other) =>
      points(other.troops) > points(force.troops) &&
      atlas.between(other.spot, force.spot) <= MILES.errand &&
      safe(placeOf(council, other)),
  );
  if (friend) return flight(placeOf(council, friend));
  const havens = atlas.within(placeOf(council, force), MILES.flight).filter((to) => view.places[to]?.holder === side);
  const refuge = refugeOf(view, side);
  const homewards = (to: string): number => atlas.milesTo(spotAt(to), refuge);
  const place = havens.sort((a, b) => homewards(a) - homewards(b)).find(safe);
  // With every road barred, it lies still and trusts to slipping away.
  return place === undefined ? { ...flight(placeOf(council, force)), pressing: false } : flight(place);
};

const concentrate: Counsel = (council, force) => {
  const { armies, atlas, guarded, capital: home } = council;
  const capital = spotAt(home);
  const fieldArmies = armies.filter((other) => !guarded || other.troops.commanders.length > 0);
  const main = fieldArmies[0];
  if (!main || main === force || isInSightOfThePrize(council, force)) return null;
  const apart = atlas.between(main.spot, force.spot);
  // An army that is nearer the enemy than its main body waits to be joined.
  const ahead =
    guarded && points(force.troops) >= ARMY && atlas.between(force.spot, capital) > atlas.between(main.spot, capital);
  if (ahead && threatTo(council, capital, MILES.guardedCapital) === 0) return null;
  if (!guarded && apart > MILES.recall)
    return { place: home, stance: "stand", why: "The army was too far off to join." };
  // An army that has gone into the hills after a fort will be back.
  if (main.order.type === "march" && main.order.intent === "storm" && !guarded && apart > council.habits.danger)
    return { place: home, stance: "stand", why: `${home} needed a guard while the army was away.` };
  const road = main.order.type === "march" ? main.order.route : [];
  const quiet = road.filter(
    (place) =>
      apart < council.habits.danger || threatTo(council, spotAt(place), council.habits.danger) < points(force.troops),
  );
  const place =
    bestBy(quiet, (each) => -atlas.milesTo(force.spot, each) - atlas.milesTo(main.spot, each) / 2) ??
    placeOf(council, main);
  const haste = threatTo(council, main.spot, council.habits.strike) * 2 >= points(main.troops);
  const stance = points(force.troops) < ARMY ? "avoid" : "stand";
  return { place, stance, haste, why: `It was wanted with ${main.name}.` };
};

const advance: Counsel = (council, force) => {
  const { view, side, plan, enemies, atlas, guarded, capital, enemyCapital: goal, lead } = council;
  const stay: Task = { place: placeOf(council, force), stance: "stand", why: "It was too weak to go forward alone." };
  if (!guarded) {
    const winning = lead !== null && lead >= 0 && plan !== "dash for the capital";
    if ((plan === "hold the homeland" || winning) && !isInSightOfThePrize(council, force))
      return { place: capital, stance: "stand", why: `The plan was now to hold ${capital}.` };
    const close = atlas.milesTo(force.spot, goal) < MILES.approach;
    if (close && !prospectOfAttack(council, force, spotAt(goal)).good) return stay;
    return points(force.troops) < ARMY
      ? stay
      : { place: goal, stance: "stand", why: `The road to ${goal} was the road to victory.` };
  }
  const main = bestBy(enemies, (report) => report.points);
  const venture = {
    miles: council.habits.danger,
    least: main?.source === "seen" && main.points >= ARMY ? ARMY : INVADERS,
  };
  const { good, words } = prospectOfAttack(council, force, main?.spot ?? spotAt(goal), venture);
  const invader = main && !council.isHomeland(placeOf(council, main));
  const place = main && (invader || view.places[goal]?.holder === side) ? placeBeyond(council, force, main) : goal;
  if (good) return { place, stance: "attack", why: `The enemy had to be sought out, ${words} by our reports.` };
  // Too weak to fight, it goes as far as it can without being sprung upon, and waits there to be joined.
  const { route } = routeFor(view, force, { to: place }, council.books);
  const post = route.findLast((each) => atlas.milesTo(spotAt(each), place) >= MILES.aloof);
  return post === undefined || !isMain(council, force)
    ? stay
    : { ...stay, place: post, why: `It was to gather strength at ${post}.` };
};

const DEFENSIVE = [holdThePrize, coverCapital, keepClear];
const URGENT = [holdThePrize, coverCapital, relieveSiege, attack, keepClear];
const REGROUPING = [pressSiege, concentrate];
const FOR_A_TRACK = [pressSiege, errand, concentrate, besiege, advance];
const FOR_PLACES = [pressSiege, errand, concentrate, conquer, cover, advance];

function firstOf(counsels: readonly Counsel[], council: Council, force: Force): Task | null {
  for (const counsel of counsels) {
    const task = counsel(council, force);
    if (task) return task;
  }
  return null;
}

/**
 * §campaign.opponent
 * In the order of the rulebook, save that a general looks to his own safety before he looks for work.
 */
export function taskFor(council: Council, force: Force): Task | null {
  const { view, lead, guarded } = council;
  const fit = mayAttack(force, view.date);
  const work = !fit ? REGROUPING : view.tracks.length > 0 && (lead !== null || guarded) ? FOR_A_TRACK : FOR_PLACES;
  const task =
    firstOf(fit ? URGENT : DEFENSIVE, council, force) ??
    (keepsToItsMarch(council, force) ? null : firstOf(work, council, force));
  return !fit && task?.stance === "attack" ? { ...task, stance: "avoid" } : task;
}

/** The `rash` level: at the nearest enemy, whatever the odds. */
export function rashTask(council: Council, force: Force): Task | null {
  const { view, atlas, books, enemies } = council;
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
      place: council.enemyCapital,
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
