import { describe, expect, test } from "vitest";
import { copy } from "../../src/base/json.ts";
import { sumOf } from "../../src/base/numbers.ts";
import { army, scenarioWith } from "../../src/campaign/campaign.testing.ts";
import { businessOf } from "../../src/campaign/decisions.ts";
import { marchInHand } from "../../src/campaign/map/itinerary.ts";
import { anyAction } from "../../src/campaign/orders/any-action.ts";
import { orderRefusal } from "../../src/campaign/orders/order-checks.ts";
import { seededRandom } from "../../src/dice/seeded.ts";
import { act } from "../../src/engine/play.ts";
import { sitting } from "../../src/engine/sitting.testing.ts";
import { clashOf } from "../../src/fight/fight.ts";
import { attackerChance } from "../../src/fight/quick-battle.ts";
import { pieces, points, pointsOf } from "../../src/fight/troops.ts";
import { SIEGE_SYSTEMS } from "../../src/sieges/index.ts";

// Random campaigns, crowded with sieges, surrenders and reliefs, and what must be true at every step of them.

const [J, G] = ["jacobite", "government"];
const WALLS = { garrison: true, light: 1 };
const FORCES = [
  ...["Carlisle", "Edinburgh", "Worcester", "Inverness"].flatMap((place) => [
    army(J, place, 9, { light: 3, arm: place === "Worcester" ? "foot" : "highland" }),
    army(G, place, 3, WALLS),
  ]),
  army(J, "Wrexham", 6, { light: 2 }),
  army(J, "Berwick", 2, WALLS),
  army(G, "Berwick", 7, { light: 2 }),
  ...["Kendal", "Gloucester", "Elgin"].map((place) => army(G, place, 5, { arm: "horse" })),
];

/** Random play, leaning towards sieges that are laid, lifted, laid again and relieved. */
function someAction(view, books, random) {
  const business = businessOf(view);
  if (business.kind === "decision") {
    const { id, options } = business.decision;
    const patient = business.decision.kind === "siege" && random.between(1, 3) > 1;
    return { type: "answer", decision: id, option: (patient ? options[0] : random.pick(options)).id };
  }
  if (business.kind !== "orders") return anyAction(view, books, random);
  if (view.forces.length === 0 || random.between(1, 3) === 1) return { type: "wait" };
  const { id: force, order, paroleEnds } = random.pick(view.forces);
  const to = random.pick([...view.sieges.map(({ lines }) => lines.place), "Chester", "Worcester", "Carlisle"]);
  const wishes =
    order.type === "besiege"
      ? [{ type: random.between(1, 6) > 1 ? "besiege" : "hold", force }]
      : [
          { type: "besiege", force },
          random.between(1, 3) === 1 && { type: "sally", force },
          (paroleEnds !== null || random.between(1, 6) === 1) && { type: "march", force, to },
        ];
  const action =
    wishes.find((wish) => wish && orderRefusal(view, wish, books) === null) ?? anyAction(view, books, random);
  return action.type === "advance" ? { type: "wait" } : action;
}

const isBound = ({ passage, paroleEnds }) => Boolean(passage?.safe) || paroleEnds !== null;

/** Troops under terms are in no fight outside walls, and without them the day goes the same for everybody else. */
function termsAreKept({ before, after, replay, seen }) {
  for (const { forces, fight } of after.engagements) {
    const { situation } = after.fights.find(({ id }) => id === fight);
    for (const force of after.forces.filter((each) => forces.includes(each.id) && isBound(each)))
      expect([force.inside, situation]).toEqual([
        true,
        expect.stringMatching(/^(assault|relief-assault|direct-attack)$/),
      ]);
  }
  const ids = before.forces.flatMap((force) => (isBound(force) && !force.inside ? force.id : []));
  const stillBound = (id) => after.forces.some((force) => force.id === id && isBound(force) && !force.inside);
  if (ids.length === 0 || after.date === before.date || !ids.every(stillBound)) return;
  const without = replay({ ...before, forces: before.forces.filter(({ id }) => !ids.includes(id)) });
  if (without.date !== after.date || without.phase !== after.phase) return;
  const others = ({ forces, places }) => [
    forces.flatMap(({ id, spot, passage, troops }) =>
      ids.includes(id) || passage ? [] : [[id, spot, points(troops)]],
    ),
    Object.values(places).map(({ holder, walls }) => holder + walls),
  ];
  expect(others(after)).toEqual(others(without));
  seen.add("a day under terms");
}

const ONCE = /summoned for the first time|or assault at once|not to fire on the town|The guns have reached|is invested/;

/** Nothing that opens a siege comes twice in four weeks, unless the walls have changed hands. */
function openingsComeOnce({ before, after, events, seen, memory }) {
  const asked = ({ sieges }) => sieges.map(({ siege, lines }) => [lines.place, siege.question?.text ?? ""]);
  const fresh = asked(after).filter(
    ([place, text]) => !asked(before).some(([at, was]) => at === place && was === text),
  );
  for (const [place, text] of [...fresh, ...events.map(({ about, text }) => [about?.[0], text])]) {
    const opening = ONCE.exec(text)?.[0];
    if (!opening) continue;
    const last = memory.openings.find(
      (each) => each.place === place && each.opening === opening && after.date - each.date < 28,
    );
    expect(last, text).toBeUndefined();
    memory.openings.push({ place, opening, date: after.date });
  }
  memory.openings = memory.openings.filter(({ place }) => before.places[place].walls === after.places[place].walls);
  if (events.some(({ rule }) => rule === "siege.starting-again")) seen.add("a siege laid again");
}

const LOGGED = {
  points: {
    gained: /^Raised at|mans the walls| (musters|lands) at .*, with/,
    lost: /It costs them|loses a point|costs .* a point|thinned by desertion|lays down its arms|made prisoners|and its garrison with it|falls (by|for|without)|, losing \d|at a cost of|loses .*figures?\.|goes home/,
  },
  pieces: {
    gained: / finds \d| (musters|lands) at .*, with/,
    lost: / spikes | gives up \d|It costs them|lays down its arms|made prisoners|and its garrison with it|falls (by|for|without)|, losing \d/,
  },
};

/** No regiment is in two places, grows or comes back, and no total changes without a line in the log to say so. */
function troopsAreConserved({ before, after, events, memory }) {
  const units = after.forces.flatMap(({ troops }) => troops.units);
  const sizes = new Map(units.map((unit) => [unit.id, pointsOf(unit)]));
  expect(sizes.size).toBe(units.length);
  expect([...memory.sizes].filter(([id, size]) => sizes.get(id) > size)).toEqual([]);
  memory.sizes = new Map([...[...memory.sizes.keys()].map((id) => [id, 0]), ...sizes]);
  const pointsOfSide =
    (side) =>
    ({ forces }) =>
      sumOf(forces, (force) => (force.side === side ? points(force.troops) : 0));
  const allPieces = ({ forces, places }) =>
    sumOf([...forces.map(({ troops }) => troops), ...Object.values(places)], pieces);
  for (const [what, count, reader] of [
    ["points", pointsOfSide(J), J],
    ["points", pointsOfSide(G), G],
    ["pieces", allPieces],
  ]) {
    const change = count(after) - count(before);
    const lines = events.filter(({ to }) => !reader || !to || to.includes(reader)).map(({ text }) => text);
    if (change !== 0) expect(lines).toContainEqual(expect.stringMatching(LOGGED[what][change > 0 ? "gained" : "lost"]));
  }
}

/** A battle has the odds quoted for the two answers given, and a march ends on the morning last promised. */
function previewsComeTrue({ before, after, events, action, view, books, seen, memory }) {
  const decision = action.type === "answer" && before.decisions.find(({ id }) => id === action.decision);
  if (decision?.prospects) memory.answers.push({ ...decision, option: action.option });
  const changed = events.some(({ rule }) => rule === "campaign.joining" || rule === "campaign.escape");
  for (const fight of changed ? [] : after.fights.filter(({ id }) => !before.fights.some((each) => each.id === id))) {
    const { spot } = after.engagements.find((each) => each.fight === fight.id);
    const answers = memory.answers.filter((each) => JSON.stringify(each.spot) === JSON.stringify(spot));
    if (answers.length < 2 || fight.kind === "sally" || before.phase !== "battles") continue;
    const chance = attackerChance(clashOf(fight, books), books.fight);
    for (const [at, { side, option, prospects }] of answers.entries()) {
      // A garrison may come out by its own standing orders, whatever its relief has answered.
      const sortie = !/sortie|both/.test(fight.situation) ? {} : { attack: "sortie", stand: "meet" };
      const garrisoned = fight.parties.find(({ role }) => role === "garrison")?.side === side;
      const reply = (!garrisoned && sortie[answers[1 - at].option]) || answers[1 - at].option;
      const quoted = prospects.find((each) => each.option === option && each.reply === reply);
      expect(quoted, `${option} against ${reply}`).toBeDefined();
      if (quoted.chance !== null) expect(quoted.chance).toBeCloseTo(side === fight.attacker ? chance : 1 - chance, 9);
      seen.add("a battle at the odds quoted");
    }
  }
  if (after.phase !== "battles" || after.date > before.date) memory.answers = [];
  if (before.phase === "morning" && action.type === "wait")
    for (const force of view.forces) memory.due[force.id] = marchInHand(view, force, books)?.arrives;
  for (const { id, name, side } of before.forces) {
    const reached = events.some(
      ({ text, to }) => to?.[0] === side && text.toLowerCase().startsWith(`${name.toLowerCase()} reaches`),
    );
    const alone = before.forces.filter((other) => other.name === name).length === 1;
    if (!reached || !alone || !memory.due[id]) continue;
    expect(memory.due[id], name).toBe(before.date + 1);
    seen.add("a march that ends when due");
  }
  for (const { summoned, siege } of after.phase === "morning" && !after.result ? after.sieges : [])
    expect(summoned + siege.day).toBe(after.date - 1);
}

function playAtRandom(system, seed, seen) {
  const walled = scenarioWith(FORCES).places.filter(({ fortress }) => fortress);
  const siegeSystems = Object.fromEntries(walled.map(({ name }) => [name, system]));
  const table = sitting({ scenario: scenarioWith(FORCES, { siegeSystems, end: "1745-11-10" }), typed: {}, seed });
  const {
    game,
    save: { scenario, books },
  } = table;
  const random = seededRandom(`${system} ${seed}`);
  const memory = { openings: [], sizes: new Map(), answers: [], due: {} };
  while (!table.result) {
    const { save, state: before } = table;
    const seat = random.pick(table.due.filter((side) => side !== "umpire"));
    const view = game.view(before, seat, { scenario, books });
    const action = someAction(view, books, random);
    const events = table
      .act(seat, action)
      .save.journal.slice(save.journal.length)
      .flatMap((entry) => entry.events);
    const replay = (state) =>
      act(game, { ...save, position: { ...save.position, state } }, seat, action).position.state;
    const step = { before, after: table.state, events, action, view, books, replay, seen, memory };
    for (const holds of [termsAreKept, openingsComeOnce, troopsAreConserved, previewsComeTrue]) holds(step);
  }
  expect(game.stateSchema.parse(copy(table.state))).toEqual(copy(table.state));
}

describe.each(SIEGE_SYSTEMS.map(({ id }) => id))("random campaigns under %s", (system) => {
  test("[campaign.parole] [siege.starting-again] keep their terms, their troops and their word", {
    tags: ["slow"],
    timeout: 600_000,
  }, () => {
    const seen = new Set();
    for (let seed = 1; seed <= Number(process.env.CAMPAIGNS ?? 4); seed++) playAtRandom(system, seed, seen);
    // Four boxes and seven steps offer no terms.
    const terms = /boxes|steps/.test(system) ? [] : ["a day under terms"];
    const wanted = ["a siege laid again", "a battle at the odds quoted", "a march that ends when due", ...terms];
    expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
  });
});
