import type { Random } from "../../dice/seeded.ts";
import { playingSeats } from "../../engine/scenario.ts";
import { cheapestLosses } from "../../fight/losses.ts";
import { type Train, trainOf } from "../../fight/pieces.ts";
import type { CampaignBooks } from "../book.ts";
import { businessOf } from "../decisions.ts";
import { postRefusal } from "../generals/checks.ts";
import { atlasOf } from "../map/atlas.ts";
import type { CampaignView } from "../news/view.ts";
import { type Force, INTENTS, STANCES } from "../state.ts";
import type { CampaignAction, OrderAction } from "./actions.ts";
import { orderRefusal } from "./order-checks.ts";

/** Orders are drawn blind and the illegal ones thrown back, so the rare kinds need many tries to turn up. */
const TRIES = 12;
const NEARBY_MILES = 70;

function someOrder(view: CampaignView, force: Force, random: Random): OrderAction {
  const { id, troops, spot } = force;
  const coin = (): boolean => random.between(0, 1) === 1;
  const anywhere = (): string => random.pick(view.map.places).name;
  const some = (): string[] => [...new Set([random.pick(troops.units).id, random.pick(troops.units).id])];
  const guns = (): Train => trainOf((kind) => random.between(0, Math.min(2, troops[kind] ?? 0)));
  const near = (): string => random.pick(atlasOf(view.map).within(spot.at, NEARBY_MILES));
  const enemy = (): string => (view.reports.length > 0 ? random.pick(view.reports).spot.at : near());
  const stance = random.pick(STANCES);
  return random.pick<() => OrderAction>([
    () => ({ type: "march", force: id, to: near(), stance, forced: coin() && coin() }),
    () => ({ type: "march", force: id, to: enemy(), intent: random.pick(INTENTS), via: coin() ? [] : [near()] }),
    () => ({ type: "hold", force: id, stance }),
    () => ({ type: "besiege", force: id }),
    () => ({ type: random.pick(["summon", "storm", "slight"] as const), force: id }),
    () => ({ type: "sally", force: id }),
    () => ({ type: "stance", force: id, stance }),
    () => ({
      type: "provisos",
      force: id,
      provisos: [{ miles: NEARBY_MILES, with: coin() ? "more" : "fewer", points: 5, to: near(), stance }],
    }),
    () => ({
      type: "detach",
      force: id,
      units: some(),
      ...(coin() && guns()),
      commanders: troops.commanders.filter(coin).map(({ name }) => name),
    }),
    () => ({ type: "join", force: id, into: random.pick(view.forces.filter((other) => other.spot.at === spot.at)).id }),
    () => ({ type: "garrison", force: id, ...(coin() && { units: some(), ...guns() }) }),
    () => ({ type: "embark", force: id, to: anywhere() }),
    () => ({ type: random.pick(["leave-pieces", "spike-pieces", "take-pieces"] as const), force: id, ...guns() }),
  ])();
}

export function anyAction(view: CampaignView, books: CampaignBooks, random: Random): CampaignAction {
  const business = businessOf(view);
  if (business.kind === "losses")
    return { type: "lose", force: business.force.id, units: cheapestLosses(business.force.troops) };
  if (business.kind === "fight")
    return {
      type: business.fight.result ? "defer" : random.pick(["quick-battle", "defer"] as const),
      fight: business.fight.id,
    };
  if (business.kind === "decision") {
    const { id, options } = business.decision;
    return random.between(1, 10) > 1
      ? { type: "answer", decision: id, option: random.pick(options).id }
      : { type: "advance" };
  }
  if (view.generals && random.between(1, 40) === 1) {
    const letter = {
      type: "letter",
      to: random.pick(playingSeats(view)),
      text: "Come soon.",
      map: true,
      copies: random.pick([1, 2] as const),
    } as const;
    if (postRefusal(view, letter) === null) return letter;
  }
  const ordering = view.forces.length > 0 && random.between(1, 3) === 1;
  for (let tries = 0; ordering && tries < TRIES; tries++) {
    const order = someOrder(view, random.pick(view.forces), random);
    if (orderRefusal(view, order, books) === null) return order;
  }
  return { type: random.between(1, 10) > 1 ? "advance" : "wait" };
}
