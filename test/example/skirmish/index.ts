import { z } from "zod";
import { bestBy } from "../../../src/base/numbers.ts";
import { capitalised } from "../../../src/base/words.ts";
import { defineBattle } from "../../../src/battle/define.ts";
import { DEPLOY_ACTIONS, deployingSchema, drawUp, standingRefusal } from "../../../src/battle/deployment.ts";
import { deploymentPhase } from "../../../src/battle/deployment-phase.ts";
import { OVER } from "../../../src/battle/phases.ts";
import { type Battle, battleFaults, battleSchema } from "../../../src/battle/scenario.ts";
import { boxesUpTo } from "../../../src/battle/sheet.ts";
import { type BookOf, figure } from "../../../src/engine/book.ts";
import { numberBlank } from "../../../src/engine/edits.ts";
import type { Step } from "../../../src/engine/game.ts";
import { DRAW, theSide } from "../../../src/engine/scenario.ts";
import { fieldPlan, listedAs } from "../../../src/fight/staging.ts";
import { groundOf } from "../../../src/table/ground.ts";
import { bearing, between, inches } from "../../../src/table/measure.ts";
import { advance } from "../../../src/table/moves.ts";
import { listedUnitSchema, moveTo, placedUnit, placedUnitSchema } from "../../../src/table/units.ts";
import { zonesOf } from "../../../src/table/zones.ts";

const STAND = { width: 4, depth: 2 };
const pages = {
  move: figure(6, "house", "Inches that a unit marches"),
  range: figure(12, "house", "Inches that a unit fires"),
  hitsOn: figure(4, "house", "A volley hits on"),
  limit: figure(3, "house", "Hits that remove a unit", { least: 1 }),
};
const set = { id: "skirmish", title: "Skirmishes", pages, rules: [] } as const;

const stateSchema = z.object({
  turn: z.int().min(1),
  /** Whose turn it is: the first side's, or the second's. */
  up: z.literal([0, 1]),
  phase: z.enum(["orders", "fire", OVER]),
  deploying: deployingSchema,
  units: z.array(placedUnitSchema.extend({ hits: z.int().min(0), removed: z.boolean() })),
});
const actionSchema = z.union([...DEPLOY_ACTIONS, z.strictObject({ type: z.literal(["advance", "hold"]) })]);

type State = z.infer<typeof stateSchema>;
type Unit = State["units"][number];
type View = Pick<Battle, "sides" | "banners" | "table" | "terrain" | "weather"> & { seat: string; state: State };
type Books = { skirmish: BookOf<typeof pages> };
type Stored = { scenario: Battle; books: Books; state: State; action: z.infer<typeof actionSchema>; view: View };
type Types = Stored & { progress: State; field: View; draft: Pick<View, "state">; unit: Unit };

const standing = ({ units }: State) => units.filter(({ removed }) => !removed);
const army = (state: State, side: string) => standing(state).filter((unit) => unit.side === side);
const lost = ({ units }: State, side: string) => units.filter((unit) => unit.removed && unit.side === side).length;
const nearestEnemy = (state: State, unit: Unit) =>
  bestBy(standing(state), (other) => (other.side === unit.side ? -1e9 : -between(unit, other))) ?? unit;
const siting = (site: Pick<View, "table" | "terrain">) => ({ ground: groundOf(site), barred: () => [] });
const obstacles = (state: State, scenario: Battle) => ({ ...siting(scenario), barred: [], units: standing(state) });

function march({ state }: Types["draft"], { type }: Types["action"], { scenario, books }: Step<Types>): void {
  for (const unit of type === "advance" ? army(state, scenario.sides[state.up]) : []) {
    const heading = bearing(unit, nearestEnemy(state, unit));
    moveTo(unit, advance(unit, heading, inches(books.skirmish.move), obstacles(state, scenario)));
  }
  state.phase = "fire";
}

function fire({ state }: Types["draft"], { scenario, books: { skirmish: book }, dice, tell }: Step<Types>): void {
  for (const unit of army(state, scenario.sides[state.up])) {
    const target = nearestEnemy(state, unit);
    if (target.side === unit.side || between(unit, target) > inches(book.range)) continue;
    const roll = { rule: "skirmish.fire", label: `${capitalised(unit.name)} fire at ${target.name}` };
    const hit = dice.by({ owner: unit.side, subject: unit.id }).total(roll) >= book.hitsOn;
    if (hit) target.removed = ++target.hits >= book.limit;
    tell(`${roll.label}, and ${target.removed ? "break them" : hit ? "hit" : "miss"}.`, { rule: roll.rule });
  }
  const timeIsUp = state.up === 1 && state.turn >= (scenario.turns ?? 10);
  if (timeIsUp || scenario.sides.some((side) => army(state, side).length === 0)) state.phase = OVER;
  else Object.assign(state, { phase: "orders", turn: state.turn + state.up, up: 1 - state.up });
}

const onward = () => [{ action: { type: "advance" } } as const];

export const skirmish = defineBattle<Types, typeof set>({
  set,
  title: "Skirmish",
  rulesName: "the skirmish rules",
  rolls: ["skirmish.fire"],
  scenarioSchema: battleSchema,
  scenarioFaults: ({ scenario }) => battleFaults(scenario, { size: () => STAND }),
  stateSchema,
  actionSchema,
  setUp({ scenario }) {
    const units = scenario.units.map((unit, at) => ({ ...placedUnit(unit, at, STAND), hits: 0, removed: false }));
    const state: State = { turn: 1, up: 0, phase: "orders", deploying: zonesOf(scenario), units };
    drawUp(state, siting(scenario));
    return state;
  },
  sequence: {
    phaseOf: ({ deploying, phase }) => (deploying.length > 0 ? "deployment" : phase),
    scene: (view) => ({ progress: view.state, site: view }),
    fieldOf: (view) => view,
    draftOf: (state) => ({ state }),
    phases: {
      deployment: deploymentPhase<Types>({ on: ({ state }) => state, siting }),
      orders: {
        to: "give the order",
        takes: ["advance", "hold"],
        untimely: "The order has been given.",
        due: ({ up }, sides) => sides.slice(up, up + 1),
        prompt: (_view, who) => `${who}: advance, or hold?`,
        choices: () => (["advance", "hold"] as const).map((type) => ({ action: { type }, label: capitalised(type) })),
        apply: march,
      },
      fire: { doing: "The volleys are fired.", tick: fire },
    },
  },
  moment: ({ turn }) => `Turn ${turn}`,
  view(state, seat, { scenario: { sides, banners, table, terrain, weather } }) {
    return { seat, state, sides, banners, table, terrain, weather };
  },
  result(state, { scenario }) {
    if (state.phase !== OVER) return null;
    const lead = army(state, scenario.sides[0]).length - army(state, scenario.sides[1]).length;
    const winner = lead === 0 ? DRAW : scenario.sides[lead > 0 ? 0 : 1];
    return { winner, reason: lead === 0 ? "Honours are even." : `The day goes to ${theSide(winner, scenario)}.` };
  },
  lossesIn: "units",
  lost,
  troops: {
    wearLabel: "hits",
    standing,
    put: (unit, at, state, { scenario }) => standingRefusal(Object.assign(unit, at), obstacles(state, scenario)),
    wear: (unit, books) => numberBlank("Hits", unit.hits, 0, books.skirmish.limit - 1),
    setWear: (unit, hits) => Object.assign(unit, { hits }),
    remove: (unit) => Object.assign(unit, { removed: true }),
  },
  sheet: ({ skirmish: book }) => ({
    troops: [{ label: "Company", fields: {} }],
    unitSchema: listedUnitSchema,
    stand: () => ({ ...STAND, figures: "foot" }),
    line: () => ({ kind: "Company", boxes: boxesUpTo(book.limit) }),
    terms: ({ turns = 10 }) => [{ title: "Victory", text: `The side with more units after turn ${turns} wins.` }],
    reference: () => [{ title: "A turn", text: `March ${book.move}″, fire ${book.range}″, hit on ${book.hitsOn}.` }],
  }),
  bots: { rash: onward, drilled: onward, veteran: onward },
  staging: {
    ground: "open",
    types: [],
    planFor: (fight, books) => fieldPlan(fight, { width: 48, depth: 36 }, () => STAND.width, books),
    listing: (plan) => ({ units: plan.contingents.flatMap((each) => each.bodies.map((body) => listedAs(body, each))) }),
    tollOf: ({ units }) => ({ fallen: units.filter(({ removed }) => removed).map(({ id }) => id), commanders: [] }),
  },
});
