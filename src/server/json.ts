import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Context, Env, MiddlewareHandler, TypedResponse } from "hono";
import { accepts } from "hono/accepts";
import { bodyLimit } from "hono/body-limit";
import { readJson } from "../base/read-json.ts";

// JSON in and out. Hono's `compress` and `bodyLimit` turn every body into a web stream, which under Node costs a busy
// server more than the rules do, so the usual request keeps clear of them.

const MEGABYTE = 1024 * 1024;
const WORTH_COMPRESSING = 1024;
const gzipped = promisify(gzip);

/** `Input` tells the typed client what to send. The handler checks it, once it has checked the key. */
export function limit<Input extends object>(megabytes: number): MiddlewareHandler<Env, string, { in: Input }> {
  const maxSize = megabytes * MEGABYTE;
  const counted = bodyLimit({
    maxSize,
    onError: (c) => c.json({ error: `That is too large: the limit is ${megabytes} MB.` }, 413),
  });
  // Node reads no more than the stated length, and refuses a request that is chunked as well.
  return (c, next) => (Number(c.req.header("content-length")) <= maxSize ? next() : counted(c, next));
}

export async function body(c: Context): Promise<unknown> {
  return readJson(await c.req.text(), "The request");
}

export async function answerText(c: Context, json: string, status: 200 | 201 = 200): Promise<Response> {
  const headers = { "content-type": "application/json", vary: "accept-encoding" };
  const encoding = accepts(c, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" });
  if (encoding !== "gzip" || json.length < WORTH_COMPRESSING) return c.body(json, status, headers);
  return c.body(await gzipped(json), status, { "content-encoding": encoding, ...headers });
}

/** What the host answers is JSON already, so the client is given its own type and not Hono's guess at it. */
export function answer<T extends object>(
  c: Context,
  value: T,
  status: 200 | 201 = 200,
): Promise<TypedResponse<T, 200 | 201, "json">> {
  return answerText(c, JSON.stringify(value), status) as never;
}
