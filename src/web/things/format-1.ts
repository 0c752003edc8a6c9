import { isRecord } from "../../base/json.ts";
import { ONLY } from "./kinds.ts";

export interface Found {
  readonly kind: string;
  readonly id: string;
  readonly value: unknown;
}

type Reading = (value: unknown) => Found[];

const single =
  (kind: string, id = ONLY): Reading =>
  (value) =>
    value ? [{ kind, id, value }] : [];

const records = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** What format 1 kept in localStorage, under each name. */
const READINGS: Readonly<Record<string, Reading>> = {
  armies: (value) => records(value).map(({ id, ...army }) => ({ kind: "army", id: String(id), value: army })),
  "army-list": single("army-list"),
  "draft-battle": single("scenario", "draft-battle"),
  "draft-scenario": single("scenario", "draft"),
  "house-rules": single("house-rules"),
  trackers: single("trackers"),
  keys: (value) =>
    records(value).flatMap((seat) =>
      seat.game === null ? [] : [{ kind: "seat", id: `${seat.game}.${seat.seat}`, value: seat }],
    ),
};

function valueIn(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "").value;
  } catch {
    return undefined;
  }
}

export function leftInFormat1(storage: Pick<Storage, "getItem">, name: string): unknown {
  return valueIn(storage.getItem(`chamade.${name}`));
}

/** Hands over whatever a browser holds in format 1, and lets go of each entry only once it is safe elsewhere. */
export async function bringOver(
  storage: Pick<Storage, "getItem" | "removeItem">,
  keep: (found: Found) => Promise<unknown>,
): Promise<void> {
  for (const [name, read] of Object.entries(READINGS)) {
    const value = leftInFormat1(storage, name);
    if (value === undefined) continue;
    for (const found of read(value)) await keep(found);
    storage.removeItem(`chamade.${name}`);
  }
}
