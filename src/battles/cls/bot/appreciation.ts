import { sumOf } from "../../../base/numbers.ts";
import { faceCharged } from "../../../table/faces.ts";
import { within } from "../../../table/rect.ts";
import type { ClsBooks } from "../book.ts";
import { chargeChance } from "../geometry/forecast.ts";
import { breakingPoint } from "../rules/effectiveness.ts";
import { musketsOf } from "../rules/figures.ts";
import { rateOf } from "../rules/movement.ts";
import { measured } from "../rules/scale.ts";
import { enemiesOf, isBody, isClan, isEngaged, mustRally, traitsOf } from "../rules/units.ts";
import { brokenShare } from "../rules/victory.ts";
import type { ClsView, Unit } from "../state.ts";

const REHEARSALS = 24;

export interface Appreciation {
  readonly view: ClsView;
  readonly books: ClsBooks;
  readonly enemies: readonly Unit[];
  readonly horse: readonly Unit[];
  /** The enemy's horse that is free to charge, and how far it could come in two moves. */
  readonly menaces: readonly { readonly enemy: Unit; readonly reach: number }[];
  /** Whether the army must go to the enemy, rather than wait for him. */
  readonly attacking: boolean;
  /** Rehearses each charge, the enemy's too, with the real rules, and picks targets by their exact odds. */
  readonly looksAhead: boolean;
}

export function isFree(enemy: Unit, view: ClsView): boolean {
  return enemy.formation === "line" && !mustRally(enemy) && !isEngaged(view, enemy);
}

export function appreciate(view: ClsView, books: ClsBooks, looksAhead: boolean): Appreciation {
  const own = view.units.filter((unit) => unit.side === view.seat && isBody(unit));
  const enemies = enemiesOf(view, view.seat);
  const swords = sumOf(own.filter(isClan), (unit) => unit.figures) > sumOf(own, (unit) => unit.figures) / 3;
  const lead = brokenShare(view, enemies[0]?.side ?? view.seat) - brokenShare(view, view.seat);
  const pressed = (): boolean => own.some((unit) => enemies.some((enemy) => within(unit, enemy, measured(6, view))));
  const late = view.turn > view.turns / 2 && lead < 2 * books.cls.victory.margin;
  const awaited = (): boolean => enemies.some(isClan) && (view.turn <= view.turns / 3 || pressed());
  const horse = enemies.filter((enemy) => traitsOf(enemy).arm === "horse");
  const menaces = horse
    .filter((enemy) => isFree(enemy, view))
    .map((enemy) => ({
      enemy,
      reach: rateOf(enemy, "line", view, books.cls) + rateOf(enemy, "charge", view, books.cls),
    }));
  return { view, books, enemies, horse, menaces, looksAhead, attacking: swords || late || !awaited() };
}

export function staminaOf(unit: Unit, { books }: Appreciation): number {
  const toughness = traitsOf(unit).arm === "horse" ? 2 : traitsOf(unit).highland ? 1.3 : 1;
  return toughness * (breakingPoint(unit, books.cls) - (unit.strength - unit.figures));
}

/** A drilled officer's rule of thumb for the chance of a charge. */
function guessChance(unit: Unit, target: Unit, plan: Appreciation): number {
  if (mustRally(target)) return 0.8;
  const horse = traitsOf(unit).arm === "horse";
  if (horse && target.formation === "square") return 0;
  const front = faceCharged(unit, target) === "front";
  const volley = !front ? 0 : traitsOf(target).fire === "volley" ? target.figures / 5 : musketsOf(target) / 5;
  const dash = (horse ? 2 : traitsOf(unit).highland ? 1.6 : 1) * (front ? 1 : 2.5);
  const own = Math.max(0, staminaOf(unit, plan) - volley * (horse ? 2 : 1)) * dash;
  return own / (own + staminaOf(target, plan));
}

export function chanceOf(charger: Unit, target: Unit, plan: Appreciation): number {
  const { view, books, looksAhead } = plan;
  return looksAhead ? chargeChance(charger, target, view, books, REHEARSALS) : guessChance(charger, target, plan);
}
