import { z } from "zod";
import { isSame } from "../../base/json.ts";
import type { Change, Thing, Things } from "../../host/things.ts";
import { freshSeed } from "../../library/seed.ts";
import { browserThings } from "../offline/browser-things.ts";
import { stored } from "../parts/stored.ts";
import { call, hostKey } from "../server.ts";
import { bringOver, type Found } from "./format-1.ts";
import { nameOf, noteSent, noteUnsent, onChangeInAnotherTab, unsentChanges } from "./unsent.ts";

// The page's copy of the host's things. Screens read and change it at once, and each change follows to the host.

const RETRY_MS = 3000;

const serverThings: Things = {
  list: () => call((api) => api.things.$get()),
  put: (json) => call((api) => api.things.$put({ json })),
};
const store = (): Things => (hostKey.get() ? serverThings : browserThings);

export interface InHand {
  readonly things: ReadonlyMap<string, Thing>;
  /** Why the host is not in step, when it is not. */
  readonly trouble: string | null;
}

let hand: InHand = { things: new Map(), trouble: null };
const unsent = new Map<string, Change>();
const listeners = new Set<() => void>();
const browserName = stored("browser", z.string(), "");

export const inHand = (): InHand => hand;

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function hold(changes: Partial<InHand>): void {
  hand = { ...hand, ...changes };
  for (const listener of listeners) listener();
}

function withChange(things: Map<string, Thing>, { seen, ...change }: Change): Map<string, Thing> {
  if (change.value === null) things.delete(nameOf(change));
  else things.set(nameOf(change), { ...change, revision: seen, updated: Date.now() });
  return things;
}

function thisBrowser(): string {
  if (!browserName.get()) browserName.set(freshSeed().slice(0, 12));
  return browserName.get();
}

/** A value that has not changed stays the same object, so that no screen is drawn again for nothing. */
function show(things: Iterable<Thing>): void {
  const shown = new Map<string, Thing>();
  for (const thing of things) {
    const old = hand.things.get(nameOf(thing));
    shown.set(nameOf(thing), old && isSame(old.value, thing.value) ? { ...thing, value: old.value } : thing);
  }
  hold({ things: [...unsent.values()].reduce(withChange, shown) });
}

async function send(): Promise<void> {
  const refusals: unknown[] = [];
  for (const [name, change] of [...unsent]) {
    // One thing that is refused must not hold up the others.
    const written = await store()
      .put(change)
      .catch((error) => void refusals.push(error));
    if (!written) continue;
    noteSent(change);
    if (unsent.get(name) === change) unsent.delete(name);
    if (hand.things.get(name)?.value === change.value) show([...hand.things.values(), ...written]);
  }
  if (refusals.length > 0) throw refusals[0];
}

let queue: Promise<void> = Promise.resolve();
let retry: number | undefined;

function inTurn(work: () => Promise<void>): Promise<void> {
  queue = queue.then(work).then(
    () => (hand.trouble && unsent.size === 0 ? hold({ trouble: null }) : undefined),
    (error: Error) => {
      hold({ trouble: error.message });
      clearTimeout(retry);
      retry = window.setTimeout(catchUp, RETRY_MS);
    },
  );
  return queue;
}

/** Keeps a thing, or with null deletes it. Resolves once the host has had its chance to store it. */
export function write(kind: string, id: string, value: unknown): Promise<void> {
  const change = { kind, id, value, seen: hand.things.get(nameOf({ kind, id }))?.revision ?? 0, by: thisBrowser() };
  unsent.set(nameOf(change), change);
  noteUnsent(change);
  hold({ things: withChange(new Map(hand.things), change) });
  return inTurn(send);
}

/** Stores a thing that comes from elsewhere. Whatever already has its name is set aside. */
export function adopt({ kind, id, value }: Found): Promise<unknown> {
  return store().put({ kind, id, value, seen: 0, by: freshSeed().slice(0, 12) });
}

/** Gives the host whatever this browser still holds, and reads what others have stored. */
export function catchUp(): Promise<void> {
  return inTurn(async () => {
    try {
      await bringOver(localStorage, adopt);
      for (const { kind, id, value, by, revision } of hostKey.get() ? await browserThings.list() : []) {
        await adopt({ kind, id, value });
        await browserThings.put({ kind, id, value: null, by, seen: revision });
      }
      await send();
    } finally {
      show(await store().list());
    }
  });
}

/** Called once, before anything is drawn. */
export function openThings(): Promise<void> {
  for (const change of unsentChanges()) unsent.set(nameOf(change), change);
  onChangeInAnotherTab((change) => {
    unsent.delete(nameOf(change));
    hold({ things: withChange(new Map(hand.things), change) });
  });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  addEventListener("beforeunload", (event) => unsent.size > unsentChanges().length && event.preventDefault());
  return catchUp();
}
