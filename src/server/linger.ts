import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

const MOST_WAIT_MS = 1000;

/**
 * Hears out a request that has been refused, and throws its body away. Hanging up on a sender who is still writing
 * resets the connection, and a proxy then answers 502 in place of the refusal.
 */
export const linger: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
  await next();
  const { incoming } = c.env;
  if (c.res.status < 400 || incoming.complete) return;
  const heard = finished(incoming.removeAllListeners("data").resume()).catch(() => {});
  await Promise.race([heard, setTimeout(MOST_WAIT_MS, null, { ref: false })]);
  if (incoming.complete) return;
  // A slow sender gets the whole refusal now, and the connection stays open until he has done.
  const refusal = new Uint8Array(await c.res.arrayBuffer());
  async function* parts(): AsyncGenerator<Uint8Array> {
    yield refusal;
    await heard;
  }
  c.res = new Response(Readable.toWeb(Readable.from(parts())) as ReadableStream, c.res);
  c.header("content-length", String(refusal.length));
};
