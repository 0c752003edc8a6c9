import { inInches, type Section } from "../../battle/sheet.ts";
import type { StormBook } from "./book.ts";

export function referenceOf(book: StormBook): Section[] {
  const { units, orders, hits, breakTest, rampart, gate, petard, building, supportWithin } = book;
  const profiles = {
    "Foot, R": units.foot.R,
    "Foot, S": units.foot.S,
    "Horse, R": units.horse.R,
    "Horse, S": units.horse.S,
    Gun: units.gun,
    "Light gun": units.lightGun,
    Mortar: units.mortar,
  };
  return [
    {
      title: "The turn",
      text: `Free moves for units with an enemy within ${inInches(orders.initiative)}; orders; shooting; melee. The moving side's disorder then clears.`,
    },
    {
      title: "Troops",
      rows: [
        ["", "Move", "Range", "Shoot", "Melee", "Save", "Stamina"],
        ...Object.entries(profiles).map(([name, { move, range, shooting, melee, save, stamina }]) => [
          name,
          inInches(move),
          inInches(range),
          shooting || "–",
          melee,
          `${save}+`,
          stamina,
        ]),
      ],
      text: `Guns throw ${units.gunDiceClose} dice within ${inInches(hits.close)} and ${units.gunDiceToHalf} to half range. Mortars need no sight, and cannot fire within ${inInches(units.mortarLeast)}. Highlanders shoot with ${units.highlandFewer} fewer, and re-roll misses in a charge, except up ladders. Raw troops and Invalids save on ${units.rawSave}+.`,
    },
    {
      title: "Orders",
      text: `2D6, needing ${orders.rating} or less, one lower for each full ${inInches(orders.distance)} from the commander. Under by ${orders.twoMoves} gives two moves, and by ${orders.threeMoves} three. A failure ends his orders. So does a rally, which takes off a casualty, but never the last.`,
    },
    {
      title: "Hits",
      text: `${hits.need}+ to hit. Easier by ${hits.closeEasier} within ${inInches(hits.close)} or in closing fire, and by ${hits.chargeEasier} after a charge. Harder by ${hits.shakenHarder} if shaken or disordered, and by ${hits.longHarder} for guns past half range. A shooting 6 disorders. Saves are ${hits.artillerySave} harder against guns. Shaken units cannot charge or climb; disordered ones cannot move.`,
    },
    {
      title: "Melee",
      text: `Both strike at once. Score casualties caused, 1 for each support within ${inInches(supportWithin)} (rear and each flank), and ${building.holding} for holding a building. The lower score tests.`,
    },
    {
      title: "Break test",
      rows: [
        ["2D6", "Result"],
        [`${breakTest.destroyed} or less`, "Destroyed"],
        [`Up to ${breakTest.disordered}`, "Retires in disorder"],
        [`Up to ${breakTest.retires}`, "Retires from melee; a gun is lost"],
        ["More", "Holds"],
      ],
      text: "After a lost melee, or casualties beyond stamina. Take 1 off for each of those, and 1 if disordered.",
    },
    {
      title: "Walls",
      text: `A unit on a rampart is ${rampart.harder} harder to hit, and re-rolls failed saves against shooting. Hits from ladders are ${rampart.ladders} harder. A fortress's guns are fixed, and cannot fire within ${inInches(hits.close)}.`,
    },
    {
      title: "Gates",
      text: `${gate.hits} unsaved hits from guns break a gate, which saves on ${gate.save}+. A petard needs ${inInches(petard.spare)} of movement to spare: on ${petard.charge}+ the stormers charge through; on ${petard.petardTwo === "blast" || petard.charge <= 2 ? 1 : "1 or 2"} it fails; otherwise it costs every unit within ${inInches(petard.blast)} a casualty.`,
    },
    {
      title: "Buildings",
      text: `Guns hit ${building.easier} more easily, and those inside save ${building.shelter} more easily. Each hit does D6 damage: a house falls at ${building.house}, a tower at ${building.tower} and a length of town wall at ${building.townWall}. Within ${building.evacuate} of that, its garrison may leave freely.`,
    },
  ];
}
