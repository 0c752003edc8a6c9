import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../src/base/numbers.ts";
import type { CampaignScenario } from "../src/campaign/scenario.ts";
import { think } from "../src/catalogue/bot-turns.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import type { Scenario } from "../src/engine/scenario.ts";
import type { Update } from "../src/host/desk.ts";
import { Host } from "../src/host/host.ts";
import { freshSeed } from "../src/library/seed.ts";
import { Database } from "../src/server/database.ts";
import { SqliteStore } from "../src/server/sqlite-store.ts";
import { ms, type Row, sideBySide } from "./timing.ts";

const USUAL_UNITS = 18;
const USUAL_ACTIONS = 180;
const ROUNDS = 40;
const CLUB = 24;

/** Two armies of infantry in ranks of thirty. */
function battleOf(units: number): Record<string, unknown> {
  const army = (side: string, front: number, facing: number): object[] =>
    range(units / 2).map((at) => ({
      name: `${side} ${at}`,
      side,
      type: "infantry",
      facing,
      at: [10 + (at % 30) * 7, front + Math.floor(at / 30) * (facing ? -7 : 7)],
    }));
  const table = { width: 240, depth: 120 };
  return {
    id: "ranks",
    system: "onehour",
    title: "Ranks",
    turns: 100,
    first: "jacobite",
    table,
    units: [...army("jacobite", 80, 0), ...army("government", 40, 180)],
  };
}

/** Returns the way to take the game's next action, as the server does: checked, stored on disk, and answered. */
async function playerOf(host: Host, units: number): Promise<() => Promise<void>> {
  const id = await host.start({ scenario: battleOf(units) });
  let seen = await host.look(id, "jacobite");
  return async () => {
    const { side, units: all } = seen.view.state;
    if (side !== seen.seat) seen = await host.look(id, side);
    const unit = all
      .slice(side === "jacobite" ? 0 : units / 2)
      .slice(0, USUAL_UNITS / 2)
      .find(({ move }) => move === "none");
    const step = unit && { unit: unit.id, x: unit.x, y: unit.y + (unit.facing ? 10 : -10), facing: unit.facing };
    const action = step ? { type: "move", places: [step] } : { type: "end", phase: "movement" };
    seen = await host.send(id, side, seen.next, { type: "act", action });
    JSON.stringify(seen);
  };
}

/** The '45 with 24 generals, the new ones spread over the forces that have a commander. */
function clubWar(): Scenario {
  const war = structuredClone(scenarioFrom("forty-five-generals")) as CampaignScenario;
  const led = war.forces.filter(({ commanders }) => commanders.length > 0);
  const generals = [...(war.generals ?? [])];
  for (const at of range(CLUB - generals.length)) {
    const { side, commanders } = led[at % led.length] as CampaignScenario["forces"][number];
    const commander = `Colonel ${at}`;
    commanders.push({ name: commander, grade: "C", inspiring: false });
    generals.push({ seat: `colonel-${at}`, side, commander, seniority: 5 + at });
  }
  return { ...war, generals };
}

/** Returns the way for the Prince to take his next action, an order and a word in council by turns, while so many seats watch. */
async function generalOf(host: Host, watching: number): Promise<() => Promise<void>> {
  const scenario = clubWar();
  const id = await host.start({ scenario, solo: false });
  for (const { seat } of scenario.generals?.slice(0, watching) ?? [])
    host.watch(id, seat, JSON.stringify, console.error);
  let seen: Update = await host.look(id, "charles");
  const force = seen.view.forces[0].id;
  return async () => {
    const action =
      seen.next % 2
        ? { type: "stance", force, stance: seen.next % 4 === 1 ? "avoid" : "attack" }
        : { type: "talk", text: "Shall we march?" };
    seen = await host.send(id, "charles", seen.next, { type: "act", action });
    JSON.stringify(seen);
  };
}

export async function actionRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "chamade-bench-"));
  const database = new Database(join(folder, "games.sqlite"));
  const host = new Host({
    store: new SqliteStore(database),
    secret: freshSeed,
    now: Date.now,
    think: async (problem) => think(problem),
    report: console.error,
  });
  const after = async (actions: number, units: number): Promise<() => Promise<void>> => {
    const next = await playerOf(host, units);
    for (const _action of range(actions - ROUNDS)) await next();
    return next;
  };
  const games = [
    await after(USUAL_ACTIONS, USUAL_UNITS),
    await after(USUAL_ACTIONS, 10 * USUAL_UNITS),
    await after(10 * USUAL_ACTIONS, USUAL_UNITS),
  ];
  const [usual = 0, crowded = 0, long = 0] = await sideBySide(ROUNDS, ...games);
  const [pair = 0, club = 0] = await sideBySide(ROUNDS, await generalOf(host, 2), await generalOf(host, CLUB));
  await host.close();
  database.close();
  rmSync(folder, { recursive: true });
  return [
    {
      work: "An action with ten times the units",
      ours: ms(crowded),
      beside: ms(usual),
      ratio: crowded / usual,
      target: { atMost: 3 },
    },
    {
      work: "An action after ten times as many",
      ours: ms(long),
      beside: ms(usual),
      ratio: long / usual,
      target: { atMost: 1.5 },
    },
    {
      work: "An action with 24 seats watching, against two",
      ours: ms(club),
      beside: ms(pair),
      ratio: club / pair,
      target: { atMost: 3 },
    },
  ];
}
