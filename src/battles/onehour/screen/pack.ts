import { capitalised, signed, spelledOut } from "../../../base/words.ts";
import { theSide } from "../../../engine/scenario.ts";
import { isGun } from "../../../fight/contingents.ts";
import { measured } from "../../../setup/instructions.ts";
import { boxesUpTo, inchesOrDash, type Leaves } from "../../../web/fight/pack/leaves.ts";
import { asCls } from "../../cls/staging.ts";
import { dampness, visibility, weatherInWords } from "../options/weather.ts";
import { KINDS, limitOf, shoots } from "../rules/kinds.ts";
import { footprintOf, victoryInWords } from "../scenario.ts";
import { asOnehour } from "../staging.ts";

const die = (added: number): string => (added === 0 ? "D6" : `D6${signed(added)}`);

export const onehourLeaves: Leaves = {
  lineOf(body, { side }, _plan, books) {
    const { type, grade, size } = asOnehour(body);
    return {
      kind: isGun(body) ? capitalised(type) : `${capitalised(grade)} ${type}`,
      figures: asCls(body, side, books).figures,
      stand: footprintOf(type, books.onehour),
      boxes: boxesUpTo(limitOf(type, grade, size === "S", books.onehour)),
    };
  },
  key: "Cross off a box for each hit. The heavy box removes the unit. Figures are a guide: only the stand's size counts.",
  terms({ fight: { weather, attacker } }, { onehour: book }) {
    const effects = weatherInWords(dampness(weather, book), visibility(weather, 1, book));
    const mud = {
      rain: ` Each piece is bogged on ${book.weather.bogsOn}+.`,
      "heavy-rain": " No piece reaches the field.",
    };
    const pieces = weather === "rain" || weather === "heavy-rain" ? mud[weather] : "";
    return [
      { title: "Weather", text: `${capitalised(spelledOut(weather))}${effects && `: ${effects}`}.${pieces}` },
      { title: "Victory", text: `First turn to ${theSide(attacker)}. ${victoryInWords(book.turns, null)}` },
    ];
  },
  reference({ onehour: book, table: { arc, standOff } }) {
    const { move, range, shooting, melee, shelter, rally, weather } = book;
    const reach = (kind: (typeof KINDS)[number]): string => {
      if (!shoots(kind)) return "–";
      return kind === "mortars" ? `${range.mortarsLeast}–${measured(range.mortars)}` : measured(range[kind]);
    };
    const limits = (kind: (typeof KINDS)[number]): number[] =>
      [false, true].map((raw) => limitOf(kind, raw ? "raw" : "seasoned", false, book));
    return [
      {
        title: "The turn",
        text: "One side moves, then shoots. Every melee is then fought by both sides, and units at their limit are removed.",
      },
      {
        title: "Troops",
        rows: [
          ["", "Move", "Range", "Shooting", "Melee", "Hits", "If militia"],
          ...KINDS.map((kind) => [
            capitalised(kind),
            inchesOrDash(move[kind]),
            reach(kind),
            shoots(kind) ? die(shooting[kind]) : "–",
            die(melee[kind]),
            ...limits(kind),
          ]),
        ],
      },
      {
        title: "Moving",
        text: `Pivot, go straight within ${arc}° of ahead, and pivot again, keeping ${measured(standOff)} from the enemy unless charging. A whole move on a road gains ${measured(move.road)}. Only Cavalry and Highlanders charge: one straight move, one attacker to a face. Woods are for Skirmishers alone, and bogs for them and ${book.highlandersInBogs === "yes" ? "all foot" : "Infantry"}. A unit faster than all its opponents may back out of a melee.`,
      },
      {
        title: "Shooting",
        text: `The score is the number of hits, on a target within ${arc}° of ahead. A unit that moved or pivoted ${book.moveAndShoot === "yes" ? "may still" : "cannot"} shoot. Cover, or a wall within ${measured(shelter.wall)} of the target, divides hits by ${shelter.divisor}, rounding up.`,
      },
      {
        title: "Melee",
        text: `Each engaged unit strikes once a turn. Multiply by ${melee.flank} on a flank or rear, and by ${melee.weakTarget} against Skirmishers or pieces. Divide once by ${shelter.divisor} for a hilltop, wall or bog, rounding up. A piece that touches friendly foot cannot be attacked.`,
      },
      {
        title: "Panic",
        text: `When a unit is removed, every ${book.panic === "all" ? "unit" : "friend"} within ${measured(book.panicRange)} and in sight takes D3 hits. That may remove more.`,
      },
      {
        title: "Commanders",
        text: `Each rides ${measured(move.commander)} and rallies once, taking off ${die(rally.chief)} hits, or ${die(rally.sub)} for a sub-commander. He then shares that unit's fate. With all of them spent, a side cannot charge or move nearer the enemy.`,
      },
      {
        title: "Weather",
        text: `Rain and snow: ${signed(weather.wet)} to shooting. Fog and snow: ${measured(weather.firstVisibility)} can be seen on turn 1, and ${measured(weather.clearing)} more each turn.`,
      },
    ];
  },
};
