import { RuleError } from "../base/rule-error.ts";
import { keyFor } from "./keyring.ts";

/** The server cannot be reached. A watcher goes on trying. */
export class OutOfTouch extends Error {
  constructor() {
    super("Chamade's server cannot be reached. Your games are safe there.");
  }
}

interface Call {
  /** The game concerned, which decides the key that is shown. */
  readonly game?: string;
  readonly key?: string;
  readonly method?: string;
  readonly body?: string;
}

export async function call<T>(
  path: string,
  { game, key = keyFor(game), body, method = body === undefined ? "GET" : "POST" }: Call = {},
): Promise<T> {
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const response = await fetch(`api/${path}`, { method, headers, body }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (!response || answer === undefined) throw new OutOfTouch();
  if (!response.ok) throw new RuleError(answer.error);
  return answer;
}

export function liveUrl(path: string, game: string): string {
  const key = keyFor(game);
  return `api/${path}${key ? `?key=${key}` : ""}`;
}
