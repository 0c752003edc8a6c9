import { capitalised, signed, spelledOut } from "../../base/words.ts";
import { inInches, type Section } from "../../battle/sheet.ts";
import type { ClsBook } from "./book.ts";
import { atScale, type Scale } from "./rules/scale.ts";

export function referenceOf(book: ClsBook, scale: Scale): Section[] {
  const { move, artillery: guns, smallArms: fire, morale, melee, retreat } = book;
  const measured = (length: number): string => inInches(atScale(length, scale));
  const movers = {
    foot: "Foot",
    highlanders: "Highlanders",
    lightHorse: "Light horse",
    heavyHorse: "Heavy horse",
  } as const;
  const { vulnerability: toKill, increment } = melee;
  return [
    {
      title: "The turn",
      text: "Secret orders; all move together; artillery; small arms; tests for fire; tests before melee; melees; breakthroughs; rallies. A charge or a change of face or formation takes the whole turn. No order means hold and fire.",
    },
    {
      title: "Moving",
      rows: [
        ["", "Line", "Charge", "Column", "Road"],
        ...(["foot", "highlanders", "lightHorse", "heavyHorse"] as const).map((mover) => {
          const { line, charge, column, road } = move[mover];
          return [movers[mover], ...[line, charge, column, road].map(measured)];
        }),
      ],
      text: `Pivot up to ${move.pivot}°, then straight on. Rough ground × ${move.rough}; backwards × ${move.backward}. Guns ${measured(move.guns.unlimbered)} by hand, ${measured(move.guns.limbered)} limbered.`,
    },
    {
      title: "Artillery",
      rows: [
        ["D6", ...guns.kills.map((_, at) => at + 1)],
        ["Kills", ...guns.kills],
      ],
      text: `Ball ${measured(guns.ball)}; mortar ${measured(guns.mortar)}; canister ${measured(guns.canister)}, ${signed(guns.withCanister)}. Cover ${signed(guns.atCover)}, house ${signed(guns.atHouse)}, Jacobite foot ${signed(guns.atJacobiteFoot)}, column or enfilade ${signed(guns.atColumn)}, within ${measured(guns.pointBlank)} ${signed(guns.atPointBlank)}. A gun that is hit throws 2D6: damaged on ${guns.damaged}+, destroyed on ${guns.destroyed}+.`,
    },
    {
      title: "Small arms",
      text: `Range ${measured(fire.range)}. A volley kills figures × D6 ÷ ${fire.volleyDivisor}, rounded down. Jacobite Scots throw 2D6 for each musket and hit on ${fire.toHit}+; ${fire.hitsToKill} hits kill. Government foot ${signed(fire.government)}, moved ${signed(fire.moved)}, cover ${signed(fire.atCover)}, house ${signed(fire.atHouse)}, column, square or enfilade ${signed(fire.atMass)}.`,
    },
    {
      title: "Morale",
      rows: [
        ["", "2D6"],
        ...Object.entries(morale.ratings).map(([who, score]) => [capitalised(spelledOut(who)), `${score}+`]),
      ],
      text: `Test before melee, and on losing ${morale.shockShare * 100}% to fire in a turn. Scots charging ${signed(morale.charging)}, Jacobites within ${measured(morale.near)} of a leader ${signed(morale.leader)}, charged by Highlanders ${signed(morale.highlandCharge)}, in column ${signed(morale.inColumn)}, ${morale.wornShare * 100}% lost ${signed(morale.worn)}, flank or rear ${signed(morale.flanked)}, square against horse ${signed(morale.squareAgainstHorse)}, cover ${signed(morale.inCover)}.`,
    },
    {
      title: "Failing",
      text: `By up to ${morale.fallBackOne}: back ${retreat.fallBackOne} line move. By up to ${morale.fallBackTwo}: back ${retreat.fallBackTwo}, and rally. By more: rout ${retreat.rout} charge moves, and rally at ${signed(retreat.routed)}. ${retreat.attempts} failed rallies remove the unit.`,
    },
    {
      title: "Melee",
      text: `Up to ${melee.rounds} rounds of 2D6 each; the loser takes the difference in points. Charging: Highlanders ${signed(increment.highlanders)}, grenadiers ${signed(increment.grenadiers)}, horse ${signed(increment.horse)}. Twice the figures ${signed(melee.numbers)}, militia ${signed(melee.militia)}. Points to kill: foot ${toKill.common}, claymore ${toKill.claymore}, grenadier ${toKill.grenadier}, horse ${toKill.horse}, Life Guard ${toKill.lifeguard}. A double makes the enemy test morale.`,
    },
  ];
}
