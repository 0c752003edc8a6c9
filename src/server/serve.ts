import { mkdirSync, readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism, networkInterfaces } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { createAdaptorServer } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { think } from "../catalogue/bot-turns.ts";
import { tablesIn } from "../catalogue/tables.ts";
import { Host } from "../host/host.ts";
import { freshSeed } from "../library/seed.ts";
import { Database } from "./database.ts";
import { Door } from "./door.ts";
import { KEEPER, Keys } from "./keys.ts";
import { routes } from "./routes.ts";
import { GAMES_FILE, SqliteStore } from "./sqlite-store.ts";
import { SqliteThings } from "./things.ts";
import { BUILT, threads } from "./threads.ts";

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  /** The address of a reverse proxy in front of this server. */
  readonly publicUrl?: string;
}

export interface Running {
  readonly url: string;
  /** The key that opens the whole server. */
  readonly keeperKey: string;
  readonly publicUrl: string | null;
  close(): Promise<void>;
}

function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);
}

function urlOf(hostname: string, port: number): string {
  return `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}/`;
}

function hallAddress(): string {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((each) => each?.family === "IPv4" && !each.internal)?.address ?? "localhost";
}

export async function serve(options: ServeOptions): Promise<Running> {
  mkdirSync(options.data, { recursive: true });
  const database = new Database(join(options.data, GAMES_FILE));
  const pool = threads(Math.max(1, availableParallelism() - 1));
  const report = (error: unknown): void => console.error(error);
  const host = new Host({
    store: new SqliteStore(database),
    secret: freshSeed,
    now: Date.now,
    think: (problem) =>
      problem.level === "veteran" || tablesIn(problem.view).length > 0
        ? pool.run("think", problem)
        : setImmediate(problem).then(think),
    report,
  });
  const things = new SqliteThings(database, Date.now);
  const keys = new Keys(database);
  const shared = options.publicUrl !== undefined || !isLoopback(options.host);
  let publicUrl: string | null = null;

  const app = new Hono();
  app.use(secureHeaders({ strictTransportSecurity: false, crossOriginOpenerPolicy: false, originAgentCluster: false }));
  app.route("/api", routes({ host, things, keys, door: new Door(keys), publicUrl: () => publicUrl, report }));
  app.use(async (c, next) => {
    await next();
    // Built assets carry a hash in their names. The page that names them must never be stale.
    c.header("cache-control", c.req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
  });
  // The mark tells the app to keep its games here, and not in the browser.
  const page = (): string =>
    readFileSync(join(BUILT, "web", "index.html"), "utf8").replace("<head>", '<head><meta name="chamade-server">');
  app.on("GET", ["/", "/index.html"], (c) => c.html(page()));
  app.use(serveStatic({ root: join(BUILT, "web") }));

  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  // Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing.
  server.keepAliveTimeout = 125_000;
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await Promise.all([host.close(), pool.close()]);
    database.close();
  };
  try {
    await new Promise<void>((resolve, reject) =>
      server.once("error", reject).listen(options.port, options.host, resolve),
    );
  } catch (error) {
    await close();
    throw error;
  }
  const { port } = server.address() as AddressInfo;
  const everywhere = options.host === "0.0.0.0" || options.host === "::";
  if (shared) publicUrl = options.publicUrl ?? urlOf(everywhere ? hallAddress() : options.host, port);
  return {
    url: urlOf(everywhere ? "localhost" : options.host, port),
    keeperKey: keys.keyFor(KEEPER),
    publicUrl,
    close,
  };
}
