import type { ReactNode } from "react";
import { capitalised, listed, spelledOut } from "../../base/words.ts";
import type { DraftUnit } from "../../battle/sheet.ts";
import { isLine, type Spot, type TerrainKind, terrainName, widthOf } from "../../table/terrain.ts";
import { structuresOf } from "../editor/draft.ts";
import { length, place, size, type Tape } from "./measures.ts";
import type { Muster } from "./muster.ts";
import { Page } from "./Page.tsx";
import { Sections } from "./Sections.tsx";
import { TableMap } from "./TableMap.tsx";

const MOST_POINTS = 6;
const MOST_NAMED = 4;

function extent(spots: readonly Spot[], tape: Tape): string {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return `${size({ width: right - left, depth: bottom - top }, tape)}, from ${place([left, top], tape)} to ${place([right, bottom], tape)}`;
}

/** Who cannot enter it, by the same rule that the game is played by. */
function goingIn(kind: TerrainKind, { sheet, battle }: Muster): string {
  const troops = sheet.troops.map(({ label, fields }) => ({ name: label, side: battle.sides[0], ...fields }));
  const closed = troops.filter((unit) => sheet.barred?.(unit).includes(kind));
  const open = troops.filter((unit) => !closed.includes(unit));
  if (closed.length === 0) return "";
  if (open.length === 0) return " Closed to all.";
  const [verb, few] = open.length < closed.length ? ["Open only to", open] : ["Closed to", closed];
  const word = (unit: DraftUnit): string => (few.length > MOST_NAMED ? sheet.stand(unit, battle).figures : unit.name);
  return ` ${verb} ${listed([...new Set(few.map(word))]).toLowerCase()}.`;
}

function thingsOn(muster: Muster): [name: string, words: string][] {
  const { battle, sheet, armies, ground: tape } = muster;
  const zones = battle.deployment.map(({ side, name, zone }, at): [string, string] => {
    const owner = name ?? armies.find((army) => army.side === side)?.banner.name;
    return [`Zone ${at + 1}`, `For ${owner}: ${extent(zone, tape)}.`];
  });
  const terrain = battle.terrain.map((piece): [string, string] => {
    const { kind, name, points } = piece;
    const stride = Math.ceil(points.length / MOST_POINTS);
    const course = points.filter((_, at) => at % stride === 0 || at === points.length - 1);
    const where = isLine(kind)
      ? `${length(widthOf(piece), tape)} wide, through ${course.map((spot) => place(spot, tape)).join(" ")}`
      : extent(points, tape);
    return [terrainName(piece), `${name ? `${capitalised(kind)}, ` : ""}${where}.${goingIn(kind, muster)}`];
  });
  const works = structuresOf(battle, sheet).map((piece): [string, string] => [
    piece.name ?? spelledOut(String(piece.kind ?? piece.id)),
    `${piece.width ? `${size(piece, tape)}, centred` : "Centred"} on ${place(piece.at, tape)}.`,
  ]);
  return [...zones, ...terrain, ...works];
}

export function TablePage({ muster }: { muster: Muster }): ReactNode {
  const { battle, armies, ground, notes = [] } = muster;
  const sides = armies.map(({ banner }, at) => `${at === 0 ? "dark" : "light"} blocks are ${banner.adjective}`);
  return (
    <Page name="The table" heading={battle.title} aside={`The table, ${size(battle.table, ground)}`}>
      <TableMap muster={muster} />
      <p className="key">
        Places are in {ground.metric ? "centimetres" : "inches"} from the left edge, then from the top. The{" "}
        {listed(sides)}, numbered as on the rosters, with a bar along the front.
        {battle.deployment.length > 0 && " Players deploy zone by zone, and may rearrange what is shown there."}
      </p>
      <div className="kit-columns">
        {thingsOn(muster).map(([name, words], at) => (
          <p key={String(at)}>
            <b>{capitalised(name)}.</b> {words}
          </p>
        ))}
      </div>
      <div className="run-in">
        <Sections sections={notes} tape={ground} />
      </div>
    </Page>
  );
}
