import { counted } from "../../../base/words.ts";
import { dueIn } from "../../../battle/phases.ts";
import type { Stand } from "../../../web/table/adapter.ts";
import type { ClsBooks } from "../book.ts";
import { orderInWords } from "../geometry/orders.ts";
import type { ClsTypes } from "../index.ts";
import { sequence } from "../phases.ts";
import { breakingPoint } from "../rules/effectiveness.ts";
import { claymoresOf, grenadiersOf, musketsOf } from "../rules/figures.ts";
import { FORMATION_WORDS } from "../rules/formations.ts";
import { RETREAT_NAMES } from "../rules/morale.ts";
import { beyondCommand } from "../rules/orders.ts";
import { isClan, isEngaged, traitsOf } from "../rules/units.ts";
import { lookOf } from "../sheet.ts";
import type { ClsView, Unit } from "../state.ts";

function markersOf(unit: Unit, view: ClsView): string[] {
  return [
    unit.retreat && RETREAT_NAMES[unit.retreat.kind],
    unit.deed === "squares" && "forming square",
    unit.silentUntil > 0 && unit.silentUntil >= view.turn && "damaged",
  ].filter((marker) => typeof marker === "string");
}

function detailOf(unit: Unit, view: ClsView, books: ClsBooks): string {
  const order = view.orders[unit.id];
  const told = order ? `. Order: ${orderInWords(order, unit, view, books)}` : "";
  if (unit.troops === "leader") return `Leader${told}`;
  const facts = [
    unit.name !== traitsOf(unit).title && traitsOf(unit).title,
    FORMATION_WORDS[unit.formation],
    counted(unit.figures, "figure"),
    isClan(unit) && counted(musketsOf(unit), "musket"),
    claymoresOf(unit) > 0 && counted(claymoresOf(unit), "claymore"),
    grenadiersOf(unit) > 0 && "with grenadiers",
    unit.temper === "rushing" && "rushing",
    isEngaged(view, unit) && "in melee",
  ];
  return `${facts.filter(Boolean).join(", ")}${told}`;
}

export function standOf(unit: Unit, view: ClsView, books: ClsBooks): Stand {
  const due = unit.side === view.seat && dueIn<ClsTypes>(sequence, view).includes(view.seat);
  return {
    ...unit,
    formation: undefined,
    ...lookOf(unit),
    detail: detailOf(unit, view, books),
    hits:
      unit.strength > 0 ? { taken: unit.strength - unit.figures, limit: breakingPoint(unit, books.cls) } : undefined,
    markers: markersOf(unit, view),
    ready: due && beyondCommand(unit, view) === null,
  };
}
