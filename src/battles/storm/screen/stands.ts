import { capitalised, counted } from "../../../base/words.ts";
import type { Seat } from "../../../engine/scenario.ts";
import { INCH, offset, rounded } from "../../../table/measure.ts";
import type { Stand } from "../../../web/table/adapter.ts";
import type { Field } from "../geometry/field.ts";
import { coverOf } from "../geometry/shots.ts";
import { loadOf } from "../options/burdens.ts";
import { isAlight } from "../options/ledger.ts";
import { lodgingOf, roomIn } from "../options/masonry.ts";
import { mayEvacuate } from "../rules/buildings.ts";
import { isEngaged, isFortGun, postNamed, unitNamed } from "../rules/storm.ts";
import { isPiece, isShaken, profileOf, saveOf } from "../rules/units.ts";
import { lookOf } from "../sheet.ts";
import type { Unit } from "../state.ts";
import { canAct } from "../turn.ts";

function detailOf(field: Field, unit: Unit): string {
  const post = postNamed(field, unit.post);
  const kind = unit.invalids ? "invalids" : unit.arm === "highland" ? "Highlanders" : unit.arm.replace("-", " ");
  const [load, lodging] = [loadOf(field, unit), lodgingOf(field, unit)];
  const words = [
    isPiece(unit)
      ? kind
      : `${unit.size === "S" ? "small" : "regular"} unit of ${unit.grade === "trained" ? "" : `${unit.grade} `}${kind}`,
    `saves on ${saveOf(unit, field.book)}+`,
    isFortGun(field, unit) && "fixed",
    post ? `in ${post.name}` : coverOf(field, unit) === "rampart" && "under cover",
    unit.sappers && counted(unit.sappers, "sapper"),
    load && `carrying ${load}`,
    lodging && `with room for ${counted(roomIn(field, lodging), "figure")}`,
    mayEvacuate(field, unit) && (post && isAlight(field, post) ? "which is on fire" : "which is about to fall"),
    isEngaged(field, unit) && "in a melee",
  ];
  return capitalised(words.filter(Boolean).join(", "));
}

function tokensOf(field: Field): Stand[] {
  const { commanders } = field.state;
  return commanders.flatMap((commander, at) => {
    const unit = unitNamed(field, commander.with);
    if (!unit) return [];
    const abreast = commanders.slice(0, at).filter((other) => other.with === unit.id).length;
    const { x, y } = offset(unit, unit.width / 2 - (0.2 + 1.1 * abreast) * INCH, -unit.depth / 2 - 0.3 * INCH);
    return {
      id: `commander ${at}`,
      name: capitalised(commander.name),
      side: commander.side,
      figures: "commander",
      x: rounded(x),
      y: rounded(y),
      facing: unit.facing,
      width: INCH,
      depth: INCH,
      fixed: true,
      detail: `Orders on ${commander.rating} or less, with ${unit.name}${commander.done ? ", no more orders this turn" : ""}`,
    };
  });
}

export function standsOf(field: Field, seat: Seat): Stand[] {
  const { state, book } = field;
  const units = state.units
    .filter(({ removed }) => !removed)
    .map(
      (unit): Stand => ({
        ...unit,
        ...lookOf(unit),
        detail: detailOf(field, unit),
        hits: { taken: unit.casualties, limit: profileOf(unit, book).stamina },
        markers: [isShaken(unit, book) && "shaken", unit.disordered && "disordered"].filter((word) => word !== false),
        ready: unit.side === seat && seat === state.active && canAct(field, unit),
      }),
    );
  return [...units, ...tokensOf(field)];
}
