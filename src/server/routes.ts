import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { admit } from "../base/gate.ts";
import { readJson } from "../base/read-json.ts";
import { RuleError, refuse } from "../base/rule-error.ts";
import { MOST_SAVE_MEGABYTES, type NewGame } from "../catalogue/saves.ts";
import { SPECTATOR, UMPIRE } from "../engine/scenario.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import { changesBetween } from "../host/changes.ts";
import { commandSchema } from "../host/commands.ts";
import { NoSuchGame, NotAllowed, OutOfTurn } from "../host/desk.ts";
import type { Host } from "../host/host.ts";
import { parentOf } from "../host/tables.ts";
import { changeSchema, MOST_THING_MEGABYTES, type Things } from "../host/things.ts";
import type { Address } from "./addresses.ts";
import { StorageError } from "./database.ts";
import type { Door } from "./door.ts";
import type { Keys } from "./keys.ts";
import { Pace, TooFast } from "./pace.ts";

export interface Premises {
  readonly host: Host;
  readonly things: Things;
  readonly keys: Keys;
  readonly door: Door;
  /** Where other people reach this server, the likeliest first. */
  addresses(): Address[];
  report(error: unknown): void;
}

const MEGABYTE = 1024 * 1024;
// Proxies drop a connection that has been silent for a minute.
const HEARTBEAT_MS = 20_000;

const numberedSchema = z.strictObject({ number: z.int(), command: commandSchema });

const limit = (megabytes: number): ReturnType<typeof bodyLimit> =>
  bodyLimit({
    maxSize: megabytes * MEGABYTE,
    onError: (c) => c.json({ error: `That is too large: the limit is ${megabytes} MB.` }, 413),
  });

async function body(context: Context): Promise<unknown> {
  return readJson(await context.req.text(), "The request");
}

function statusOf(error: Error): ContentfulStatusCode {
  if (error instanceof NoSuchGame) return 404;
  if (error instanceof NotAllowed) return 403;
  if (error instanceof OutOfTurn) return 409;
  if (error instanceof TooFast) return 429;
  if (error instanceof StorageError) return 503;
  return error instanceof RuleError ? 400 : 500;
}

export function routes({ host, things, keys, door, addresses, report }: Premises): Hono {
  const api = new Hono();

  const seated = (c: Context): [string, string] => {
    const { id = "", seat = "" } = c.req.param();
    door.seat(c, id, seat);
    return [id, seat];
  };

  /** Once a game is over it has no secrets, and any of its links may read any seat. */
  const reading = async (c: Context): Promise<[string, string]> => {
    const { id = "", seat = "" } = c.req.param();
    const { game, seat: own } = door.holder(c);
    return game === (parentOf(id) ?? id) && seat !== own && (await host.look(id, SPECTATOR)).result
      ? [id, seat]
      : seated(c);
  };

  const pace = new Pace(Date.now);
  api.use(async (c, next) => {
    const { game, seat } = door.holder(c);
    pace.admit(`${game} ${seat}`);
    await next();
    c.header("cache-control", "no-store, no-transform");
  });
  api.onError((error, c) => {
    const status = statusOf(error);
    if (status >= 500) report(error);
    return c.json(
      {
        error:
          status === 500
            ? "Chamade has made a mistake, and the game is unchanged. Its console has the details."
            : error.message,
      },
      status,
    );
  });

  api.get("/whoami", (c) => {
    const [holder, all] = [door.holder(c), addresses()];
    // Only whoever hands out links is told of the machine's other networks.
    const handsOut = holder.game === null || holder.seat === UMPIRE;
    return c.json({ ...holder, publicUrl: all[0]?.url ?? null, addresses: handsOut ? all : all.slice(0, 1) });
  });
  api.get("/games", async (c) => {
    door.keeper(c);
    const linked = keys.linkedGames();
    return c.json((await host.games()).map((game) => ({ ...game, linked: linked.has(game.id) })));
  });
  api.post("/games", limit(2), async (c) => {
    door.keeper(c);
    return c.json({ id: await host.start((await body(c)) as NewGame) }, 201);
  });
  api.post("/imports", limit(MOST_SAVE_MEGABYTES), async (c) => {
    door.keeper(c);
    return c.json({ id: await host.import(await c.req.text()) }, 201);
  });
  api.delete("/games/:id", async (c) => {
    door.keeper(c);
    await host.remove(c.req.param("id"));
    return c.json({});
  });

  const linkedSeats = async (game: string): Promise<string[]> => {
    const { sides, umpired } = await host.look(game, SPECTATOR);
    return [...(umpired ? [UMPIRE] : []), ...sides, SPECTATOR];
  };
  api.get("/games/:id/links", async (c) => {
    const game = c.req.param("id");
    door.seat(c, game, UMPIRE);
    const seats = await linkedSeats(game);
    return c.json(Object.fromEntries(seats.map((seat) => [seat, keys.keyFor({ game, seat })])));
  });
  api.delete("/games/:id/links/:seat", async (c) => {
    const { id: game, seat } = c.req.param();
    door.seat(c, game, UMPIRE);
    if (!(await linkedSeats(game)).includes(seat)) refuse("That game has no such link.");
    keys.revoke({ game, seat });
    return c.json({ key: keys.keyFor({ game, seat }) });
  });

  api.get("/games/:id/seats/:seat", async (c) => c.json(await host.look(...(await reading(c)))));
  api.post("/games/:id/seats/:seat", limit(1), async (c) => {
    const place = seated(c);
    const { number, command } = admit(numberedSchema, await body(c), "The request");
    return c.json(await host.send(...place, number, command));
  });
  api.get("/games/:id/seats/:seat/log", async (c) => c.json(await host.log(...(await reading(c)))));
  api.get("/games/:id/seats/:seat/replay/:line{[0-9]+}", async (c) =>
    c.json(await host.replay(...(await reading(c)), Number(c.req.param("line")))),
  );
  api.get("/games/:id/seats/:seat/export", async (c) => {
    const [[id, seat], holder] = [await reading(c), door.holder(c)];
    // Anybody may read a finished table as its umpire, but the umpire's file of it holds the campaign.
    const file = await host.export(id, holder.game === null || holder.seat === UMPIRE ? seat : holder.seat);
    return c.body(file, 200, { "content-type": "application/json" });
  });
  api.get("/games/:id/seats/:seat/live", async (c) => {
    const place = await reading(c);
    c.header("x-accel-buffering", "no");
    return streamSSE(c, async (stream) => {
      let end = (_reason?: Error): void => {};
      const ended = new Promise<Error | undefined>((resolve) => {
        end = resolve;
      });
      let shown: Snapshot | undefined;
      const show = (snapshot: Snapshot): void => {
        const [event, data] = shown ? ["changes", changesBetween(shown, snapshot)] : ["snapshot", snapshot];
        void stream.writeSSE({ event, data: JSON.stringify(data) });
        shown = snapshot;
      };
      const stop = host.watch(...place, show, end);
      const heartbeat = setInterval(() => void stream.writeSSE({ event: "heartbeat", data: "" }), HEARTBEAT_MS);
      const stopChecking = keys.onChange(() => void reading(c).catch(end));
      stream.onAbort(end);
      const reason = await ended;
      stop();
      clearInterval(heartbeat);
      stopChecking();
      if (reason) await stream.writeSSE({ event: "refused", data: reason.message });
    });
  });

  api.get("/things", async (c) => {
    door.keeper(c);
    return c.json(await things.list());
  });
  api.put("/things", limit(MOST_THING_MEGABYTES), async (c) => {
    door.keeper(c);
    return c.json(await things.put(admit(changeSchema, await body(c), "The request")));
  });
  api.all("*", (c) => c.json({ error: "There is no such route." }, 404));
  return api;
}
