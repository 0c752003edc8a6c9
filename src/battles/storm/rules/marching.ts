import { sure } from "../../../base/rule-error.ts";
import { listed } from "../../../base/words.ts";
import { edgeOf } from "../../../table/faces.ts";
import { along, bearing, compass, INCH, inches, inInches, type Point } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { cuts, gap, within } from "../../../table/rect.ts";
import { paceOf } from "../options/burdens.ts";
import { labour } from "../options/labours.ts";
import { raiseLadders } from "../options/ladders.ts";
import { crossPalisades, delayOn } from "../options/palisades.ts";
import type { Unit } from "../state.ts";
import { petard } from "./battering.ts";
import { testIfOverborne, wound } from "./breaking.ts";
import { bodyOf, diceOf, enemiesOf, type Field, type FieldInPlay, noteEntry, postNamed, ruin } from "./field.ts";
import { fire } from "./firing.ts";
import { drawnUp, hindrance, placeNear, standAt } from "./footing.ts";
import { isOutside } from "./fortress.ts";
import { outerFace, type Stage, toCharge } from "./itinerary.ts";
import { takePost } from "./melee.ts";
import { closingShot } from "./shots.ts";
import { they } from "./troops.ts";
import { cutShort, lengthAlong } from "./ways.ts";
import type { Work } from "./works.ts";

type StageOf<Does> = Extract<Stage, { does: Does }>;

/** The furthest place along a march at which a unit can halt, when its moves run out. */
function haltOn(field: Field, unit: Unit, path: readonly Point[], moves: number): StageOf<"march"> | null {
  const allowance = moves * paceOf(field, unit);
  for (let run = allowance; run > 0; run -= INCH / 2) {
    const part = cutShort(path, run);
    if (run + delayOn(field, unit, part) > allowance) continue;
    const [from, to] = [sure(part.at(-2)), sure(part.at(-1))];
    const place: Body = drawnUp(field, unit, { x: Math.round(to.x), y: Math.round(to.y), facing: bearing(from, to) });
    if (!hindrance(field, unit, place)) return { does: "march", path: part, place, moves };
  }
  return null;
}

function march(field: FieldInPlay, unit: Unit, { path, place }: StageOf<"march">, quietly: boolean): void {
  const { fortress, state } = field;
  const entering = isOutside(fortress, unit) && !isOutside(fortress, place);
  const crossed = (work: Work): boolean => path.some((point, at) => cuts(path[at - 1] ?? point, point, work));
  const way = entering ? fortress.gaps.find(crossed) : undefined;
  const broken = way?.kind === "gate" ? state.ruins.find(({ work }) => work === way.id)?.by : undefined;
  if (fortress.palisades.length > 0) crossPalisades(field, unit, path);
  if (way) noteEntry(field, unit, broken ?? "breach");
  standAt(unit, place);
  const length = lengthAlong(path);
  const telling = { rule: "storm.move", about: [unit.id] };
  if (way) field.tell(`${they(unit, "pour")} in through ${way.name}.`, telling);
  else if (!quietly) {
    const going = length < INCH / 10 ? `${they(unit, "turn")}.` : `${they(unit, "move")} ${inInches(length)}.`;
    field.tell(going, { ...telling, weight: "minor" });
  }
}

function mount(field: FieldInPlay, unit: Unit, { post, ladder }: StageOf<"mount">): void {
  if (ladder && !raiseLadders(field, unit, post)) return;
  const words = ladder ? `Unopposed on the ladders, ${they(unit, "climb")}` : they(unit, "occupy");
  takePost(field, unit, post, ladder);
  const rule = post.inCircuit ? "storm.walls" : "storm.buildings";
  field.tell(`${words} ${post.name}.`, { rule: ladder ? "storm.ladders" : rule, about: [unit.id, post.id] });
}

function engage(field: FieldInPlay, unit: Unit, { target, by, ladder }: StageOf<"engage">): void {
  const post = postNamed(field, target.post);
  const words = post && ladder ? `${they(unit, "set")} ladders to ${post.name}, against` : they(unit, "charge");
  const where = post && !ladder ? ` in ${post.name}` : "";
  const rule = ladder ? "storm.ladders" : "storm.charge";
  field.tell(`${words} ${target.name}${where}.`, { rule, about: [unit.id, target.id] });
  const { x, y } = unit;
  const shot = closingShot(field, target, unit, by, ladder);
  if (shot) fire(field, shot, true);
  if (unit.removed || unit.x !== x || unit.y !== y) return;
  if (ladder && post && !raiseLadders(field, unit, post, target)) return;
  field.state.contacts.push({ charger: unit.id, target: target.id, by, ladder, fresh: true, fought: false });
}

function blast(field: FieldInPlay, unit: Unit, gate: Work): void {
  const reach = inches(field.book.petard.blast);
  const caught = field.state.units.filter((each) => !each.removed && within(bodyOf(field, each), gate, reach));
  const shaking = caught.map((each) => wound(field, each, 1)).join("");
  const names = listed(caught.map(({ name }) => name));
  field.tell(`The petard of ${unit.name} blows ${gate.name} to pieces, at a casualty each to ${names}.${shaking}`, {
    rule: "storm.petard",
    weight: "major",
    about: [gate.id, ...caught.map(({ id }) => id)],
  });
  for (const each of caught) testIfOverborne(field, each, gate);
}

/** On to the nearest defender at ground level that can be reached, or else to just inside the gate. */
function rushIn(field: FieldInPlay, unit: Unit, gate: Work): void {
  const below = enemiesOf(field, unit).filter((enemy) => enemy.post === null && !isOutside(field.fortress, enemy));
  for (const enemy of below.sort((a, b) => gap(unit, a) - gap(unit, b))) {
    const stages = toCharge(field, unit, enemy);
    if (typeof stages === "string") continue;
    carryOut(field, unit, stages, Number.POSITIVE_INFINITY);
    return;
  }
  const facing = compass(edgeOf(gate, outerFace(field, gate)).facing + 180);
  const place = placeNear(field, unit, { ...along(gate, facing, (gate.depth + unit.depth) / 2), facing });
  if (place) march(field, unit, { does: "march", path: [unit, gate, place], place, moves: 0 }, false);
}

function firePetard(field: FieldInPlay, unit: Unit, gate: Work): void {
  const outcome = petard(diceOf(field, unit), field.book);
  const telling = { rule: "storm.petard", about: [unit.id, gate.id] };
  if (outcome === "fails") {
    field.state.misfires.push(gate.id);
    field.tell(`${they(unit, "set")} a petard at ${gate.name}, but it does not fire.`, telling);
    return;
  }
  ruin(field, gate, "petard");
  if (outcome === "blast") blast(field, unit, gate);
  else {
    field.tell(`The petard of ${unit.name} blows in ${gate.name}.`, { ...telling, weight: "major" });
    rushIn(field, unit, gate);
  }
}

/** Takes a unit as far through its stages as its moves allow. */
export function carryOut(field: FieldInPlay, unit: Unit, stages: readonly Stage[], moves: number): void {
  let left = moves;
  for (const [at, stage] of stages.entries()) {
    if (stage.moves > left) {
      const part = stage.does === "march" ? haltOn(field, unit, stage.path, left) : null;
      if (part) march(field, unit, part, false);
      else if (left > 0 && unit.post !== null && (stage.does === "mount" || stage.does === "engage")) {
        const words = `${they(unit, "stay")} where they are: it takes two moves to pass from one building into the next.`;
        field.tell(words, { rule: "storm.buildings", about: [unit.id] });
      }
      return;
    }
    left -= stage.moves;
    if (stage.does === "march") march(field, unit, stage, (stages[at + 1]?.moves ?? left + 1) <= left);
    else if (stage.does === "mount") mount(field, unit, stage);
    else if (stage.does === "engage") engage(field, unit, stage);
    else if (stage.does === "labour") labour(field, unit, stage);
    else if (stage.does === "petard") firePetard(field, unit, stage.gate);
    else {
      standAt(unit, stage.place);
      const rule = stage.post.inCircuit ? "storm.walls" : "storm.buildings";
      field.tell(`${they(unit, "leave")} ${stage.post.name}.`, { rule, about: [unit.id] });
    }
  }
}
