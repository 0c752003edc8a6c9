import { isRecord } from "../../base/json.ts";

// A migration is given files and drafts that nothing has checked yet, and must leave their faults for the gate to name.

export type Fields = Record<string, unknown>;

export function recordsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}
