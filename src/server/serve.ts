import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { except } from "hono/combine";
import { secureHeaders } from "hono/secure-headers";
import { Host } from "../host/host.ts";
import { freshSeed } from "../library/seed.ts";
import { type Address, addressesOf, isEverywhere, urlOf } from "./addresses.ts";
import { Door } from "./door.ts";
import { claim, openFolder } from "./folder.ts";
import { KEEPER } from "./keys.ts";
import { linger } from "./linger.ts";
import { routes } from "./routes.ts";
import { SqliteThings } from "./things.ts";
import { BUILT, sharedThreads } from "./threads.ts";
import { Webhooks } from "./webhooks.ts";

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
  readonly addresses: readonly Address[];
  close(): Promise<void>;
}

/** The thread that answers requests does not wait long for another program's lock. */
const PATIENCE_MS = 250;
const DEADLINES_MS = 20_000;

export async function serve(options: ServeOptions): Promise<Running> {
  const release = claim(options.data);
  const { database, store, keys } = openFolder(options.data, PATIENCE_MS);
  const keeperKey = keys.keyFor(KEEPER);
  const pool = sharedThreads();
  const report = (error: unknown): void => console.error(error);
  const things = new SqliteThings(database, Date.now);
  const webhooks = new Webhooks(things, report);
  const host = new Host({
    store,
    secret: freshSeed,
    now: Date.now,
    think: (problem) => pool.run("think", problem),
    report,
    stored: webhooks.stored,
  });
  const keepDeadlines = (): unknown => host.keepDeadlines().catch(report);
  const clock = setInterval(keepDeadlines, DEADLINES_MS);
  const port = (): number => (server.address() as AddressInfo).port;
  // Asked afresh each time, since a laptop joins the hall's network after Chamade has started.
  const addresses = (): Address[] => [
    ...(options.publicUrl ? [{ url: options.publicUrl }] : []),
    ...addressesOf(options.host, port(), networkInterfaces()),
  ];

  const app = new Hono();
  app.use(linger);
  // These speak of pages, and on a hundred small scripts would outweigh a typeface.
  const ofPages = { strictTransportSecurity: false, crossOriginOpenerPolicy: false, originAgentCluster: false };
  app.use(except("/assets/*", secureHeaders(ofPages)));
  app.route("/api", routes({ host, things, keys, door: new Door(keys), addresses, report }));
  app.use(async (c, next) => {
    await next();
    // Built assets carry a hash in their names. The page that names them must never be stale, and an asset
    // that is missing during an upgrade may be there a moment later.
    const lasting = c.req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache";
    c.header("cache-control", c.res.status < 400 ? lasting : "no-store");
    c.header("x-content-type-options", "nosniff");
  });
  // The mark tells the app to keep its games here, and not in the browser.
  const page = (): string =>
    readFileSync(join(BUILT, "web", "index.html"), "utf8").replace("<head>", '<head><meta name="chamade-server">');
  app.on("GET", ["/", "/index.html"], (c) => c.html(page()));
  app.use(serveStatic({ root: join(BUILT, "web"), precompressed: true }));

  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  // Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing.
  server.keepAliveTimeout = 125_000;
  const close = async (): Promise<void> => {
    clearInterval(clock);
    webhooks.close();
    server.close();
    server.closeAllConnections();
    await host.close();
    database.close();
    release();
    await pool.close();
  };
  try {
    await new Promise<void>((resolve, reject) =>
      server.once("error", reject).listen(options.port, options.host, resolve),
    );
  } catch (error) {
    await close();
    throw error;
  }
  keepDeadlines();
  return {
    url: urlOf(isEverywhere(options.host) ? "localhost" : options.host, port()),
    keeperKey,
    addresses: addresses(),
    close,
  };
}
