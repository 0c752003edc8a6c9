import { sumOf } from "../../base/numbers.ts";
import type { Act, BattleTypes } from "../../battle/define.ts";
import type { RealState } from "../../battle/real/state.ts";
import type { Entry } from "../../battle/real/table.ts";
import type { Look } from "../../battle/sheet.ts";
import { battleNamed } from "../../battles/index.ts";
import type { Save } from "../../engine/save.ts";
import type { Side } from "../../engine/scenario.ts";
import type { Rect } from "../../table/rect.ts";
import { unitId } from "../../table/units.ts";
import { type Line, walk } from "../walk.ts";

/** A unit, a commander or a work at one moment. */
export interface Piece {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly figures: Look["figures"] | "work";
  readonly kind: string;
  /** From 0, when it is fresh, to 1, when it is gone. */
  readonly worn: number;
  readonly gone: boolean;
  readonly marks: readonly string[];
  /** Where it stands, or last stood. Nowhere, on a real table. */
  readonly rect: Rect | undefined;
}

export interface Deed {
  readonly act: Act;
  readonly line: Line;
  readonly by: Piece;
  readonly to: Piece;
}

/** A unit broken or lost, and the last things that were done to it. */
export interface Fall {
  readonly piece: Piece;
  readonly line: Line;
  readonly causes: readonly Deed[];
}

export interface Turn {
  readonly number: number;
  readonly before: readonly Piece[];
  after: readonly Piece[];
  readonly deeds: Deed[];
  readonly falls: Fall[];
  /** Its other great events. */
  readonly news: Line[];
}

export function isTroops({ figures }: Piece): boolean {
  return figures !== "commander" && figures !== "work";
}

/** The per cent of a side that is still in the fight, counting a worn unit as less. */
export function strengthOf(pieces: readonly Piece[], side: Side): number {
  const army = pieces.filter((piece) => piece.side === side && isTroops(piece));
  return (100 * sumOf(army, ({ gone, worn }) => (gone ? 0 : 1 - worn / 2))) / Math.max(1, army.length);
}

function piecesIn(save: Save<BattleTypes>, board: BattleTypes["state"], earlier: readonly Piece[]): Piece[] {
  const { scenario, books, table } = save;
  const { real, troops, sheet: sheetOf } = battleNamed(scenario.system);
  const sheet = sheetOf(books);
  const standing = troops.standing(board as never);
  const entries: readonly Omit<Entry, "dials">[] =
    real?.roster(board, save) ??
    [...standing, ...earlier.filter(({ id }) => !standing.some((unit) => unit.id === id))].map(
      ({ id, name, side }) => ({
        ...{ id, name, side, marks: [], detail: "" },
        gone: !standing.some((unit) => unit.id === id),
      }),
    );
  return entries.map(({ id, name, side, gone, wear, marks, detail }) => {
    const was = earlier.find((piece) => piece.id === id);
    const listed = was ? undefined : scenario.units.find((unit, at) => unitId(unit, at) === id);
    const unit = table ? undefined : standing.find((each) => each.id === id);
    const unlisted = unit ? "foot" : wear ? "work" : "commander";
    return {
      ...{ id, name, side, gone, marks },
      figures: was?.figures ?? (listed ? sheet.stand(listed, scenario).figures : unlisted),
      kind: was?.kind ?? (listed ? sheet.line(listed, scenario).kind.replace(/, save.*/, "") : detail),
      worn: wear ? Math.min(1, wear.taken / wear.limit) : 0,
      rect: unit ? { x: unit.x, y: unit.y, facing: unit.facing, width: unit.width, depth: unit.depth } : was?.rect,
    };
  });
}

/** The battle turn by turn, from the first. */
export function turnsOf(save: Save<BattleTypes>): Turn[] {
  const { story = {}, game } = battleNamed(save.scenario.system);
  const turns: Turn[] = [];
  const deeds: Deed[] = [];
  const fallen = new Set<string>();
  let [pieces, number, begun] = [[] as Piece[], 0, false];
  const told: Line[] = [];
  for (const { state, lines } of walk(save)) {
    told.push(...lines);
    // While a question is open, the board does not yet show what has been told.
    if (save.table && (state as unknown as RealState).pending) continue;
    const settled = told.splice(0);
    const board = (save.table ? (state as unknown as RealState).board : state) as BattleTypes["state"];
    const before = pieces;
    pieces = piecesIn(save, board, before);
    // An entry belongs to the turn in which it began.
    if (begun && turns.at(-1)?.number !== number)
      turns.push({ number, before, after: pieces, deeds: [], falls: [], news: [] });
    [number, begun] = [board.turn, begun || game.moment(board, save).startsWith("Turn")];
    const turn = turns.at(-1);
    if (!turn) continue;
    turn.after = pieces;
    for (const line of settled) {
      const [by, second] = (line.about ?? []).map((id) => pieces.find((piece) => piece.id === id));
      const act = /closing fire/.test(line.text) ? "fire" : story[line.rule ?? ""];
      const to = act === "panic" ? by : second;
      const isBroken = by && isTroops(by) && !second && (by.gone || by.marks.some((mark) => /rout/.test(mark)));
      if (act && by && to) turn.deeds.push(deeds[deeds.push({ act, line, by, to }) - 1] as Deed);
      else if (line.weight === "major" && isBroken) {
        const causes = deeds.filter(
          (deed) => deed.to.id === by.id && deed.act !== "rally" && turn.deeds.includes(deed),
        );
        if (!fallen.has(by.id)) turn.falls.push({ piece: by, line, causes });
        fallen.add(by.id);
      } else if (line.weight === "major" && !line.rule?.endsWith(".victory")) turn.news.push(line);
    }
  }
  return turns.length > 0 ? turns : [{ number: 1, before: pieces, after: pieces, deeds: [], falls: [], news: [] }];
}
