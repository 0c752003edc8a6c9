import { counted, listed, percent } from "../../base/words.ts";
import type { Choice } from "../../engine/game.ts";
import { PIECE_KINDS, PIECE_NAMES } from "../../fight/pieces.ts";
import { chanceInFight } from "../../siege/conduct.ts";
import { formalSiege } from "../../sieges/formal/index.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { CampaignBooks } from "../book.ts";
import { spareUnits } from "../forces.ts";
import type { CampaignView } from "../news/view.ts";
import { type Force, STANCES } from "../state.ts";
import type { OrderAction } from "./actions.ts";
import { orderRefusal, orderWarning, roomInside, siegeAt } from "./order-checks.ts";

type Offer = Choice<OrderAction>;

const STANCE_WORDS = {
  attack: { label: "Attack on sight", note: "It attacks any enemy that it meets." },
  stand: { label: "Stand", note: "It fights if attacked, and otherwise blocks the road." },
  avoid: { label: "Avoid battle", note: "It tries to slip away from any enemy that it meets." },
};

function siegeOpening({ lifted, siegeSystems }: CampaignView, place: string): string {
  if (lifted.includes(place)) return "The siege goes on from the answers already given.";
  const system = siegeSystemNamed(siegeSystems[place] ?? formalSiege.id);
  return system === formalSiege ? "The siege opens with a summons." : `It is played by the rules of “${system.title}”.`;
}

function sallyOffer(view: CampaignView, force: Force, books: CampaignBooks): Offer[] {
  const action = { type: "sally", force: force.id } as const;
  const lines = siegeAt(view, force.spot.at)?.lines;
  if (!lines || orderRefusal(view, action, books) !== null) return [];
  const chance = chanceInFight({ role: "garrison" }, "sally", lines, books);
  return [{ action, label: "Sally", note: `A victory sets the siege back. ${percent(chance)} to win a quick battle.` }];
}

function wallOffers(view: CampaignView, force: Force, books: CampaignBooks): Offer[] {
  const { id, spot, troops } = force;
  const units = spareUnits(troops, Math.min(2, roomInside(view, force, books)));
  const names = troops.units.filter((unit) => units.includes(unit.id)).map(({ name }) => name);
  const part: Offer = {
    action: { type: "garrison", force: id, units },
    label: "Leave a garrison",
    note: listed(names),
  };
  const slighting = `It takes ${counted(books.siege.slightingDays, "day")}, and the place is open from then on.`;
  return [
    { action: { type: "besiege", force: id }, label: `Besiege ${spot.at}`, note: siegeOpening(view, spot.at) },
    {
      action: { type: "summon", force: id },
      label: `Summon ${spot.at}`,
      note: "The garrison may march out on the first terms.",
    },
    { action: { type: "storm", force: id }, label: `Storm ${spot.at}`, note: "Ladders against whole walls." },
    ...sallyOffer(view, force, books),
    { action: { type: "garrison", force: id }, label: `Go within the walls of ${spot.at}` },
    ...(units.length > 0 && units.length < troops.units.length ? [part] : []),
    { action: { type: "slight", force: id }, label: `Slight ${spot.at}`, note: slighting },
  ];
}

function pieceOffers(view: CampaignView, { id: force, troops, spot }: Force): Offer[] {
  return PIECE_KINDS.flatMap((weight): Offer[] => {
    const [own, lying] = [troops[weight] ?? 0, view.places[spot.at]?.[weight] ?? 0];
    const words = (count: number): string => counted(count, PIECE_NAMES[weight]);
    return [
      { action: { type: "leave-pieces", force, [weight]: own }, label: `Leave ${words(own)} here` },
      { action: { type: "spike-pieces", force, [weight]: own }, label: `Spike ${words(own)}` },
      { action: { type: "take-pieces", force, [weight]: lying }, label: `Take up ${words(lying)}` },
    ];
  });
}

/**
 * The legal orders that would change what a force is doing, ready for buttons.
 * `march` and `detach` need more to be said, so they are not listed: build them, and check them with `orderRefusal`.
 */
export function ordersFor(view: CampaignView, force: Force, books: CampaignBooks): Offer[] {
  const { id, order } = force;
  const ports = view.hasShips ? view.map.places.filter(({ port }) => port) : [];
  const offers: Offer[] = [
    {
      action: { type: "hold", force: id },
      label: order.type === "besiege" ? "Lift the siege" : order.type === "sally" ? "Call off the sally" : "Halt",
    },
    ...wallOffers(view, force, books),
    ...view.forces.map(
      (other): Offer => ({ action: { type: "join", force: id, into: other.id }, label: `Join ${other.name}` }),
    ),
    ...STANCES.filter((stance) => stance !== force.stance).map(
      (stance): Offer => ({ action: { type: "stance", force: id, stance }, ...STANCE_WORDS[stance] }),
    ),
    ...pieceOffers(view, force),
    ...ports.map(
      ({ name }): Offer => ({ action: { type: "embark", force: id, to: name }, label: `Embark for ${name}` }),
    ),
  ];
  const isNew = (action: OrderAction): boolean => action.type !== order.type || action.type === "embark";
  return offers
    .filter(({ action }) => isNew(action) && orderRefusal(view, action, books) === null)
    .map((offer) => {
      const note = orderWarning(view, offer.action, books);
      return note ? { ...offer, note } : offer;
    });
}
