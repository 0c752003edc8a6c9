import { z } from "zod";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { Footprint } from "../../../table/rect.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, Formation, RosterUnit } from "./battle.ts";
import { citing } from "./battle.ts";
import type { Scale } from "./scale.ts";
import { atScale } from "./scale.ts";
import type { Umpiring } from "./survey.ts";
import { DRILLS, type Drill } from "./troops.ts";
import { isBody, isEngaged, named, traitsOf } from "./units.ts";

export function formationsOf(unit: Pick<RosterUnit, "troops">): readonly Formation[] {
  const { arm, mover } = traitsOf(unit);
  if (unit.troops === "leader") return ["line"];
  if (arm === "guns") return ["unlimbered", "limbered"];
  if (arm === "foot") return ["line", "column", "road", "square"];
  return mover === "light-cavalry" ? ["line", "column", "road", "skirmish"] : ["line", "column", "road"];
}

type Drawn = Pick<RosterUnit, "troops" | "strength" | "formation">;

function standsOf(unit: Drawn, { stands, formation: drill }: ClsBook): [number, number] {
  const { arm, loose } = traitsOf(unit);
  const { strength, formation } = unit;
  if (unit.troops === "leader") return [stands.horseDepth, stands.horseDepth];
  if (formation === "limbered") return [stands.limberWidth, stands.limberDepth];
  if (arm === "guns") return [stands.gunWidth, stands.gunDepth];
  const file = arm === "horse" ? stands.horseFile : loose ? stands.looseFile : stands.closeFile;
  const rank = arm === "horse" ? stands.horseDepth : stands.footDepth;
  if (formation === "square") return [Math.ceil(strength / 4) * file, Math.ceil(strength / 4) * file];
  if (formation === "skirmish") return [strength * file * drill.skirmishSpread, rank];
  const inLine = Math.ceil(strength / (arm === "horse" ? 1 : drill.footRanks));
  const files = Math.min(
    strength,
    formation === "line" ? inLine : drill[formation === "road" ? "roadFiles" : "columnFiles"],
  );
  return [files * file, Math.ceil(strength / files) * rank];
}

/** §cls.footprint In inches. */
export function footprintOf(unit: Drawn, scale: Scale, book: ClsBook): Footprint {
  const [width, depth] = standsOf(unit, book);
  return { width: atScale(width, scale), depth: atScale(depth, scale) };
}

/** §cls.square Why these troops cannot form square, or null if they can. */
export function squareRefusal(drill: Drill | undefined, figures: number, { organisation }: ClsBook): string | null {
  if (drill === undefined || drill === "cavalry") return "Only foot can form square.";
  if (drill === "other-jacobite-foot") {
    return "Of the Jacobites, only the Atholl Brigade and the two foreign units have the drill to form square.";
  }
  const least = organisation.leastForSquare;
  return figures < least ? `A square takes ${least} figures, and there are ${figures}.` : null;
}

/** §cls.dismounting */
export function dismountRefusal(unit: RosterUnit): string | null {
  const { arm, army } = traitsOf(unit);
  return arm === "horse" && army === "jacobite" ? null : "Only Jacobite horse can dismount.";
}

export function formationRefusal(unit: RosterUnit, formation: Formation, book: ClsBook): string | null {
  if (formation === unit.formation) return `${named(unit)} are in that formation already.`;
  const noSquare = formation === "square" && squareRefusal(traitsOf(unit).drill, unit.figures, book);
  return noSquare || (formationsOf(unit).includes(formation) ? null : `${named(unit)} have no such formation.`);
}

export function formSquares(battle: Battle, { books, survey, tell }: Umpiring): void {
  for (const unit of battle.units.filter((each) => each.deed === "squares" && isBody(each))) {
    const forms = !isEngaged(battle, unit) && survey.formSquare(battle, unit, books.cls);
    if (forms) unit.formation = "square";
    const deed = forms ? "are now in square" : "are too hard pressed to form square";
    tell(`${named(unit)} ${deed}.`, citing("cls.square", [unit]));
  }
}

export const squareRule = defineRule({
  id: "cls.square",
  title: "Forming square",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    troops: z.enum(DRILLS).describe("The kind of unit"),
    figures: whole(0, 200, "Figures in the unit"),
  }),
  example: { troops: "atholl", figures: 18 },
  resolve: ({ troops, figures }, _dice, book: ClsBook) => ({ allowed: squareRefusal(troops, figures, book) === null }),
  say: ({ allowed }) => (allowed ? "It may form square." : "It cannot form square."),
});

export const FORMATION_WORDS: Readonly<Record<Formation, string>> = {
  line: "in line",
  column: "in column",
  road: "in road column",
  square: "in square",
  skirmish: "in skirmish order",
  unlimbered: "unlimbered",
  limbered: "limbered",
};
