import { useSyncExternalStore } from "react";
import type { z } from "zod";

const FORMAT = 1;

export interface Stored<T> {
  get(): T;
  /** Throws, and keeps the value for this visit only, if the browser will not store it. */
  set(value: T): void;
  /** The value as a hook, kept in step with other tabs. */
  use(): T;
}

/** A preference of this browser, with a format version. What cannot be read is put aside, never overwritten. */
export function stored<T>(name: string, schema: z.ZodType<T>, fallback: T): Stored<T> {
  const key = `chamade.${name}`;
  const listeners = new Set<() => void>();
  const read = (): T => {
    let text: string | null = null;
    try {
      text = localStorage.getItem(key);
      if (text === null) return fallback;
      const { format, value } = JSON.parse(text);
      if (format === FORMAT) return schema.parse(value);
    } catch {
      // Unreadable, or storage is switched off.
    }
    if (text !== null) localStorage.setItem(`${key}.unreadable`, text);
    return fallback;
  };
  let held: { value: T } | null = null;
  const get = (): T => {
    held ??= { value: read() };
    return held.value;
  };
  const hold = (value: T): void => {
    held = { value };
    for (const listener of listeners) listener();
  };
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  globalThis.addEventListener?.("storage", (event) => event.key === key && hold(read()));
  return {
    get,
    set(value) {
      hold(value);
      localStorage.setItem(key, JSON.stringify({ format: FORMAT, value }));
    },
    use: function useStored() {
      return useSyncExternalStore(subscribe, get);
    },
  };
}
