import type { FightBooks } from "../../fight/book.ts";
import { type Body, type Contingent, isGun } from "../../fight/contingents.ts";
import { fieldPlan, listedAs, type Staging } from "../../fight/staging.ts";
import { type Grade, type Kind, kindSchema } from "./rules/kinds.ts";
import { footprintOf, type Listed } from "./scenario.ts";
import type { OnehourTypes } from "./state.ts";

const TABLE = { width: 48, depth: 36 };
const OFFICERS = 4;
const KINDS = {
  highland: "highlanders",
  foot: "infantry",
  horse: "cavalry",
  light: "artillery",
  heavy: "artillery",
  mortars: "mortars",
} as const;

/** A campaign's regiment or piece in this game's terms. */
export function asOnehour(body: Pick<Body, "arm" | "grade" | "size" | "tables">): {
  type: Kind;
  grade: Grade;
  size: Body["size"];
} {
  return {
    type: kindSchema.safeParse(body.tables?.onehour).data ?? KINDS[body.arm],
    grade: body.grade === "raw" ? "militia" : "seasoned",
    size: isGun(body) ? "R" : body.size,
  };
}

/** These rules make Highlanders far stronger than a quick battle does, so only the best come up seasoned to attack. */
function isIrregular(body: Body): boolean {
  return asOnehour(body).type === "highlanders" && body.grade === "trained";
}

/** A side's senior officer commands it and the next three assist. One with no officer has its senior colonel. */
function officersOf(army: readonly Contingent[]): Listed[] {
  const named = army.flatMap((contingent) => contingent.commanders.map(({ name }) => ({ name, contingent })));
  const officers =
    named.length > 0 ? named : army.slice(0, 1).map((contingent) => ({ name: "The senior colonel", contingent }));
  return officers.slice(0, OFFICERS).map(({ name, contingent }, at) => ({
    ...listedAs({ id: `${contingent.role}-officer-${at + 1}`, name }, contingent),
    type: at === 0 ? "commander" : "sub-commander",
  }));
}

export const onehourStaging: Staging<OnehourTypes & { books: FightBooks }> = {
  ground: "open",
  types: kindSchema.options.filter((kind) => kind !== "artillery" && kind !== "mortars"),
  planFor: (fight, books) => fieldPlan(fight, TABLE, ({ arm }) => footprintOf(KINDS[arm], books.onehour).width, books),
  listing(plan) {
    const { fight, contingents } = plan;
    const troops = contingents.flatMap((each) =>
      each.bodies.map((body) => ({
        ...listedAs(body, each),
        ...asOnehour(body),
        ...(each.side === fight.attacker && isIrregular(body) && { grade: "raw" }),
      })),
    );
    const officers = [fight.attacker, fight.defender].flatMap((side) =>
      officersOf(contingents.filter((each) => each.side === side)),
    );
    return { units: [...troops, ...officers] };
  },
  tollOf({ units, commanders }) {
    const fallen = units.filter(({ status }) => status === "removed").map(({ id }) => id);
    return {
      fallen,
      commanders: commanders.filter(({ joined }) => joined && fallen.includes(joined)).map(({ name }) => name),
    };
  },
};
