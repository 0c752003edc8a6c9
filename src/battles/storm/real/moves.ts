import { range } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { capitalised, counted, percent } from "../../../base/words.ts";
import { GO, NONE } from "../../../battle/real/enquiry.ts";
import { chanceOf } from "../../../dice/odds.ts";
import { edgeOf, FACES, type Face } from "../../../table/faces.ts";
import { approachesTo } from "../geometry/footing.ts";
import type { Post } from "../geometry/fortress.ts";
import { moveOf } from "../options/burdens.ts";
import { batterDown, battersGates } from "../options/doors.ts";
import { labour, labourAt } from "../options/labours.ts";
import { climbPalisade } from "../options/palisades.ts";
import { movesBetween } from "../rules/buildings.ts";
import { chargeRefusal, engage, isCharging, isTaken } from "../rules/charges.ts";
import { firePetard, petardRefusal } from "../rules/gates.ts";
import { pourIn } from "../rules/moving.ts";
import { type Command, commandersFor, movesOrdered, setGoing } from "../rules/orders.ts";
import { enemiesOf, type Fighter, holderOf, postNamed } from "../rules/storm.ts";
import { they } from "../rules/units.ts";
import { climbRefusal, entryRefusal, leavePost, mount } from "../rules/walls.ts";
import type { Structure } from "../rules/works.ts";
import type { RealStorm } from "./board.ts";

const FARTHEST_BAND = 4;
const QUARTERS = ["north", "east", "south", "west"];

/** Asks who gives the order and from how far, and shows the odds of each. */
export function commandOver(storm: RealStorm, unit: Fighter, heading = ""): Command {
  const { ask, book } = storm;
  const able = commandersFor(storm, unit);
  const names = Object.fromEntries(able.map(({ name }, at) => [`by ${at}`, capitalised(name)]));
  const chosen = ask.pick(
    { topic: "commander", about: [unit], text: `${heading}Who gives ${unit.name} the order?` },
    names,
  );
  const commander = sure(able[Object.keys(names).indexOf(chosen)]);
  const options = range(commander.with === unit.id ? 1 : FARTHEST_BAND + 1).map((far) => ({
    id: String(far),
    label: commander.with === unit.id ? "Give the order" : `Under ${(far + 1) * book.orders.distance}″`,
    note: `${percent(chanceOf((dice) => movesOrdered(commander.rating, far, dice, book) > 0))} to get through`,
  }));
  const question =
    commander.with === unit.id ? `${commander.name} is with them.` : `How far are ${unit.name} from ${commander.name}?`;
  return {
    commander,
    far: Number(ask.put({ topic: "far", about: [unit], text: heading + capitalised(question) }, options)),
  };
}

/** One thing that a unit can do with its moves. It answers with the moves that it leaves. */
interface Leg {
  readonly id: string;
  readonly label: string;
  go(): number;
}

/** The ways on to a post, or into a fight for it. */
function waysInto(storm: RealStorm, unit: Fighter, post: Post, left: number): Leg[] {
  const target = holderOf(storm, post);
  const from = postNamed(storm, unit.post);
  const arrive = (by: string, ladder: boolean, moves: number): number => {
    if (target) engage(storm, unit, { target, by, ladder });
    else mount(storm, unit, post, ladder);
    return unit.post === post.id ? left - moves : 0;
  };
  if (entryRefusal(storm, unit, post) || (target && chargeRefusal(storm, unit))) return [];
  if (from) {
    const moves = movesBetween(from, post);
    const open = from.neighbours.includes(post.id) && moves <= left && !isTaken(storm, target, from.id);
    return open ? [{ id: from.id, label: `From ${from.name}`, go: () => arrive(from.id, false, moves) }] : [];
  }
  return approachesTo(storm, post).flatMap(({ by, ladder }) => {
    const task = labourAt(storm, unit, post, ladder);
    if (typeof task === "string" || (ladder && climbRefusal(storm, unit)) || isTaken(storm, target, by)) return [];
    const side = by === "stairs" ? "" : ` on the ${QUARTERS[Math.round(edgeOf(post, by).facing / 90) % 4]} side`;
    const how = task
      ? { fill: "Fill the ditch", batter: "Batter the door" }[task.task]
      : ladder
        ? "By ladders"
        : post.inCircuit
          ? "From within"
          : "By the door";
    const go = (): number => {
      if (task) labour(storm, unit, task);
      return task ? 0 : arrive(by, ladder, 1);
    };
    return { id: by, label: how + side, go };
  });
}

function choose(storm: RealStorm, topic: string, unit: Fighter, text: string, legs: readonly Leg[]): number {
  const id =
    legs.length > 1
      ? storm.ask.put(
          { topic, about: [unit], text },
          legs.map(({ id, label }) => ({ id, label })),
        )
      : legs[0]?.id;
  return sure(legs.find((leg) => leg.id === id)).go();
}

function chargeOnTheGround(storm: RealStorm, unit: Fighter, text: string, none?: string): number {
  const open = (enemy: Fighter): Face[] =>
    FACES.filter((face) => !isTaken(storm, enemy, face) && !(face === "front" && isCharging(storm, enemy)));
  const below = enemiesOf(storm, unit).filter((enemy) => enemy.post === null && open(enemy).length > 0);
  const target = storm.ask.who({ topic: "charge", about: [unit], text }, below, none);
  if (!target) return 0;
  const faces = Object.fromEntries(open(target).map((face) => [face, capitalised(face)]));
  engage(storm, unit, {
    target,
    by: storm.ask.pick({ topic: "face", about: [unit, target], text: `Which face of ${target.name}?` }, faces),
    ladder: false,
  });
  return 0;
}

function attackGate(storm: RealStorm, unit: Fighter, gate: Structure): number {
  if (battersGates(storm)) batterDown(storm, unit, gate);
  else if (firePetard(storm, unit, gate) === "charge") {
    pourIn(storm, unit, gate);
    if (!chargeRefusal(storm, unit))
      chargeOnTheGround(
        storm,
        unit,
        `${they(unit, "rush")} at the nearest defender on the ground. Who is that?`,
        "Nobody: they stop inside the gate",
      );
  }
  return 0;
}

function legsOf(storm: RealStorm, unit: Fighter, left: number, done: readonly string[]): Leg[] {
  const { posts, shutGates, gaps, palisades } = storm.fortress;
  const post = postNamed(storm, unit.post);
  const leg = (id: string, label: string, deed: () => void, cost = 0): Leg => ({
    id,
    label,
    go() {
      deed();
      return left - cost;
    },
  });
  const reachable = posts.flatMap((each): Leg | [] => {
    const ways = waysInto(storm, unit, each, left);
    const holder = holderOf(storm, each);
    const label = capitalised(holder ? `${each.name}, against ${holder.name}` : each.name);
    return ways.length > 0
      ? { id: each.id, label, go: () => choose(storm, "way", unit, `How do they get into ${each.name}?`, ways) }
      : [];
  });
  const text = `Which? ${post ? "The next along" : "Going up from its foot"} takes a whole move.`;
  const onward =
    reachable.length > 0
      ? [
          {
            id: "post",
            label: post ? "Go along the walls" : "Climb a wall, or enter a building",
            go: () => choose(storm, "post", unit, text, reachable),
          },
        ]
      : [];
  if (post) return [...onward, leg("leave", `Leave ${post.name}`, () => leavePost(storm, unit, post), 1)];
  const mayCharge = !chargeRefusal(storm, unit) && enemiesOf(storm, unit).some((enemy) => enemy.post === null);
  const outside = unit.side !== storm.site.garrison && !unit.wayIn;
  return [
    ...(mayCharge
      ? [
          {
            id: "charge",
            label: "Charge an enemy on the ground",
            go: () => chargeOnTheGround(storm, unit, "Whom do they reach?", "Nobody"),
          },
        ]
      : []),
    ...onward,
    ...shutGates
      .filter((gate) => !petardRefusal(storm, unit, gate))
      .map((gate) => ({
        id: `gate ${gate.id}`,
        label: battersGates(storm)
          ? `Batter ${gate.name}`
          : `Set a petard at ${gate.name}, with ${storm.book.petard.spare}″ to spare`,
        go: () => attackGate(storm, unit, gate),
      })),
    ...(outside ? gaps : []).map((gap) =>
      leg(`gap ${gap.id}`, `Go in through ${gap.name}`, () => pourIn(storm, unit, gap)),
    ),
    ...palisades.map((section) =>
      leg(`over ${section.id}`, `Climb over ${section.name}`, () => climbPalisade(storm, unit, section)),
    ),
  ].filter(({ id }) => id === "post" || !done.includes(id));
}

/** Gives a unit its moves, and asks what comes of them. The solo opponent says first what they are for. */
export function send(storm: RealStorm, unit: Fighter, order?: string): void {
  const heading = order ? `${capitalised(unit.name)}: ${order}. ` : "";
  const moves = setGoing(storm, unit, storm.state.phase === "orders" ? commandOver(storm, unit, heading) : undefined);
  const done: string[] = [];
  for (let left = moves; left > 0; ) {
    const legs = legsOf(storm, unit, left, done);
    const text = `${heading}${capitalised(they(unit, "have"))} ${counted(left, "move")} of ${moveOf(storm, unit)}″. What comes of it?`;
    const id = storm.ask.put({ topic: "leg", about: [unit], text }, [
      { id: done.length > 0 ? NONE : GO, label: done.length > 0 ? "That is all" : "Only a march" },
      ...legs.map(({ id, label }) => ({ id, label })),
    ]);
    if (id === GO) storm.tell(`${they(unit, "move")}.`, { rule: "storm.move", about: [unit.id], weight: "minor" });
    done.push(id);
    left = legs.find((leg) => leg.id === id)?.go() ?? 0;
  }
}
