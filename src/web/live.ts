import { createEventSource, type EventSourceClient } from "eventsource-client";
import type { Snapshot } from "../engine/snapshot.ts";
import { withChanges } from "../host/changes.ts";
import { keyHeader, OutOfTouch } from "./server.ts";

const RETRY_MS = 2000;
/** Two of the server's heartbeats, and a little. A stream that is silent for so long is dead, whatever it says. */
const SILENCE_MS = 45_000;

export interface Feed {
  readonly url: string;
  key(): string | null;
  /** The snapshot by an ordinary request, which unlike a stream says why it fails. */
  look(): Promise<Snapshot>;
  show(snapshot: Snapshot): void;
  fail(error: Error): void;
}

/** Follows a seat's live stream until the function that it returns is called. */
export function follow({ url, key, look, show, fail }: Feed): () => void {
  let source: EventSourceClient | undefined;
  let timer: number | undefined;
  /** Counts the connections, so that a late answer from an old one is dropped. */
  let current = 0;

  const hangUp = (): void => {
    current++;
    source?.close();
    clearTimeout(timer);
  };
  const after = (ms: number, work: () => void): void => {
    clearTimeout(timer);
    timer = window.setTimeout(work, ms);
  };
  const lookInstead = async (): Promise<void> => {
    hangUp();
    const asked = current;
    const answer = await look().catch((error: Error) => error);
    if (asked !== current) return;
    if (answer instanceof Error) fail(answer);
    else show(answer);
    if (!document.hidden && (answer instanceof OutOfTouch || !(answer instanceof Error))) after(RETRY_MS, connect);
  };
  const connect = (): void => {
    // A browser allows six connections to one server, so a tab that is out of sight holds none.
    if (document.hidden) return void lookInstead();
    hangUp();
    let shown: Snapshot;
    after(SILENCE_MS, lookInstead);
    source = createEventSource({
      url,
      headers: keyHeader(key()),
      onScheduleReconnect: lookInstead,
      onMessage({ event, data }) {
        after(SILENCE_MS, lookInstead);
        if (event !== "snapshot" && event !== "changes") return;
        shown = event === "snapshot" ? JSON.parse(data) : withChanges(shown, JSON.parse(data));
        show(shown);
      },
    });
  };

  const listening = new AbortController();
  document.addEventListener("visibilitychange", connect, listening);
  window.addEventListener("online", connect, listening);
  connect();
  return () => {
    hangUp();
    listening.abort();
  };
}
