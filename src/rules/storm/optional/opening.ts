import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { edgeOf } from "../../../table/faces.ts";
import { INCH } from "../../../table/measure.ts";
import { towerMayFire } from "../../works/escalade.ts";
import { testIfOverborne, wound } from "../breaking.ts";
import { type Field, type Fray, forcesOf, holderOf } from "../field.ts";
import { fire, isAtBridge } from "../firing.ts";
import type { Post } from "../fortress.ts";
import { casualtiesInWords } from "../hits.ts";
import { shotsOf } from "../shots.ts";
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

function fireBattery(fray: Fray, tower: Post): void {
  for (let shots = 0; ; shots++) {
    const atMen = shotsOf(fray, batteryOf(fray, tower)).filter((shot) => !isAtBridge(shot));
    const nearest = bestBy(atMen, ({ range }) => -range);
    if (!towerMayFire(shots, nearest !== undefined, fray.library)) return;
    fire(fray, sure(nearest));
  }
}

function burn(fray: Fray, unit: Unit): void {
  const { burning } = fray.book.options;
  const words = `The fire costs ${unit.name} ${casualtiesInWords(burning)}.`;
  fray.tell(`${words}${wound(fray, unit, burning)}`, { rule: "works.storm-calibre", about: [unit.id] });
  testIfOverborne(fray, unit, unit);
}

/** What the options do as a side's turn opens. */
export function openWithOptions(fray: Fray): void {
  const { state, site } = fray;
  const { fires } = ledgerOf(fray);
  for (const unit of fires.length > 0 ? forcesOf(fray, state.active) : []) {
    if (unit.post !== null && fires.includes(unit.post)) burn(fray, unit);
  }
  if (state.active === site.garrison) for (const tower of armedTowers(fray)) fireBattery(fray, tower);
}
