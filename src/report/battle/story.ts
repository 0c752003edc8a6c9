import { sumOf } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { capitalised, counted, listed, spelledOut } from "../../base/words.ts";
import type { BattleTypes } from "../../battle/define.ts";
import { bannerOf } from "../../engine/banners.ts";
import type { Result } from "../../engine/game.ts";
import type { Save } from "../../engine/save.ts";
import { type Side, theSide } from "../../engine/scenario.ts";
import { opened, past } from "../prose.ts";
import { ALWAYS, type Passage, type Story, said, type Table } from "../report.ts";
import { breakings, dispatchOf, headingOf, newsOf } from "./dispatch.ts";
import { fieldPlate } from "./plate.ts";
import { isTroops, type Piece, strengthOf, type Turn, turnsOf } from "./turns.ts";

type Battle = Save<BattleTypes>;

const ARMS: Readonly<Record<string, readonly [readonly Piece["figures"][], string, string]>> = {
  foot: [["foot", "highlanders"], "unit of foot", "units of foot"],
  horse: [["horse"], "of horse", "of horse"],
  guns: [["gun", "mortar", "limber"], "of artillery", "of artillery"],
};

function armyInWords(pieces: readonly Piece[], side: Side, { scenario }: Battle): string {
  const own = pieces.filter((piece) => piece.side === side);
  const arms = Object.values(ARMS).flatMap(([kinds, one, many]) => {
    const count = own.filter(({ figures }) => kinds.includes(figures)).length;
    return count > 0 ? counted(count, one, many) : [];
  });
  const chief = own.find(({ figures }) => figures === "commander");
  return `${theSide(side, scenario)}${chief ? `, under ${chief.name.replace(/^The |^(?=Duke|Earl)/, "the ")},` : ""} had ${listed(arms)}`;
}

function fateOf({ id, gone, worn, marks, figures }: Piece, turns: readonly Turn[]): string {
  const fell = turns.find(({ falls }) => falls.some(({ piece }) => piece.id === id));
  if (gone) return fell ? `Lost in turn ${fell.number}` : "Lost";
  if (marks.some((mark) => /rout/.test(mark))) return "In rout";
  if (figures === "commander") return "";
  return worn === 0 ? "Untouched" : worn < 0.34 ? "Light losses" : worn < 0.67 ? "Heavy losses" : "Near breaking";
}

function isBroken({ gone, marks }: Piece): boolean {
  return gone || marks.some((mark) => /rout/.test(mark));
}

function billOf(side: Side, turns: readonly Turn[], { scenario }: Battle): Table {
  const own = sure(turns.at(-1)).after.filter((piece) => piece.side === side && piece.figures !== "work");
  const army = own.filter(isTroops);
  return {
    title: `${capitalised(theSide(side, scenario))}: ${army.filter(isBroken).length} of ${counted(army.length, "unit")} broken`,
    rows: [
      ["Unit", "Kind", "Fate"],
      ...[...own.filter((piece) => !isTroops(piece)), ...army].map((piece) => [
        capitalised(piece.name),
        piece.figures === "commander" ? "Commander" : piece.kind,
        fateOf(piece, turns),
      ]),
    ],
  };
}

export function battleStory(save: Battle, result: Result | null): Story {
  const { scenario, table } = save;
  const { sides, weather } = scenario;
  const turns = turnsOf(save);
  const [first, last] = [sure(turns[0]), sure(turns.at(-1))];
  const plate = (turn: Turn, caption: string): Passage["plate"] =>
    table ? undefined : { caption, draw: async () => fieldPlate(save, turn, first.before) };
  const armies = sides.map((side) => said(`${armyInWords(first.before, side, save)}.`));
  const opening: Passage = {
    ...{ id: "opening", when: "Before the battle", heading: "The armies", weight: ALWAYS, brief: armies },
    sentences: [...(weather === "clear" ? [] : [said(`It was a day of ${spelledOut(weather)}.`)]), ...armies],
    plate: plate({ ...first, after: first.before, deeds: [], falls: [] }, "The armies as they were drawn up."),
  };
  const passages = turns.map((turn): Passage => {
    const { number, before, after, deeds, falls, news } = turn;
    const ending = turn === last && result ? [said(past(result.reason).replace(/\b(\d+)% /g, "$1 per cent "))] : [];
    const swung = sumOf(sides, (side) => Math.abs(strengthOf(before, side) - strengthOf(after, side)));
    const charges = deeds.filter(({ act }) => act === "charge").length;
    const isFirstShock = charges > 0 && turns.find((each) => each.deeds.some(({ act }) => act === "charge")) === turn;
    const crossed = falls.length > 0 ? " Those crossed through are broken." : "";
    return {
      id: `turn-${number}`,
      when: `Turn ${number}`,
      heading: turn === last && result ? "The decision" : headingOf(turn),
      sentences: [...dispatchOf(turn, scenario), ...ending],
      brief: [...opened(`In turn ${number}`, [...breakings(turn), ...newsOf(turn)]), ...ending],
      weight: turn === last ? ALWAYS : swung + charges + 6 * news.length + 12 * Number(isFirstShock),
      plate: plate(turn, `The field at the end of turn ${number}.${crossed}`),
    };
  });
  const brokenOf = (side: Side): number => {
    const army = last.after.filter((piece) => piece.side === side && isTroops(piece));
    return Math.round((100 * army.filter(isBroken).length) / army.length);
  };
  return {
    passages: [opening, ...passages],
    swing: {
      caption: "How the day swung: the strength left to each side, turn by turn. A worn unit counts for less.",
      stops: ["Start", ...turns.map(({ number }) => String(number))],
      lines: sides.map((side) => ({
        name: bannerOf(side, scenario).adjective,
        colour: bannerOf(side, scenario).colour,
        values: [first.before, ...turns.map(({ after }) => after)].map((pieces) => strengthOf(pieces, side)),
      })),
      most: 100,
      unit: "%",
    },
    bill: sides.map((side) => billOf(side, turns, save)),
    broken: Object.fromEntries(sides.map((side) => [side, brokenOf(side)])),
  };
}
