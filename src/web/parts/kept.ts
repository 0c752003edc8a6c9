import { useSyncExternalStore } from "react";
import type { z } from "zod";
import { asideId, type Thing } from "../../host/things.ts";
import { freshSeed } from "../../library/seed.ts";
import { inHand, subscribe, write } from "../things/in-hand.ts";
import { type Kind, ONLY } from "../things/kinds.ts";
import type { Stored } from "./stored.ts";

export interface Item<T> {
  readonly id: string;
  readonly value: T;
  /** Milliseconds since 1970. */
  readonly updated: number;
}

export interface Collection<T> {
  /** The latest to be changed comes first. */
  list(): readonly Item<T>[];
  /** The list as a hook. */
  use(): readonly Item<T>[];
  get(id: string): T | undefined;
  put(id: string, value: T): void;
  /** Answers the new thing's id. */
  add(value: T): string;
  remove(id: string): void;
}

/** Things of one kind, in the host's store. One that cannot be read is left out here, and left as it is there. */
export function collection<T>(kind: Kind, schema: z.ZodType<T>): Collection<T> {
  let shown: { things: readonly Thing[]; items: readonly Item<T>[] } = { things: [], items: [] };
  // What a screen has put comes back to it as it was, and nothing is checked twice.
  let readings = new Map<unknown, T | undefined>();
  const read = (value: unknown): T | undefined =>
    readings.has(value) ? readings.get(value) : schema.safeParse(value).data;
  const list = (): readonly Item<T>[] => {
    const things = [...inHand().things.values()].filter((thing) => thing.kind === kind);
    if (things.length === shown.things.length && things.every((thing, at) => thing === shown.things[at]))
      return shown.items;
    readings = new Map(things.map(({ value }) => [value, read(value)]));
    const items = things.flatMap(({ id, value: raw, updated }) => {
      const value = read(raw);
      return value === undefined ? [] : [{ id, value, updated }];
    });
    shown = { things, items: items.sort((a, b) => b.updated - a.updated) };
    return shown.items;
  };
  const get = (id: string): T | undefined => list().find((item) => item.id === id)?.value;
  const put = (id: string, value: T): void => {
    const unreadable = get(id) === undefined && shown.things.find((thing) => thing.id === id);
    if (unreadable) void write(kind, asideId(id, Date.now()), unreadable.value);
    readings.set(value, value);
    void write(kind, id, value);
  };
  return {
    list,
    use: function useCollection() {
      return useSyncExternalStore(subscribe, list);
    },
    get,
    put,
    add(value) {
      const id = freshSeed().slice(0, 10);
      put(id, value);
      return id;
    },
    remove: (id) => void write(kind, id, null),
  };
}

/** A thing of which there is only one, in the host's store. */
export function kept<T>(kind: Kind, schema: z.ZodType<T>, fallback: T): Stored<T> {
  const things = collection(kind, schema);
  const get = (): T => things.get(ONLY) ?? fallback;
  return {
    get,
    set: (value) => things.put(ONLY, value),
    use: function useKept() {
      return useSyncExternalStore(subscribe, get);
    },
  };
}
