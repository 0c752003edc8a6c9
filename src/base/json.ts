export type Path = readonly (string | number)[];

/** For a copy that is spelled out by hand: it names every field, the optional ones too. */
export type Whole<T> = Record<keyof T, unknown>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy as a save would hold it: fields that are undefined are left out. */
export function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return (value === 0 ? 0 : value) as T;
  if (Array.isArray(value)) return value.map(copy) as T;
  const twin: Record<string, unknown> = {};
  for (const key in value) if (value[key] !== undefined && key !== "__proto__") twin[key] = copy(value[key]);
  return twin as T;
}

/** Whether a save would hold the same for both, whatever the order of their fields. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((part, at) => isSame(part, other[at]));
  if (!isRecord(one) || !isRecord(other)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (other[key] !== undefined && !Object.hasOwn(one, key)) return false;
  return true;
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string | number, unknown>)[key];
  }
  return value;
}

/** `units[2].grade` */
export function pathName(path: readonly PropertyKey[]): string {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : `${at ? "." : ""}${String(key)}`)).join("");
}

/** Unlike a saved copy it keeps undefined fields, so that all units have the one shape. */
export function twinOf<T extends object>(value: T): T {
  if (Array.isArray(value)) return value.map((part) => (typeof part === "object" && part ? twinOf(part) : part)) as T;
  const twin = {} as T;
  for (const key in value) {
    const part = value[key];
    twin[key] = typeof part === "object" && part ? twinOf(part) : part;
  }
  return twin;
}
