import { sure } from "../../../base/rule-error.ts";
import { towerMayFire } from "../../../works/escalade.ts";
import { testIfOverborne, wound } from "../rules/break-tests.ts";
import { fire } from "../rules/firing.ts";
import { casualtiesInWords } from "../rules/shooting.ts";
import { type Fighter, forcesOf, holderOf, type Storm, type StormInPlay } from "../rules/storm.ts";
import type { PostFacts } from "../rules/works.ts";
import { ledgerOf } from "./ledger.ts";

/** The towers of the circuit whose batteries the garrison can still serve. */
export function armedTowers<P extends PostFacts>(storm: Storm & { fortress: { posts: readonly P[] } }): P[] {
  if (storm.book.options.escalade === "off") return [];
  const isLost = (post: PostFacts): boolean =>
    (holderOf(storm, post)?.side ?? storm.site.garrison) !== storm.site.garrison;
  const posts: readonly P[] = storm.fortress.posts;
  return posts.filter((post) => post.kind === "tower" && post.inCircuit && !isLost(post));
}

function fireBattery(storm: StormInPlay, tower: PostFacts): void {
  for (let shots = 0; ; shots++) {
    const nearest = storm.table.batteryShot(tower);
    if (!towerMayFire(shots, nearest !== undefined, storm.library)) return;
    fire(storm, sure(nearest));
  }
}

function burn(storm: StormInPlay, unit: Fighter): void {
  const { burning } = storm.book.options;
  const words = `The fire costs ${unit.name} ${casualtiesInWords(burning)}.`;
  storm.tell(`${words}${wound(storm, unit, burning)}`, { rule: "works.storm-calibre", about: [unit.id] });
  testIfOverborne(storm, unit, unit);
}

/** What the options do as a side's turn opens. */
export function openWithOptions(storm: StormInPlay): void {
  const { state, site } = storm;
  const { fires } = ledgerOf(storm);
  for (const unit of fires.length > 0 ? forcesOf(storm, state.active) : []) {
    if (unit.post !== null && fires.includes(unit.post)) burn(storm, unit);
  }
  if (state.active === site.garrison) for (const tower of armedTowers(storm)) fireBattery(storm, tower);
}
