import { sure } from "../../base/rule-error.ts";
import { listed } from "../../base/words.ts";
import { edgeOf } from "../../table/faces.ts";
import { along, bearing, compass, INCH, inches, inInches, type Point } from "../../table/measure.ts";
import type { Body } from "../../table/moves.ts";
import { cuts, gap, within } from "../../table/rect.ts";
import { petard } from "./battering.ts";
import { testIfOverborne, wound } from "./breaking.ts";
import { bodyOf, diceOf, enemiesOf, type Field, type Fray, noteEntry, postNamed, ruin } from "./field.ts";
import { fire } from "./firing.ts";
import { drawnUp, hindrance, placeNear, standAt } from "./footing.ts";
import { isOutside } from "./fortress.ts";
import { outerFace, type Stage, toCharge } from "./itinerary.ts";
import { takePost } from "./melee.ts";
import { paceOf } from "./optional/burdens.ts";
import { labour } from "./optional/labours.ts";
import { raiseLadders } from "./optional/ladders.ts";
import { crossPalisades, delayOn } from "./optional/palisades.ts";
import { closingShot } from "./shots.ts";
import type { Unit } from "./state.ts";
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

function march(fray: Fray, unit: Unit, { path, place }: StageOf<"march">, quietly: boolean): void {
  const { fortress, state } = fray;
  const entering = isOutside(fortress, unit) && !isOutside(fortress, place);
  const crossed = (work: Work): boolean => path.some((point, at) => cuts(path[at - 1] ?? point, point, work));
  const way = entering ? fortress.gaps.find(crossed) : undefined;
  const broken = way?.kind === "gate" ? state.ruins.find(({ work }) => work === way.id)?.by : undefined;
  if (fortress.palisades.length > 0) crossPalisades(fray, unit, path);
  if (way) noteEntry(fray, unit, broken ?? "breach");
  standAt(unit, place);
  const length = lengthAlong(path);
  const telling = { rule: "storm.move", about: [unit.id] };
  if (way) fray.tell(`${they(unit, "pour")} in through ${way.name}.`, telling);
  else if (!quietly) {
    const going = length < INCH / 10 ? `${they(unit, "turn")}.` : `${they(unit, "move")} ${inInches(length)}.`;
    fray.tell(going, { ...telling, weight: "minor" });
  }
}

function mount(fray: Fray, unit: Unit, { post, ladder }: StageOf<"mount">): void {
  if (ladder && !raiseLadders(fray, unit, post)) return;
  const words = ladder ? `Unopposed on the ladders, ${they(unit, "climb")}` : they(unit, "occupy");
  takePost(fray, unit, post, ladder);
  const rule = post.inCircuit ? "storm.walls" : "storm.buildings";
  fray.tell(`${words} ${post.name}.`, { rule: ladder ? "storm.ladders" : rule, about: [unit.id, post.id] });
}

function engage(fray: Fray, unit: Unit, { target, by, ladder }: StageOf<"engage">): void {
  const post = postNamed(fray, target.post);
  const words = post && ladder ? `${they(unit, "set")} ladders to ${post.name}, against` : they(unit, "charge");
  const where = post && !ladder ? ` in ${post.name}` : "";
  const rule = ladder ? "storm.ladders" : "storm.charge";
  fray.tell(`${words} ${target.name}${where}.`, { rule, about: [unit.id, target.id] });
  const { x, y } = unit;
  const shot = closingShot(fray, target, unit, by, ladder);
  if (shot) fire(fray, shot, true);
  if (unit.removed || unit.x !== x || unit.y !== y) return;
  if (ladder && post && !raiseLadders(fray, unit, post, target)) return;
  fray.state.contacts.push({ charger: unit.id, target: target.id, by, ladder, fresh: true, fought: false });
}

function blast(fray: Fray, unit: Unit, gate: Work): void {
  const reach = inches(fray.book.petard.blast);
  const caught = fray.state.units.filter((each) => !each.removed && within(bodyOf(fray, each), gate, reach));
  const shaking = caught.map((each) => wound(fray, each, 1)).join("");
  const names = listed(caught.map(({ name }) => name));
  fray.tell(`The petard of ${unit.name} blows ${gate.name} to pieces, at a casualty each to ${names}.${shaking}`, {
    rule: "storm.petard",
    weight: "major",
    about: [gate.id, ...caught.map(({ id }) => id)],
  });
  for (const each of caught) testIfOverborne(fray, each, gate);
}

/** On to the nearest defender at ground level that can be reached, or else to just inside the gate. */
function rushIn(fray: Fray, unit: Unit, gate: Work): void {
  const below = enemiesOf(fray, unit).filter((enemy) => enemy.post === null && !isOutside(fray.fortress, enemy));
  for (const enemy of below.sort((a, b) => gap(unit, a) - gap(unit, b))) {
    const stages = toCharge(fray, unit, enemy);
    if (typeof stages === "string") continue;
    carryOut(fray, unit, stages, Number.POSITIVE_INFINITY);
    return;
  }
  const facing = compass(edgeOf(gate, outerFace(fray, gate)).facing + 180);
  const place = placeNear(fray, unit, { ...along(gate, facing, (gate.depth + unit.depth) / 2), facing });
  if (place) march(fray, unit, { does: "march", path: [unit, gate, place], place, moves: 0 }, false);
}

function firePetard(fray: Fray, unit: Unit, gate: Work): void {
  const outcome = petard(diceOf(fray, unit), fray.book);
  const telling = { rule: "storm.petard", about: [unit.id, gate.id] };
  if (outcome === "fails") {
    fray.state.misfires.push(gate.id);
    fray.tell(`${they(unit, "set")} a petard at ${gate.name}, but it does not fire.`, telling);
    return;
  }
  ruin(fray, gate, "petard");
  if (outcome === "blast") blast(fray, unit, gate);
  else {
    fray.tell(`The petard of ${unit.name} blows in ${gate.name}.`, { ...telling, weight: "major" });
    rushIn(fray, unit, gate);
  }
}

/** Takes a unit as far through its stages as its moves allow. */
export function carryOut(fray: Fray, unit: Unit, stages: readonly Stage[], moves: number): void {
  let left = moves;
  for (const [at, stage] of stages.entries()) {
    if (stage.moves > left) {
      const part = stage.does === "march" ? haltOn(fray, unit, stage.path, left) : null;
      if (part) march(fray, unit, part, false);
      else if (left > 0 && unit.post !== null && (stage.does === "mount" || stage.does === "engage")) {
        const words = `${they(unit, "stay")} where they are: it takes two moves to pass from one building into the next.`;
        fray.tell(words, { rule: "storm.buildings", about: [unit.id] });
      }
      return;
    }
    left -= stage.moves;
    if (stage.does === "march") march(fray, unit, stage, (stages[at + 1]?.moves ?? left + 1) <= left);
    else if (stage.does === "mount") mount(fray, unit, stage);
    else if (stage.does === "engage") engage(fray, unit, stage);
    else if (stage.does === "labour") labour(fray, unit, stage);
    else if (stage.does === "petard") firePetard(fray, unit, stage.gate);
    else {
      standAt(unit, stage.place);
      const rule = stage.post.inCircuit ? "storm.walls" : "storm.buildings";
      fray.tell(`${they(unit, "leave")} ${stage.post.name}.`, { rule, about: [unit.id] });
    }
  }
}
