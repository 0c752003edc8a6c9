export type Values = Readonly<Record<string, unknown>>;

/** One field of a schema, as a form, a flag or a reference table needs it. */
export interface Field {
  readonly name: string;
  readonly description: string;
  readonly kind: "flag" | "number" | "choice" | "text" | "list";
  readonly required: boolean;
  readonly fallback?: unknown;
  readonly options?: readonly (string | number)[];
  readonly least?: number;
  readonly most?: number;
  readonly whole?: boolean;
  /** Of a text, in characters. */
  readonly longest?: number;
  readonly step?: number;
  /** It means nothing beside the other values, so a form shows it only to be taken off. */
  readonly idle?: boolean;
  nameOf?(option: string): string;
}

/** What a schema cannot know of its fields: a label, or what depends on the other values. Null leaves one out. */
export type Hints = Readonly<Record<string, string | Partial<Field> | null>>;
