import { rememberedOf } from "../../../base/memo.ts";
import { bestBy } from "../../../base/numbers.ts";
import { middleOf } from "../../../table/convex.ts";
import { edgeOf, FACES, type Face } from "../../../table/faces.ts";
import { along, between, INCH, offset, type Point, pointAt, rightOf, rounded } from "../../../table/measure.ts";
import { cornersOf, cuts, distanceTo, overlaps, type Rect, within } from "../../../table/rect.ts";
import { type Defences, isCurtain, isModule, isOpening, isPalisade, type PostFacts } from "../rules/works.ts";
import type { Site, StormState } from "../state.ts";
import { type Work, workOf } from "./works.ts";

export interface Post extends Work, PostFacts {
  /** The longest stretch that no gate or breach cuts, where the stand is put. */
  readonly seat: Rect;
  readonly neighbours: readonly string[];
}

export interface Fortress extends Defences<Work> {
  readonly flag: Point | null;
  /** The flag, or failing that the middle of the works. It tells inside from outside. */
  readonly heart: Point;
  readonly posts: readonly Post[];
  /** The circuit, grown so that its joints are closed. */
  readonly bounds: readonly Rect[];
  /** Broken gates, breaches and fallen lengths of the circuit. */
  readonly gaps: readonly Work[];
  /** What stops movement and sight. A wall that a gate cuts is here twice, once for each part. */
  readonly solids: readonly Work[];
  /** The sections of palisade that guns have felled. */
  readonly felled: readonly Work[];
}

const ABUTTING = INCH / 2;

/** What is left of a wall on either side of its gates and breaches. */
function partsOf(work: Work, openings: readonly Work[]): Work[] {
  const spans = openings
    .filter((opening) => overlaps(opening, work))
    .map((opening) => cornersOf(opening).map((corner) => rightOf(work, corner)))
    .map((across) => [Math.min(...across), Math.max(...across)] as const)
    .sort((a, b) => a[0] - b[0]);
  const parts: Work[] = [];
  let from = -work.width / 2;
  for (const [stop, resume] of [...spans, [work.width / 2, 0] as const]) {
    const { x, y } = offset(work, (from + stop) / 2, 0);
    if (stop - from >= ABUTTING) parts.push({ ...work, x: rounded(x), y: rounded(y), width: rounded(stop - from) });
    from = Math.max(from, resume);
  }
  return parts;
}

/** A point just clear of the middle of a face. */
export function before(work: Rect, face: Face): Point {
  const edge = edgeOf(work, face);
  return along(edge, edge.facing, ABUTTING);
}

function facesOf(work: Work, standing: readonly Work[], heart: Point): Face[] {
  const outermost = FACES.toSorted((a, b) => between(before(work, b), heart) - between(before(work, a), heart));
  if (isCurtain(work)) return outermost.filter((face) => face === "front" || face === "rear");
  if (work.kind === "bastion") return outermost.slice(0, 2);
  return outermost.filter((face) => !standing.some((other) => distanceTo(other, before(work, face)) === 0));
}

function survey(site: Pick<Site, "works">, ruined: readonly string[]): Fortress {
  const works = site.works.filter((work) => work.kind !== "flag" && !isPalisade(work)).map(workOf);
  const sections = site.works.filter(isPalisade).map(workOf);
  const staff = site.works.find(({ kind }) => kind === "flag");
  const flag = staff ? pointAt(staff.at) : null;
  const heart = flag ?? middleOf(works.length > 0 ? works : [{ x: 0, y: 0 }]);
  const isRuined = ({ id }: Work): boolean => ruined.includes(id);
  const openings = works.filter(isOpening);
  const walls = works.filter((work) => !isModule(work) || work.kind === "wall");
  const circuit = works.filter((work) => walls.some((wall) => within(wall, work, ABUTTING)));
  const fallen = works.filter((work) => isModule(work) && isRuined(work));
  const standing = works.filter((work) => !isOpening(work) && !fallen.includes(work));
  const shutGates = openings.filter(
    (gate) => gate.kind === "gate" && !isRuined(gate) && !fallen.some((work) => overlaps(work, gate)),
  );
  const posts = standing.flatMap((work): Post[] => {
    const seat = bestBy(partsOf(work, openings), ({ width }) => width);
    if (!seat) return [];
    const wrecked = isRuined(work);
    const neighbours = standing.filter((other) => other !== work && within(other, work, ABUTTING)).map(({ id }) => id);
    const faces = facesOf(work, standing, heart);
    const across = Math.max(work.width, work.depth) / INCH;
    return [{ ...work, inCircuit: circuit.includes(work), wrecked, across, faces, seat, neighbours }];
  });
  return {
    flag,
    hasFlag: flag !== null,
    heart,
    works,
    posts,
    shutGates,
    circuit,
    bounds: circuit.map((work) => grown(work, ABUTTING / 2)),
    palisades: sections.filter((section) => !isRuined(section)),
    felled: sections.filter(isRuined),
    gaps: circuit.filter((work) => !standing.includes(work) && !shutGates.includes(work)),
    solids: [...standing.flatMap((work) => partsOf(work, openings)), ...shutGates],
  };
}

const surveys = rememberedOf((_works: Site["works"]) => new Map<string, Fortress>());
const MOST_REMEMBERED = 200;

/** Surveyed once for each state of repair, so ask as often as you like. */
export function fortressOf(site: Pick<Site, "works">, ruins: StormState["ruins"]): Fortress {
  const known = surveys(site.works);
  const ruined = ruins.map(({ work }) => work);
  const key = ruined.join();
  let fortress = known.get(key);
  if (fortress) return fortress;
  fortress = survey({ works: [...site.works, ...ruins.flatMap(({ breach }) => breach ?? [])] }, ruined);
  if (known.size > MOST_REMEMBERED) known.clear();
  known.set(key, fortress);
  return fortress;
}

/** Whether the circuit of walls, whole or broken, lies between a point and the heart of the place. */
export function isOutside({ bounds, heart }: Fortress, point: Point): boolean {
  return bounds.some((work) => cuts(point, heart, work));
}

export function grown({ x, y, facing, width, depth }: Rect, margin: number): Rect {
  return { x, y, facing, width: width + 2 * margin, depth: depth + 2 * margin };
}

/** The same rectangle, with another of its faces counted as the front. */
export function turnedTo(work: Work, face: Face): Rect & { readonly id: string } {
  const { facing, length } = edgeOf(work, face);
  return { id: work.id, x: work.x, y: work.y, facing, width: length, depth: work.width + work.depth - length };
}

/** The ruin that a gap of so many inches makes. It opens in the middle of the longest stretch. */
export function gapIn(
  { id: post, name, seat }: Post,
  gap: number,
  ruins: StormState["ruins"],
): StormState["ruins"][number] {
  const id = `${post} gap ${ruins.length} of ${gap}`;
  const size = { width: Math.min(gap, seat.width / INCH), depth: seat.depth / INCH };
  const at: [number, number] = [seat.x / INCH, seat.y / INCH];
  return {
    work: id,
    by: "gunfire",
    breach: { id, kind: "breach", name: `the gap in ${name}`, at, facing: seat.facing, ...size },
  };
}
