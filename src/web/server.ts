import { hc } from "hono/client";
import { z } from "zod";
import { RuleError } from "../base/rule-error.ts";
import type { Api } from "../server/routes.ts";
import { stored } from "./parts/stored.ts";

/** Chamade's server marks the page that it serves. From any other web host, everything is kept in the browser. */
export const SERVED = globalThis.document?.querySelector('meta[name="chamade-server"]') != null;

const FOLDER = globalThis.location?.pathname.replace(/[^/]*$/, "");

/** The key that opens the whole server, which cannot be kept there. One web host may have a Chamade in two folders. */
export const hostKey = stored(`host-key ${FOLDER}`, z.string().nullable(), null);

/** The server cannot be reached. A watcher goes on trying. */
export class OutOfTouch extends Error {
  constructor() {
    super("Chamade's server cannot be reached. Your games are safe there.");
  }
}

/** The server has answered, and said no. */
class Refused extends RuleError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export type Routes = ReturnType<typeof hc<Api>>;
export type Reply<T> = Promise<{ json(): Promise<T> }>;

/** A request that vanishes on the way would otherwise be waited for until the browser gave up, minutes later. */
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES_A_MS = 20;

export function keyHeader(key: string | null | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** Resolves only with a response that says yes and has arrived whole, its body already read. */
async function patiently(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS + String(init.body ?? "").length / SLOWEST_BYTES_A_MS);
  const response = await fetch(url, { ...init, signal: waiting.signal }).catch(() => null);
  clearTimeout(timer);
  const answer = await response?.json().catch(() => undefined);
  if (response?.status === 413 && !answer)
    throw new Refused("That is larger than the proxy in front of Chamade lets through.", response.status);
  if (!response || answer === undefined) throw new OutOfTouch();
  if (!response.ok) throw new Refused(answer.error, response.status);
  return Object.assign(response, { json: async () => answer });
}

export function routesWith(key: string | null): Routes {
  const headers = { "Content-Type": "application/json", ...keyHeader(key) };
  return hc<Api>(new URL("api", location.href).href, { headers, fetch: patiently });
}

export async function call<T>(request: (api: Routes) => Reply<T>, key = hostKey.get()): Promise<T> {
  return (await request(routesWith(key))).json();
}

export const isShutOut = (error: unknown): boolean => error instanceof Refused && error.status === 403;

/** False only when the server says so. */
export function isInForce(key: string): Promise<boolean> {
  return call((api) => api.whoami.$get(), key).then(
    () => true,
    (error) => !isShutOut(error),
  );
}
