import { dayAndMonth } from "../../base/calendar.ts";
import { range, sumOf } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { capitalised, counted, noSuch } from "../../base/words.ts";
import { addPieces, PIECE_KINDS, PIECE_NAMES, type Train } from "../../fight/pieces.ts";
import { mustered, pieces, points, pointsOf } from "../../fight/troops.ts";
import { shortfall } from "../../sieges/formal/strength.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { CampaignBooks } from "../book.ts";
import { forcedMarchRefusal, isShaken, strength, wallsOf } from "../forces.ts";
import { commandRefusal } from "../generals/checks.ts";
import { atlasOf } from "../map/atlas.ts";
import { isAt } from "../map/map.ts";
import type { CampaignView, SiegeInView } from "../news/view.ts";
import { enemyOf } from "../sides.ts";
import { siegeSystemFor } from "../sieges/siege-systems.ts";
import type { Force, Report } from "../state.ts";
import type { OrderAction } from "./actions.ts";

// Why an order cannot be given. All of it is judged on the view, so an order may pass here and still come to nothing.

type Of<Type extends OrderAction["type"]> = OrderAction & { type: Type };
type Refusal = string | null;

export function siegeAt(view: CampaignView, place: string): SiegeInView | undefined {
  return view.sieges.find(({ lines }) => lines.place === place);
}

export function isBesieged(view: CampaignView, force: Force): boolean {
  return force.inside && siegeAt(view, force.spot.at) !== undefined;
}

/** What a force's side knows of the enemy garrison of a place. */
export function reportedGarrison(view: CampaignView, force: Force, place: string): Report | undefined {
  return view.reports.find(({ side, inside, spot }) => inside && side === force.side && spot.at === place);
}

export function placeRefusal({ map }: CampaignView, name: string): Refusal {
  if (atlasOf(map).has(name)) return null;
  return noSuch(
    "place",
    name,
    map.places.map((place) => place.name),
  );
}

function attackRefusal({ date }: CampaignView, force: Force): Refusal {
  if (force.paroleEnds !== null)
    return `${capitalised(force.name)} is on parole until ${dayAndMonth(force.paroleEnds)}.`;
  if (!isShaken(force, date)) return null;
  return `${capitalised(force.name)} was beaten, and cannot attack until ${dayAndMonth(sure(force.shakenUntil) + 1)}.`;
}

/** Whether these are walls that can be taken in this way at all. */
function methodRefusal(view: CampaignView, place: string, how: string): Refusal {
  const kind = wallsOf(atlasOf(view.map).place(place), view.places[place]);
  if (!kind) return `${place} has no walls.`;
  if (how === "garrison") return null;
  const formal = siegeSystemFor(place, kind, view.siegeSystems) !== null;
  if (formal === (how === "besiege")) return null;
  return formal ? `${place} can be taken only by a siege.` : `${place} is summoned or stormed, not besieged.`;
}

/** Why a force could not besiege, summon or storm a place if it stood before it today. */
export function investRefusal(
  view: CampaignView,
  force: Force,
  place: string,
  how: "besiege" | "summon" | "storm",
  books: CampaignBooks,
): Refusal {
  const wrong = methodRefusal(view, place, how);
  if (wrong) return wrong;
  const siege = siegeAt(view, place);
  if (siege?.forces.includes(force.id) && !force.inside) return null;
  if (siege) return `${place} is already besieged.`;
  const garrison = reportedGarrison(view, force, place);
  if (!garrison) return `No enemy garrison is known at ${place}.`;
  const unfit = attackRefusal(view, force);
  if (unfit) return unfit;
  const kind = sure(atlasOf(view.map).place(place).fortress);
  const system = siegeSystemFor(place, kind, view.siegeSystems);
  if (system) {
    const units = range(garrison.points).map(
      () => ({ name: "Foot", size: "S", arm: "foot", grade: "trained" }) as const,
    );
    const troops = mustered({ units, light: 0, heavy: 0, commanders: [] }, "reported");
    const believed = { side: enemyOf(view, force.side), name: garrison.name, troops };
    return system.refusal({ place, kind, besieger: force, garrison: believed }, books);
  }
  const last = view.places[place]?.[how === "storm" ? "stormed" : "summoned"] ?? null;
  const again = last === null ? view.date : last + books.campaign.contact.stormDays;
  if (view.date < again) return `You cannot ${how} ${place} again until ${dayAndMonth(again)}.`;
  return shortfall({ place: kind, attacker: points(force.troops), garrison: garrison.points, pieces: 0 }, books.siege);
}

function marchRefusal(
  view: CampaignView,
  force: Force,
  { to, via = [], forced, intent = "hold" }: Of<"march">,
  books: CampaignBooks,
): Refusal {
  for (const name of [...via, to]) if (placeRefusal(view, name)) return placeRefusal(view, name);
  if ([...via, to].every((name) => isAt(force.spot, name))) return `${capitalised(force.name)} is at ${to} already.`;
  const slow = forced ? forcedMarchRefusal(force, view.date, books.campaign) : null;
  return slow ?? (intent === "hold" ? null : methodRefusal(view, to, intent));
}

function unitsRefusal({ troops }: Force, ids: readonly string[]): Refusal {
  const stranger = ids.find((id) => !troops.units.some((unit) => unit.id === id));
  if (stranger !== undefined) return `There is no unit "${stranger}" in this force.`;
  return new Set(ids).size < ids.length ? "A unit is named twice." : null;
}

function piecesRefusal(stock: Train, wanted: Train): Refusal {
  const short = PIECE_KINDS.find((kind) => (wanted[kind] ?? 0) > (stock[kind] ?? 0));
  return short ? `That is more than the ${counted(stock[short] ?? 0, PIECE_NAMES[short])} to be had.` : null;
}

function shareRefusal(force: Force, { units = [], commanders = [], ...train }: Of<"detach" | "garrison">): Refusal {
  const absent = commanders.find((name) => !force.troops.commanders.some((each) => each.name === name));
  if (absent !== undefined) return `There is no commander "${absent}" with this force.`;
  return unitsRefusal(force, units) ?? piecesRefusal(force.troops, train);
}

function detachRefusal(force: Force, action: Of<"detach">): Refusal {
  const whole = action.units.length >= force.troops.units.length;
  return shareRefusal(force, action) ?? (whole ? "A detachment must leave at least one unit behind." : null);
}

function sallyRefusal(view: CampaignView, force: Force): Refusal {
  const siege = force.inside ? siegeAt(view, force.spot.at)?.siege : undefined;
  if (!siege) return "Only a besieged garrison can sally.";
  const days = siegeSystemNamed(siege.system).daysToSally?.(siege);
  if (days === undefined) return "In a formal siege the garrison may sally at the second summons.";
  return (
    attackRefusal(view, force) ?? (days > 0 ? `It cannot sally again until ${dayAndMonth(view.date + days)}.` : null)
  );
}

function paroleRefusal(force: Force, other: Force): Refusal {
  const mixed = (force.paroleEnds === null) !== (other.paroleEnds === null);
  return mixed ? "Troops on parole cannot be mixed with troops that are free to fight." : null;
}

/** Points that the walls where a force stands could still shelter. */
export function roomInside(view: CampaignView, force: Force, books: CampaignBooks): number {
  const { at } = force.spot;
  const kind = wallsOf(atlasOf(view.map).place(at), view.places[at]);
  const within = view.forces.filter((other) => other.inside && other.spot.at === at);
  return kind ? books.campaign.shelter[kind] - strength(within) : 0;
}

function ownWallsRefusal(view: CampaignView, force: Force): Refusal {
  const { at, toward } = force.spot;
  if (toward !== null) return `${capitalised(force.name)} is on the road.`;
  if (siegeAt(view, at)) return `${at} is besieged.`;
  const enemy = view.places[at]?.walls === force.side ? null : `The walls of ${at} are the enemy's.`;
  return methodRefusal(view, at, "garrison") ?? enemy;
}

function garrisonRefusal(
  view: CampaignView,
  force: Force,
  ids: readonly string[] | undefined,
  books: CampaignBooks,
): Refusal {
  if (force.inside) return `${capitalised(force.name)} is within the walls already.`;
  const wrong = ownWallsRefusal(view, force);
  if (wrong) return wrong;
  const entering = sumOf(force.troops.units, (unit) => ((ids?.includes(unit.id) ?? true) ? pointsOf(unit) : 0));
  const room = Math.max(0, roomInside(view, force, books));
  if (entering > room) return `The walls of ${force.spot.at} have room for ${counted(room, "point")}, not ${entering}.`;
  const within = view.forces.find((other) => other.inside && other.spot.at === force.spot.at);
  return within ? paroleRefusal(force, within) : null;
}

function joinRefusal(view: CampaignView, force: Force, into: string, books: CampaignBooks): Refusal {
  const other = view.forces.find(({ id }) => id === into);
  if (!other || other === force) return "Name another of your forces to join.";
  if (!atlasOf(view.map).together(force.spot, other.spot)) return `${capitalised(other.name)} is not here.`;
  const crowded = other.inside ? garrisonRefusal(view, force, undefined, books) : null;
  return forceRefusal(other) ?? crowded ?? paroleRefusal(force, other);
}

function embarkRefusal(view: CampaignView, force: Force, to: string): Refusal {
  if (!view.hasShips) return "Your side has no ships.";
  if (placeRefusal(view, to)) return placeRefusal(view, to);
  if (force.spot.toward !== null) return `${capitalised(force.name)} is on the road.`;
  if (force.spot.at === to) return `${capitalised(force.name)} is at ${to} already.`;
  for (const port of [force.spot.at, to]) {
    if (!atlasOf(view.map).place(port).port) return `${port} is not a port.`;
    const shut = siegeAt(view, port)?.lines.garrison.side === force.side;
    if (view.places[port]?.holder !== force.side || shut) return `${port} is not a friendly port.`;
  }
  const left =
    view.shipping - strength(view.forces.filter((other) => other !== force && other.order.type === "embark"));
  return points(force.troops) > left
    ? `There are ships for only ${counted(Math.max(0, left), "point")} this week.`
    : null;
}

function handlePiecesRefusal(view: CampaignView, force: Force, action: OrderAction & Train): Refusal {
  const { type } = action;
  if (pieces(action) === 0) return "Say how many pieces.";
  if (type === "spike-pieces") return piecesRefusal(force.troops, action);
  const holding = force.spot.toward === null ? view.places[force.spot.at] : undefined;
  if (holding?.holder !== force.side) return "Pieces can be left or taken up only at a place that you hold.";
  return piecesRefusal(type === "take-pieces" ? holding : force.troops, action);
}

/** What an order that divides a besieger, or takes his guns, would do to his siege. */
export function orderWarning(view: CampaignView, action: OrderAction, books: CampaignBooks): string | null {
  const force = view.forces.find(({ id }) => id === action.force);
  const besieging = force?.order.type === "besiege" ? siegeAt(view, force.spot.at) : undefined;
  if (!force || !besieging?.forces.includes(force.id)) return null;
  if (action.type !== "detach" && action.type !== "leave-pieces" && action.type !== "spike-pieces") return null;
  const going = action.type === "detach" ? action.units : [];
  const troops = { ...force.troops, units: force.troops.units.filter(({ id }) => !going.includes(id)) };
  addPieces(troops, action, -1);
  const { siege, lines } = besieging;
  const lack = siegeSystemNamed(siege.system).refusal({ ...lines, besieger: { ...force, troops } }, books);
  return lack && `This would end the siege of ${lines.place}. ${lack}`;
}

/** Why a force takes no orders at all today. */
export function forceRefusal(force: Force): Refusal {
  if (force.voyage) return `${capitalised(force.name)} is at sea.`;
  if (force.passage) return `${capitalised(force.name)} is bound by its terms of surrender, and takes no orders yet.`;
  return force.troops.owed > 0 ? `${capitalised(force.name)} must choose its losses first.` : null;
}

export function orderRefusal(view: CampaignView, action: OrderAction, books: CampaignBooks): Refusal {
  const force = view.forces.find(({ id, side }) => id === action.force && side === view.side);
  if (!force) return `You have no force "${action.force.slice(0, 60)}".`;
  if (!view.morning) return "Orders are given in the morning, once today's business is settled.";
  if (view.pinned.includes(force.id)) return `${capitalised(force.name)} is in a fight which has yet to be settled.`;
  const unfit =
    commandRefusal(view, force, action) ??
    forceRefusal(force) ??
    ("stance" in action && action.stance === "attack" ? attackRefusal(view, force) : null);
  if (unfit) return unfit;
  const leaves = !["hold", "stance", "provisos", "sally", "spike-pieces"].includes(action.type);
  if (leaves && isBesieged(view, force)) return `${capitalised(force.name)} is shut in by the siege.`;
  if (leaves && force.militia) return `${capitalised(force.name)} serves only on its own walls.`;
  switch (action.type) {
    case "hold":
    case "stance":
      return null;
    case "provisos":
      return action.provisos.map(({ to }) => (to === undefined ? null : placeRefusal(view, to))).find(Boolean) ?? null;
    case "march":
      return marchRefusal(view, force, action, books);
    case "besiege":
    case "summon":
    case "storm":
      if (force.spot.toward !== null) return `${capitalised(force.name)} is on the road.`;
      return investRefusal(view, force, force.spot.at, action.type, books);
    case "sally":
      return sallyRefusal(view, force);
    case "slight":
      return ownWallsRefusal(view, force);
    case "detach":
      return detachRefusal(force, action);
    case "join":
      return joinRefusal(view, force, action.into, books);
    case "garrison":
      return shareRefusal(force, action) ?? garrisonRefusal(view, force, action.units, books);
    case "embark":
      return embarkRefusal(view, force, action.to);
    default:
      return handlePiecesRefusal(view, force, action);
  }
}
