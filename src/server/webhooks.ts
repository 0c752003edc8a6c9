import { setTimeout as pause } from "node:timers/promises";
import retry, { AbortError } from "p-retry";
import type { Save } from "../engine/save.ts";
import { parentOf } from "../host/desk.ts";
import { noticeOf } from "../host/notices.ts";
import { type Webhook, webhookSchema } from "../host/webhook.ts";
import type { SqliteThings } from "./things.ts";

const TRIES = 6;
const PATIENCE_MS = 10_000;
const LONGEST_WAIT_MS = 3_600_000;

const asJson = (body: object): RequestInit => ({
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
});

/** Each service's form, in which a player's words stay words and call nobody, and the least gap that it asks for. */
const FORMS: Readonly<Record<Webhook["service"], { gapMs: number; request(text: string): RequestInit }>> = {
  discord: {
    gapMs: 2000,
    request: (text) => asJson({ content: text.replace(/[\\*_~`|<>[\]#]/g, "\\$&"), allowed_mentions: { parse: [] } }),
  },
  slack: {
    gapMs: 1000,
    request: (text) =>
      asJson({ text: text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"), mrkdwn: false }),
  },
  ntfy: { gapMs: 5000, request: (body) => ({ headers: { title: "Chamade" }, body }) },
};

/** Sends notices behind the game's back: one at a time to each address, and of those that wait only the latest. */
export class Webhooks {
  private readonly waiting = new Map<string, Map<string, string>>();
  private readonly stopped = new AbortController();

  constructor(
    private readonly things: SqliteThings,
    private readonly report: (error: unknown) => void,
  ) {}

  readonly stored = (id: string, before: Save, after: Save): void => {
    setImmediate(() => this.stopped.signal.aborted || this.tell(id, before, after).catch(this.report));
  };

  close(): void {
    this.stopped.abort();
  }

  private async tell(id: string, before: Save, after: Save): Promise<void> {
    for (const { value } of this.things.ofKind("webhook")) {
      const hook = webhookSchema.safeParse(value).data;
      // A table's every turn would flood the club's channel.
      if (!hook || hook.game !== (hook.seat === null ? id : (parentOf(id) ?? id))) continue;
      const text = noticeOf(hook.seat, before, after);
      if (text === null) continue;
      const queue = this.waiting.get(hook.url);
      this.waiting.set(hook.url, (queue ?? new Map()).set(`${id} ${hook.seat}`, text));
      if (!queue) void this.drain(hook);
    }
  }

  private async drain({ url, service }: Webhook): Promise<void> {
    const { signal } = this.stopped;
    const queue = this.waiting.get(url) ?? new Map<string, string>();
    for (const [reader, text] of queue) {
      queue.delete(reader);
      await retry(() => this.post(url, FORMS[service].request(text)), {
        retries: TRIES - 1,
        minTimeout: FORMS[service].gapMs,
        signal,
      })
        // The address is a secret, and stays out of the console.
        .catch((error) => signal.aborted || this.report(`A notice to ${service} was not delivered: ${error.message}`));
      await pause(FORMS[service].gapMs, null, { signal }).catch(() => queue.clear());
    }
    this.waiting.delete(url);
  }

  private async post(url: string, request: RequestInit): Promise<void> {
    const { signal } = this.stopped;
    const response = await fetch(url, {
      ...request,
      method: "POST",
      redirect: "manual",
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    }).catch(() => {
      throw new Error("it could not be reached.");
    });
    await response.body?.cancel();
    if (response.ok) return;
    const refusal = `it answered ${response.status}.`;
    if (response.status !== 429 && response.status < 500) throw new AbortError(refusal);
    await pause(Math.min(LONGEST_WAIT_MS, 1000 * (Number(response.headers.get("retry-after")) || 0)), null, { signal });
    throw new Error(refusal);
  }
}
