import type { Side } from "../../engine/scenario.ts";
import type { FightBooks } from "../../fight/book.ts";
import { type Body, type Contingent, isGun, postings } from "../../fight/contingents.ts";
import { fieldPlan, listedAs, type Staging } from "../../fight/staging.ts";
import type { TroopType } from "../../fight/troop-types.ts";
import { pointsOf, REGIMENT_TYPES } from "../../fight/troops.ts";
import type { ClsBooks } from "./book.ts";
import type { ClsTypes } from "./index.ts";
import { type ClsUnit, listedSize } from "./scenario.ts";

const TABLE = { width: 72, depth: 36 };

function jacobiteTroops({ arm, grade, foreign }: Body): TroopType {
  if (isGun({ arm })) return arm === "heavy" ? "french-artillery" : "highland-artillery";
  if (arm === "horse") return grade === "elite" ? "lifeguard" : "jacobite-horse";
  if (foreign) return "irish-picquets";
  return arm === "foot" && grade === "raw" ? "manchester" : "highlanders";
}

function governmentTroops(body: Body): TroopType {
  const { arm, grade, invalids } = body;
  if (isGun(body)) return "government-artillery";
  if (arm === "horse") return grade === "raw" ? "light-dragoons" : "dragoons";
  if (arm === "highland") return grade === "raw" ? "highland-militia" : "government-highlanders";
  if (grade === "raw" || invalids) return "militia";
  return grade === "elite" ? "grenadiers" : "line";
}

/** A campaign's regiment or piece as troops and figures. */
function asCls(
  body: Body,
  side: Side,
  { cls, fight }: ClsBooks & FightBooks,
): { troops: TroopType; figures: number; mortar?: boolean } {
  const { inACampaign, menToAFigure } = cls.organisation;
  const men = pointsOf(body) * fight.menToAPoint[body.arm === "horse" ? "horse" : "foot"];
  return {
    troops:
      body.fightsAs ??
      REGIMENT_TYPES.find((type) => type === body.tables?.cls) ??
      (side === "jacobite" ? jacobiteTroops(body) : governmentTroops(body)),
    figures: isGun(body) ? cls.organisation.crew : Math.min(100, Math.ceil((men * inACampaign) / 100 / menToAFigure)),
    ...(body.arm === "mortars" && { mortar: true }),
  };
}

/** Only the inspiring leaders of a Jacobite army have figures of their own under these rules. */
function leadersOf(contingent: Contingent): ClsUnit[] {
  return contingent.commanders
    .filter(({ inspiring }) => contingent.side === "jacobite" && inspiring)
    .map(({ name }, at) => ({
      ...listedAs({ id: `${contingent.role}-leader-${at + 1}`, name }, contingent),
      troops: "leader",
    }));
}

export const clsStaging: Staging<ClsTypes & { books: FightBooks }> = {
  ground: "open",
  types: REGIMENT_TYPES,
  planFor(fight, books) {
    // Jacobite foot stands the looser, so a table wide enough for it will do for anybody.
    const frontOf = (body: Body): number =>
      listedSize({ name: body.name, side: "jacobite", ...asCls(body, "jacobite", books) }, 15, books.cls).width;
    return fieldPlan(fight, TABLE, frontOf, books);
  },
  listing(plan, books) {
    const units = plan.contingents.flatMap((each) => [
      ...each.bodies.map((body) => ({ ...listedAs(body, each), ...asCls(body, each.side, books) })),
      ...leadersOf(each),
    ]);
    return { organise: false, units };
  },
  tollOf({ units }, { fight, contingents }) {
    // A garrison that runs off by its own end is within its walls.
    const home = (unit: (typeof units)[number]): boolean =>
      unit.offTable && unit.party === "garrison" && fight.fortress !== null;
    const fallen = units
      .filter((unit) => (unit.removed || unit.retreat?.kind === "rout") && !home(unit))
      .map(({ id }) => id);
    const endangered = contingents.flatMap(postings).filter(({ body }) => fallen.includes(body.id));
    return { fallen, commanders: endangered.map(({ name }) => name) };
  },
};
