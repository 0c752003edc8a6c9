import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { pound } from "../../../works/calibre.ts";
import { shootPalisade } from "../../../works/palisade.ts";
import { hitStructure } from "../../../works/structures.ts";
import type { Shot } from "../rules/aiming.ts";
import { destroy, testIfOverborne, wound } from "../rules/break-tests.ts";
import type { Effect } from "../rules/firing.ts";
import { casualtiesInWords, throwToHit } from "../rules/shooting.ts";
import { holderOf, postNamed, ruin, type Storm, type StormInPlay } from "../rules/storm.ts";
import { they } from "../rules/units.ts";
import { isBridge, isCurtain, type PostFacts, type Structure } from "../rules/works.ts";
import type { Build } from "./book.ts";
import { menOf } from "./burdens.ts";
import { battersGates, endTry, givesWay } from "./doors.ts";
import { isAlight, openLedger } from "./ledger.ts";
import { buildOf } from "./masonry.ts";

// Guns against works, under the library's rules.

const HARMLESS = { casualties: 0, disorders: false };

/** The clause of the option that a shot is thrown by, or null if none has replaced the usual rule. */
export function clauseFor(storm: Storm, { mark }: Shot): string | null {
  if (mark.at === "module")
    return buildOf(storm, mark.work) ? `works.storm-${storm.book.options.structureDamage}` : null;
  if (mark.at !== "gate") return null;
  if (mark.work.kind === "palisade") return "works.storm-palisades";
  if (isBridge(mark.work)) return "works.storm-hits";
  return battersGates(storm) ? "works.storm-battering" : null;
}

function hitsOnStructure({ book }: Storm, shot: Shot, dice: Dice): number {
  const easier = modifiers({ by: book.building.easier, why: "easier at a building" });
  return throwToHit("storm.bombard", shot.dice, shot, easier, dice, book).hits;
}

function onMasonry(storm: Storm, shot: Shot, build: Build, earlier: number, dice: Dice): Effect {
  const { book, library } = storm;
  const { firer, mark } = shot;
  const { structureDamage, pounds, figures } = book.options;
  const hits = hitsOnStructure(storm, shot, dice);
  if (structureDamage === "calibre") {
    const calibre = firer.arm === "mortar" || firer.arm === "light-gun" ? pounds[firer.arm] : pounds.gun;
    const pounding = { structure: build.calibre, pounds: calibre, hits, damage: earlier };
    const { damage, destroyed, fire, gap } = pound(pounding, dice, library);
    return { ...HARMLESS, damage, ruined: destroyed, fire, gap };
  }
  const occupants = mark.at === "module" && mark.unit ? menOf(storm, mark.unit) : 0;
  const { destroyed, killed, gap } = hitStructure({ structure: build.hits, hits, occupants, earlier }, library);
  const casualties = Math.floor((earlier + killed) / figures.casualty) - Math.floor(earlier / figures.casualty);
  return { casualties, disorders: false, damage: earlier + hits, ruined: destroyed, gap };
}

/** §works.storm-hits The effect of a shot that an option governs, or null for any other. It changes nothing. */
export function optionalEffect(storm: Storm, shot: Shot, dice: Dice): Effect | null {
  const { mark, firer } = shot;
  if (mark.at === "unit" || !clauseFor(storm, shot)) return null;
  const earlier = storm.state.damage[mark.work.id] ?? 0;
  const build = mark.at === "module" && buildOf(storm, mark.work);
  if (build) return onMasonry(storm, shot, build, earlier, dice);
  if (isBridge(mark.work)) {
    const hits = hitsOnStructure(storm, shot, dice);
    const { destroyed } = hitStructure({ structure: mark.work.kind, hits, occupants: 0, earlier }, storm.library);
    return { ...HARMLESS, damage: earlier + hits, ruined: destroyed };
  }
  if (mark.work.kind === "palisade") {
    const { destroyed, marks } = shootPalisade(firer.arm === "mortar" ? "mortar" : "gun", earlier, dice, storm.library);
    return { ...HARMLESS, damage: marks, ruined: destroyed };
  }
  const ruined = givesWay(storm, firer, mark.work, dice);
  return { ...HARMLESS, damage: Number(ruined), ruined };
}

/** What else the odds of such a shot depend on. */
export function optionalKey(storm: Storm, shot: Shot): string {
  const { firer, mark, fenders } = shot;
  if (!clauseFor(storm, shot)) return fenders ? " fenders" : "";
  return ` ${fenders} ${firer.arm} ${firer.sappers} ${mark.at === "module" && mark.unit && menOf(storm, mark.unit)}`;
}

function breach(storm: StormInPlay, post: PostFacts, gap: number, rule: string): void {
  const holder = holderOf(storm, post);
  const hasRoom = storm.table.openGap(post, gap);
  storm.state.damage[post.id] = 0;
  if (holder && !hasRoom) destroy(storm, holder, `With nowhere to go, ${they(holder, "are")} lost.`, rule);
  else if (holder && !postNamed(storm, post.id)) holder.post = null;
}

function fell(storm: StormInPlay, section: Structure, rule: string): void {
  const { collapse } = storm.book.options;
  ruin(storm, section, "gunfire");
  for (const unit of storm.table.unitsWithin(section, storm.library.palisade.collapse)) {
    const words = `The falling timber costs ${unit.name} ${casualtiesInWords(collapse)}.`;
    storm.tell(`${words}${wound(storm, unit, collapse)}`, { rule, about: [unit.id] });
    testIfOverborne(storm, unit, section);
  }
}

/** Carries out what only the options do to a work. True if there is no more to be said of the shot. */
export function optionalOutcome(storm: StormInPlay, shot: Shot, { ruined, gap = 0 }: Effect, opening: string): boolean {
  const { mark, firer } = shot;
  const rule = clauseFor(storm, shot);
  if (!rule || mark.at === "unit") return false;
  if (mark.work.kind === "gate" && !ruined) storm.state.misfires.push(mark.work.id);
  const telling = { rule, about: [firer.id, mark.work.id], weight: "major" } as const;
  if (mark.at === "gate" && mark.door) endTry(storm, firer, mark.work, ruined, opening);
  else if (ruined && isBridge(mark.work)) {
    storm.tell(`${opening}, which comes down.`, telling);
    ruin(storm, mark.work, "gunfire");
    for (const unit of storm.table.unitsOn(mark.work)) destroy(storm, unit, `${they(unit, "are")} lost with it.`, rule);
  } else if (ruined && mark.work.kind === "palisade") {
    storm.tell(`${opening}, and the section falls.`, telling);
    fell(storm, mark.work, rule);
  } else if (gap > 0 && mark.at === "module" && isCurtain(mark.work)) {
    storm.tell(`${opening}, and a gap of ${counted(gap, "inch", "inches")} opens.`, telling);
    breach(storm, mark.work, gap, rule);
  } else return false;
  return true;
}

/** §works.storm-calibre */
export function setAlight(storm: StormInPlay, work: Structure): void {
  if (isAlight(storm, work)) return;
  openLedger(storm).fires.push(work.id);
  storm.tell(`Fire breaks out in ${work.name}.`, { rule: "works.storm-calibre", about: [work.id], weight: "major" });
}
