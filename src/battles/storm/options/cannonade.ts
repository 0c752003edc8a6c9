import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { INCH, inches } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import { pound } from "../../../works/calibre.ts";
import { shootPalisade } from "../../../works/palisade.ts";
import { hitStructure } from "../../../works/structures.ts";
import { destroy, testIfOverborne, wound } from "../rules/breaking.ts";
import { type Field, type FieldInPlay, holderOf, postNamed, ruin } from "../rules/field.ts";
import type { Effect } from "../rules/firing.ts";
import { seatOn, standAt, wayDown } from "../rules/footing.ts";
import { fortressOf, type Post } from "../rules/fortress.ts";
import { casualtiesInWords, throwToHit } from "../rules/hits.ts";
import type { Shot } from "../rules/shots.ts";
import { they } from "../rules/troops.ts";
import { isBridge, isCurtain, type Work } from "../rules/works.ts";
import type { Build } from "./book.ts";
import { unitsOn } from "./bridges.ts";
import { menOf } from "./burdens.ts";
import { battersGates, endTry, givesWay } from "./doors.ts";
import { isAlight, openLedger } from "./ledger.ts";
import { buildOf } from "./masonry.ts";

// Guns against works, under the library's rules.

const HARMLESS = { casualties: 0, disorders: false };

/** The clause of the option that a shot is thrown by, or null if none has replaced the usual rule. */
export function clauseFor(field: Field, { mark }: Shot): string | null {
  if (mark.at === "module")
    return buildOf(field, mark.work) ? `works.storm-${field.book.options.structureDamage}` : null;
  if (mark.at !== "gate") return null;
  if (mark.work.kind === "palisade") return "works.storm-palisades";
  if (isBridge(mark.work)) return "works.storm-hits";
  return battersGates(field) ? "works.storm-battering" : null;
}

function hitsOnStructure({ book }: Field, shot: Shot, dice: Dice): number {
  const easier = modifiers({ by: book.building.easier, why: "easier at a building" });
  return throwToHit("storm.bombard", shot.dice, shot, easier, dice, book).hits;
}

function onMasonry(field: Field, shot: Shot, build: Build, earlier: number, dice: Dice): Effect {
  const { book, library } = field;
  const { firer, mark } = shot;
  const { structureDamage, pounds, figures } = book.options;
  const hits = hitsOnStructure(field, shot, dice);
  if (structureDamage === "calibre") {
    const calibre = firer.arm === "mortar" || firer.arm === "light-gun" ? pounds[firer.arm] : pounds.gun;
    const pounding = { structure: build.calibre, pounds: calibre, hits, damage: earlier };
    const { damage, destroyed, fire, gap } = pound(pounding, dice, library);
    return { ...HARMLESS, damage, ruined: destroyed, fire, gap };
  }
  const occupants = mark.at === "module" && mark.unit ? menOf(field, mark.unit) : 0;
  const { destroyed, killed, gap } = hitStructure({ structure: build.hits, hits, occupants, earlier }, library);
  const casualties = Math.floor((earlier + killed) / figures.casualty) - Math.floor(earlier / figures.casualty);
  return { casualties, disorders: false, damage: earlier + hits, ruined: destroyed, gap };
}

/** The effect of a shot that an option governs, or null for any other. It changes nothing. */
export function optionalEffect(field: Field, shot: Shot, dice: Dice): Effect | null {
  const { mark, firer } = shot;
  if (mark.at === "unit" || !clauseFor(field, shot)) return null;
  const earlier = field.state.damage[mark.work.id] ?? 0;
  const build = mark.at === "module" && buildOf(field, mark.work);
  if (build) return onMasonry(field, shot, build, earlier, dice);
  if (isBridge(mark.work)) {
    const hits = hitsOnStructure(field, shot, dice);
    const { destroyed } = hitStructure({ structure: mark.work.kind, hits, occupants: 0, earlier }, field.library);
    return { ...HARMLESS, damage: earlier + hits, ruined: destroyed };
  }
  if (mark.work.kind === "palisade") {
    const { destroyed, marks } = shootPalisade(firer.arm === "mortar" ? "mortar" : "gun", earlier, dice, field.library);
    return { ...HARMLESS, damage: marks, ruined: destroyed };
  }
  const ruined = givesWay(field, firer, mark.work, dice);
  return { ...HARMLESS, damage: Number(ruined), ruined };
}

/** What else the odds of such a shot depend on. */
export function optionalKey(field: Field, shot: Shot): string {
  const { firer, mark, fenders } = shot;
  if (!clauseFor(field, shot)) return fenders ? " fenders" : "";
  return ` ${fenders} ${firer.arm} ${firer.sappers} ${mark.at === "module" && mark.unit && menOf(field, mark.unit)}`;
}

/** The gap opens in the middle of the longest stretch. Its holder closes up beside it, or goes down if nothing is left. */
function openGap(field: FieldInPlay, post: Post, gap: number, rule: string): void {
  const { seat } = post;
  const holder = holderOf(field, post);
  const below = holder && wayDown(field, holder, post, field.fortress.heart);
  const id = `${post.id} gap ${field.state.ruins.length} of ${gap}`;
  const size = { width: Math.min(gap, seat.width / INCH), depth: seat.depth / INCH };
  const at: [number, number] = [seat.x / INCH, seat.y / INCH];
  const breach = { id, kind: "breach" as const, name: `the gap in ${post.name}`, at, facing: seat.facing, ...size };
  field.state.ruins.push({ work: id, by: "gunfire", breach });
  field.state.damage[post.id] = 0;
  field.fortress = fortressOf(field.site, field.state.ruins);
  const left = postNamed(field, post.id);
  if (!holder) return;
  if (left) standAt(holder, seatOn(field, holder, left), left);
  else if (below) standAt(holder, below);
  else destroy(field, holder, `With nowhere to go, ${they(holder, "are")} lost.`, rule);
}

function fell(field: FieldInPlay, section: Work, rule: string): void {
  const { collapse } = field.book.options;
  const reach = inches(field.library.palisade.collapse);
  ruin(field, section, "gunfire");
  for (const unit of field.state.units.filter((each) => !each.removed && within(each, section, reach))) {
    const words = `The falling timber costs ${unit.name} ${casualtiesInWords(collapse)}.`;
    field.tell(`${words}${wound(field, unit, collapse)}`, { rule, about: [unit.id] });
    testIfOverborne(field, unit, section);
  }
}

/** Carries out what only the options do to a work. True if there is no more to be said of the shot. */
export function optionalOutcome(field: FieldInPlay, shot: Shot, { ruined, gap = 0 }: Effect, opening: string): boolean {
  const { mark, firer } = shot;
  const rule = clauseFor(field, shot);
  if (!rule || mark.at === "unit") return false;
  if (mark.work.kind === "gate" && !ruined) field.state.misfires.push(mark.work.id);
  const telling = { rule, about: [firer.id, mark.work.id], weight: "major" } as const;
  if (mark.at === "gate" && mark.door) endTry(field, firer, mark.work, ruined, opening);
  else if (ruined && isBridge(mark.work)) {
    field.tell(`${opening}, which comes down.`, telling);
    ruin(field, mark.work, "gunfire");
    for (const unit of unitsOn(field, mark.work)) destroy(field, unit, `${they(unit, "are")} lost with it.`, rule);
  } else if (ruined && mark.work.kind === "palisade") {
    field.tell(`${opening}, and the section falls.`, telling);
    fell(field, mark.work, rule);
  } else if (gap > 0 && mark.at === "module" && isCurtain(mark.work)) {
    field.tell(`${opening}, and a gap of ${counted(gap, "inch", "inches")} opens.`, telling);
    openGap(field, mark.work, gap, rule);
  } else return false;
  return true;
}

export function setAlight(field: FieldInPlay, work: Work): void {
  if (isAlight(field, work)) return;
  openLedger(field).fires.push(work.id);
  field.tell(`Fire breaks out in ${work.name}.`, { rule: "works.storm-calibre", about: [work.id], weight: "major" });
}
