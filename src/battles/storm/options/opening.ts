import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { edgeOf } from "../../../table/faces.ts";
import { INCH } from "../../../table/measure.ts";
import { towerMayFire } from "../../../works/escalade.ts";
import { testIfOverborne, wound } from "../rules/breaking.ts";
import { type Field, type FieldInPlay, forcesOf, holderOf } from "../rules/field.ts";
import { fire, isAtBridge } from "../rules/firing.ts";
import type { Post } from "../rules/fortress.ts";
import { casualtiesInWords } from "../rules/hits.ts";
import { shotsOf } from "../rules/shots.ts";
import type { Unit } from "../state.ts";
import { ledgerOf } from "./ledger.ts";

/** The towers of the circuit whose batteries the garrison can still serve. */
export function armedTowers(field: Field): Post[] {
  if (field.book.options.escalade === "off") return [];
  const isLost = (post: Post): boolean => (holderOf(field, post)?.side ?? field.site.garrison) !== field.site.garrison;
  return field.fortress.posts.filter((post) => post.kind === "tower" && post.inCircuit && !isLost(post));
}

/** A battery is no unit, but fires as a light gun would from the tower's outer face. */
export function batteryOf({ site }: Field, tower: Post): Unit {
  const { x, y, facing } = edgeOf(tower, tower.faces[0] ?? "front");
  return {
    ...{ id: tower.id, name: `${tower.name}'s battery`, side: site.garrison, fixed: true },
    ...{ x, y, facing, width: INCH, depth: INCH / 10, post: null },
    ...{ arm: "light-gun", size: "S", grade: "trained", casualties: 0, disordered: false, removed: false },
    ...{ moved: false, fired: [], gaveClosingFire: false, wayIn: null },
  };
}

function fireBattery(field: FieldInPlay, tower: Post): void {
  for (let shots = 0; ; shots++) {
    const atMen = shotsOf(field, batteryOf(field, tower)).filter((shot) => !isAtBridge(shot));
    const nearest = bestBy(atMen, ({ range }) => -range);
    if (!towerMayFire(shots, nearest !== undefined, field.library)) return;
    fire(field, sure(nearest));
  }
}

function burn(field: FieldInPlay, unit: Unit): void {
  const { burning } = field.book.options;
  const words = `The fire costs ${unit.name} ${casualtiesInWords(burning)}.`;
  field.tell(`${words}${wound(field, unit, burning)}`, { rule: "works.storm-calibre", about: [unit.id] });
  testIfOverborne(field, unit, unit);
}

/** What the options do as a side's turn opens. */
export function openWithOptions(field: FieldInPlay): void {
  const { state, site } = field;
  const { fires } = ledgerOf(field);
  for (const unit of fires.length > 0 ? forcesOf(field, state.active) : []) {
    if (unit.post !== null && fires.includes(unit.post)) burn(field, unit);
  }
  if (state.active === site.garrison) for (const tower of armedTowers(field)) fireBattery(field, tower);
}
