import { capitalised, signed } from "../../base/words.ts";
import { inInches, type Section } from "../../battle/sheet.ts";
import type { OnehourBooks } from "./book.ts";
import { limitOf } from "./rules/elimination.ts";
import { KINDS, shoots } from "./rules/kinds.ts";

const die = (added: number): string => (added === 0 ? "D6" : `D6${signed(added)}`);

export function referenceOf({ onehour: book, table: { arc, standOff } }: OnehourBooks): Section[] {
  const { move, range, shooting, melee, shelter, rally, weather } = book;
  const reach = (kind: (typeof KINDS)[number]): string => {
    if (!shoots(kind)) return "–";
    return kind === "mortars" ? `${range.mortarsLeast}″–${inInches(range.mortars)}` : inInches(range[kind]);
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
          inInches(move[kind]),
          reach(kind),
          shoots(kind) ? die(shooting[kind]) : "–",
          die(melee[kind]),
          ...limits(kind),
        ]),
      ],
    },
    {
      title: "Moving",
      text: `Pivot, go straight within ${arc}° of ahead, and pivot again, keeping ${inInches(standOff)} from the enemy unless charging. A whole move on a road gains ${inInches(move.road)}. Only Cavalry and Highlanders charge: one straight move, one attacker to a face. Woods are for Skirmishers alone, and bogs for them and ${book.highlandersInBogs === "yes" ? "all foot" : "Infantry"}. A unit faster than all its opponents may back out of a melee.`,
    },
    {
      title: "Shooting",
      text: `The score is the number of hits, on a target within ${arc}° of ahead. A unit that moved or pivoted ${book.moveAndShoot === "yes" ? "may still" : "cannot"} shoot. Cover, or a wall within ${inInches(shelter.wall)} of the target, divides hits by ${shelter.divisor}, rounding up.`,
    },
    {
      title: "Melee",
      text: `Each engaged unit strikes once a turn. Multiply by ${melee.flank} on a flank or rear, and by ${melee.weakTarget} against Skirmishers or pieces. Divide once by ${shelter.divisor} for a hilltop, wall or bog, rounding up. A piece that touches friendly foot cannot be attacked.`,
    },
    {
      title: "Panic",
      text: `When a unit is removed, every ${book.panic === "all" ? "unit" : "friend"} within ${inInches(book.panicRange)} and in sight takes D3 hits. That may remove more.`,
    },
    {
      title: "Commanders",
      text: `Each rides ${inInches(move.commander)} and rallies once, taking off ${die(rally.chief)} hits, or ${die(rally.sub)} for a sub-commander. He then shares that unit's fate. With all of them spent, a side cannot charge or move nearer the enemy.`,
    },
    {
      title: "Weather",
      text: `Rain and snow: ${signed(weather.wet)} to shooting. Fog and snow: ${inInches(weather.firstVisibility)} can be seen on turn 1, and ${inInches(weather.clearing)} more each turn.`,
    },
  ];
}
