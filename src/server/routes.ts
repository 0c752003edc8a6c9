import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { admit } from "../base/gate.ts";
import { RuleError, refuse } from "../base/rule-error.ts";
import { MOST_SAVE_MEGABYTES, type NewGame } from "../catalogue/saves.ts";
import { playingSeats, SPECTATOR, UMPIRE } from "../engine/scenario.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import { changesBetween } from "../host/changes.ts";
import { commandSchema } from "../host/commands.ts";
import { NoSuchGame, NotAllowed, OutOfTurn, parentOf } from "../host/desk.ts";
import type { Host } from "../host/host.ts";
import { type Change, changeSchema, MOST_THING_MEGABYTES, type Things } from "../host/things.ts";
import type { Address } from "./addresses.ts";
import { StorageError } from "./database.ts";
import type { Door } from "./door.ts";
import { answer, answerText, body, limit } from "./json.ts";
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

// Proxies drop a connection that has been silent for a minute.
const HEARTBEAT_MS = 20_000;

const numberedSchema = z.strictObject({ number: z.int(), command: commandSchema });
const castSchema = z.strictObject({ voter: z.string().regex(/^[0-9a-f]{16,32}$/), option: z.int().min(0) });

function statusOf(error: Error): ContentfulStatusCode {
  if (error instanceof NoSuchGame) return 404;
  if (error instanceof NotAllowed) return 403;
  if (error instanceof OutOfTurn) return 409;
  if (error instanceof TooFast) return 429;
  if (error instanceof StorageError) return 503;
  return error instanceof RuleError ? 400 : 500;
}

/** The web door calls the routes by this type, so each is spelled only here. */
export type Api = ReturnType<typeof routes>;

export function routes({ host, things, keys, door, addresses, report }: Premises) {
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
    // Followers have no key, and share one allowance.
    const { game, seat } = c.req.path.startsWith("/api/votes/") ? { game: "", seat: "followers" } : door.holder(c);
    pace.admit(`${game} ${seat}`);
    await next();
    // A proxy that compressed the live stream would hold its events back.
    const { headers } = c.res;
    headers.set("cache-control", headers.get("content-type")?.includes("json") ? "no-store" : "no-store, no-transform");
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

  const linkedSeats = async (game: string): Promise<string[]> => {
    const snapshot = await host.look(game, SPECTATOR);
    return [...(snapshot.umpired ? [UMPIRE] : []), ...playingSeats(snapshot), SPECTATOR];
  };

  return api
    .get("/whoami", (c) => {
      const [holder, all] = [door.holder(c), addresses()];
      // Only whoever hands out links is told of the machine's other networks.
      const handsOut = holder.game === null || holder.seat === UMPIRE;
      return answer(c, { ...holder, publicUrl: all[0]?.url ?? null, addresses: handsOut ? all : all.slice(0, 1) });
    })
    .get("/games", async (c) => {
      door.keeper(c);
      const linked = keys.linkedGames();
      return answer(
        c,
        (await host.games()).map((game) => ({ ...game, linked: linked.has(game.id) })),
      );
    })
    .post("/games", limit<{ json: NewGame }>(2), async (c) => {
      door.keeper(c);
      return answer(c, { id: await host.start((await body(c)) as NewGame) }, 201);
    })
    .post("/imports", limit(MOST_SAVE_MEGABYTES), async (c) => {
      door.keeper(c);
      return answer(c, { id: await host.import(await c.req.text()) }, 201);
    })
    .delete("/games/:id", async (c) => {
      door.keeper(c);
      await host.remove(c.req.param("id"));
      return answer(c, {});
    })
    .get("/games/:id/links", async (c) => {
      const game = c.req.param("id");
      door.seat(c, game, UMPIRE);
      const seats = await linkedSeats(game);
      return answer(c, Object.fromEntries(seats.map((seat) => [seat, keys.keyFor({ game, seat })])));
    })
    .delete("/games/:id/links/:seat", async (c) => {
      const { id: game, seat } = c.req.param();
      door.seat(c, game, UMPIRE);
      if (!(await linkedSeats(game)).includes(seat)) refuse("That game has no such link.");
      keys.revoke({ game, seat });
      return answer(c, { key: keys.keyFor({ game, seat }) });
    })
    .get("/games/:id/seats/:seat", async (c) => answer(c, await host.look(...(await reading(c)))))
    .post("/games/:id/seats/:seat", limit<{ json: z.infer<typeof numberedSchema> }>(1), async (c) => {
      const place = seated(c);
      const { number, command } = admit(numberedSchema, await body(c), "The request");
      return answer(c, await host.send(...place, number, command));
    })
    .get("/games/:id/seats/:seat/log", async (c) => answer(c, await host.log(...(await reading(c)))))
    .get("/games/:id/seats/:seat/battle", async (c) => answer(c, await host.battle(...(await reading(c)))))
    .get("/games/:id/seats/:seat/replay/:line{[0-9]+}", async (c) =>
      answer(c, await host.replay(...(await reading(c)), Number(c.req.param("line")))),
    )
    .get("/games/:id/seats/:seat/export", async (c) => {
      const [[id, seat], holder] = [await reading(c), door.holder(c)];
      // Anybody may read a finished table as its umpire, but the umpire's file of it holds the campaign.
      const file = await host.export(id, holder.game === null || holder.seat === UMPIRE ? seat : holder.seat);
      return answerText(c, file);
    })
    .get("/games/:id/seats/:seat/live", async (c) => {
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
    })
    .get("/votes/:id/:token", async (c) => answer(c, await host.ballot(c.req.param("id"), c.req.param("token"))))
    .post("/votes/:id/:token", limit<{ json: z.infer<typeof castSchema> }>(1), async (c) =>
      answer(
        c,
        await host.ballot(c.req.param("id"), c.req.param("token"), admit(castSchema, await body(c), "The vote")),
      ),
    )
    .get("/things", async (c) => {
      door.keeper(c);
      return answer(c, await things.list());
    })
    .put("/things", limit<{ json: Change }>(MOST_THING_MEGABYTES), async (c) => {
      door.keeper(c);
      return answer(c, await things.put(admit(changeSchema, await body(c), "The request")));
    })
    .all("*", (c) => c.json({ error: "There is no such route." }, 404));
}
