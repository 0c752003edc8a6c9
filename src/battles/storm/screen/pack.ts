import { capitalised, spelledOut } from "../../../base/words.ts";
import { isGun } from "../../../fight/contingents.ts";
import { isAtBreach } from "../../../fight/fight.ts";
import { measured } from "../../../setup/instructions.ts";
import { boxesUpTo, inchesOrDash, type Leaves } from "../../../web/fight/pack/leaves.ts";
import { asCls } from "../../cls/staging.ts";
import { isFoot, profileOf, saveOf } from "../rules/troops.ts";
import { asStorm } from "../staging.ts";

export const stormLeaves: Leaves = {
  lineOf(body, { side, role }, { fight, pointsIn }, books) {
    const troop = asStorm(body);
    const { front, depth, stamina } = profileOf(troop, books.storm);
    const shaken = isAtBreach(fight) && role === "garrison" && isFoot(troop) && troop.grade !== "elite";
    const arm = troop.arm === "highland" ? "Highlanders" : spelledOut(troop.arm);
    return {
      kind: `${capitalised(isGun(body) ? arm : `${troop.grade} ${arm}`)}, save ${saveOf(troop, books.storm)}+`,
      figures: Math.ceil(
        asCls(body, side, books).figures / (pointsIn && !isGun(body) ? books.storm.scale.companies : 1),
      ),
      stand: { width: front, depth },
      boxes: boxesUpTo(stamina, shaken ? stamina : 0),
    };
  },
  key: "Mark a box for each casualty, in pencil. At the heavy box the unit is shaken. Figures are a guide: only the stand's size counts.",
  terms({ fight }, { storm: { turns, magazine } }) {
    const prize = fight.fortress === "tower" ? "clearing every building" : "holding the flag through the enemy's turn";
    const text =
      fight.kind === "sally"
        ? `The garrison moves first, and has ${turns.sally} turns to destroy every piece or half the trench guard.`
        : `The besieger moves first, and has ${turns.storm} turns to win by ${prize}, or by destroying all the enemy's foot.`;
    return [
      { title: "Weather", text: `${capitalised(spelledOut(fight.weather))}, which these rules ignore.` },
      { title: "Victory", text: `${text} The attack fails with half its foot gone.` },
      ...(fight.magazines
        ? [{ title: "Magazines", text: `Throw a D6 for each mortar hit on a bastion: on ${magazine}+ it blows up.` }]
        : []),
    ];
  },
  reference({ storm: { units, orders, hits, breakTest, rampart, gate, petard, building, supportWithin } }) {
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
        text: `Free moves for units with an enemy within ${measured(orders.initiative)}; orders; shooting; melee. The moving side's disorder then clears.`,
      },
      {
        title: "Troops",
        rows: [
          ["", "Move", "Range", "Shoot", "Melee", "Save", "Stamina"],
          ...Object.entries(profiles).map(([name, { move, range, shooting, melee, save, stamina }]) => [
            name,
            measured(move),
            inchesOrDash(range),
            shooting || "–",
            melee,
            `${save}+`,
            stamina,
          ]),
        ],
        text: `Guns throw ${units.gunDiceClose} dice within ${measured(hits.close)} and ${units.gunDiceToHalf} to half range. Mortars need no sight, and cannot fire within ${measured(units.mortarLeast)}. Highlanders shoot with ${units.highlandFewer} fewer, and re-roll misses in a charge, except up ladders. Raw troops and Invalids save on ${units.rawSave}+.`,
      },
      {
        title: "Orders",
        text: `2D6, needing ${orders.rating} or less, one lower for each full ${measured(orders.distance)} from the commander. Under by ${orders.twoMoves} gives two moves, and by ${orders.threeMoves} three. A failure ends his orders. So does a rally, which takes off a casualty, but never the last.`,
      },
      {
        title: "Hits",
        text: `${hits.need}+ to hit. Easier by ${hits.closeEasier} within ${measured(hits.close)} or in closing fire, and by ${hits.chargeEasier} after a charge. Harder by ${hits.shakenHarder} if shaken or disordered, and by ${hits.longHarder} for guns past half range. A shooting 6 disorders. Saves are ${hits.artillerySave} harder against guns. Shaken units cannot charge or climb; disordered ones cannot move.`,
      },
      {
        title: "Melee",
        text: `Both strike at once. Score casualties caused, 1 for each support within ${measured(supportWithin)} (rear and each flank), and ${building.holding} for holding a building. The lower score tests.`,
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
        text: `A unit on a rampart is ${rampart.harder} harder to hit, and re-rolls failed saves against shooting. Hits from ladders are ${rampart.ladders} harder. A fortress's guns are fixed, and cannot fire within ${measured(hits.close)}.`,
      },
      {
        title: "Gates",
        text: `${gate.hits} unsaved hits from guns break a gate, which saves on ${gate.save}+. A petard needs ${measured(petard.spare)} of movement to spare: on ${petard.charge}+ the stormers charge through; on ${petard.petardTwo === "blast" || petard.charge <= 2 ? 1 : "1 or 2"} it fails; otherwise it costs every unit within ${measured(petard.blast)} a casualty.`,
      },
      {
        title: "Buildings",
        text: `Guns hit ${building.easier} more easily, and those inside save ${building.shelter} more easily. Each hit does D6 damage: a house falls at ${building.house}, a tower at ${building.tower} and a length of town wall at ${building.townWall}. Within ${building.evacuate} of that, its garrison may leave freely.`,
      },
    ];
  },
};
