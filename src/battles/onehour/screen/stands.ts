import { capitalised, listed } from "../../../base/words.ts";
import { inches, offset, rounded } from "../../../table/measure.ts";
import type { Reach, Stand } from "../../../web/table/adapter.ts";
import { openingsOf } from "../decisions.ts";
import type { Field } from "../geometry/field.ts";
import { bestTarget, targetsOf } from "../geometry/fire.ts";
import { spottingOf } from "../options/holding.ts";
import { visibility } from "../options/weather.ts";
import { isEngaged, marginOf, onTable, opponentsOf, unitNamed } from "../rules/battle.ts";
import { isGuarded } from "../rules/charges.ts";
import { charges, isWeak } from "../rules/kinds.ts";
import { mayDisengage } from "../rules/melee.ts";
import { allowanceOf } from "../rules/movement.ts";
import { volleyProspect } from "../rules/prospects.ts";
import { isFirer } from "../rules/shooting.ts";
import { LOOKS } from "../sheet.ts";
import type { Commander, Unit } from "../state.ts";
import { worksInWords } from "./works-in-words.ts";

function isReady(field: Field, unit: Unit): boolean {
  const { phase, side } = field.state;
  if (unit.side !== side) return false;
  if (phase === "shooting") return targetsOf(field, unit).length > 0;
  if (phase !== "movement" || unit.move === "over") return false;
  return !isEngaged(field, unit) || mayDisengage(field, unit) || openingsOf(field, unit).length > 0;
}

/** What a player would want to know before moving it. */
function situationOf(field: Field, unit: Unit): string {
  if (isEngaged(field, unit)) return `, in melee with ${listed(opponentsOf(field, unit).map(({ name }) => name))}`;
  if (unit.side !== field.state.side || field.state.phase !== "movement") return "";
  if (unit.move === "marched") return ", moved: may still pivot";
  const target = isFirer(unit) ? bestTarget(field, unit) : undefined;
  if (!target || !isFirer(unit)) return "";
  return `. Left where they are, they can fire at ${target.name} (${volleyProspect(field, unit, target).odds})`;
}

function standOf(field: Field, unit: Unit): Stand {
  const kind = [unit.size === "S" && "small", !isWeak(unit.type) && unit.grade, unit.type].filter(Boolean).join(" ");
  const moved = field.state.phase === "movement" && unit.move === "marched";
  const markers = [marginOf(unit) <= 0 && "broken", isGuarded(field, unit) && "guarded", moved && "moved"];
  return {
    ...unit,
    ...LOOKS[unit.type],
    detail: `${capitalised(kind)}${worksInWords(field, unit)}${situationOf(field, unit)}`,
    hits: { taken: unit.hits, limit: unit.limit },
    markers: markers.filter((marker) => marker !== false),
    ready: isReady(field, unit),
  };
}

/** One who has rallied is shown behind his unit, and goes when it does. */
function commanderStand(field: Field, commander: Commander): Stand | [] {
  const { state } = field;
  const rank = commander.rank === "chief" ? "Commander" : "Sub-commander";
  const stand = { ...commander, ...LOOKS.commander };
  if (commander.joined === null) {
    const ready = state.phase === "movement" && commander.side === state.side && !commander.ridden;
    return { ...stand, detail: `${rank}: can rally one unit, once`, ready };
  }
  const unit = unitNamed(field, commander.joined);
  if (!unit) return [];
  const place = state.commanders.filter(({ joined }) => joined === unit.id).indexOf(commander);
  const { x, y } = offset(unit, place * commander.width - unit.width / 2 + commander.width / 2, -unit.depth / 2);
  return { ...stand, x: rounded(x), y: rounded(y), facing: unit.facing, detail: `${rank}, with ${unit.name}` };
}

export function standsOn(field: Field): Stand[] {
  return [
    ...onTable(field).map((unit) => standOf(field, unit)),
    ...field.state.commanders.flatMap((commander) => commanderStand(field, commander)),
  ];
}

export function reachOf(field: Field, stand: Stand): Reach {
  const { book, state, terms, conventions } = field;
  const unit = unitNamed(field, stand.id);
  if (!unit) return stand.ready ? { move: inches(book.move.commander) } : {};
  if (isEngaged(field, unit)) return {};
  const mayMarch = unit.side !== state.side || (state.phase === "movement" && ["none", "pivoted"].includes(unit.move));
  const move = mayMarch ? allowanceOf(field, unit) || undefined : undefined;
  // A charger has no range, and is shown how far it can charge instead.
  const range = isFirer(unit)
    ? book.range[unit.type] + spottingOf(field, unit)
    : charges(unit.type) && unit.move === "none" && move && book.move[unit.type];
  if (!range) return { move };
  const seen = (visibility(terms.weather, state.turn, book) ?? range) + spottingOf(field, unit);
  return {
    move,
    range: inches(Math.min(range, seen)),
    arc: conventions.arc,
    over: unit.type === "mortars" ? "units" : undefined,
  };
}
