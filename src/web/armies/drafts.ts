import { z } from "zod";
import { ARMY_SIDES, unitSchema } from "../../armies/army.ts";
import { COUNTED, ROLES, ROW_KINDS, SEPARATORS } from "../../armies/reading/entry.ts";
import { collection, kept } from "../parts/kept.ts";

// Unfinished work is kept as it is typed, when a name may well be blank.

const draftUnit = unitSchema.extend({ name: z.string() });

const listSchema = z.object({
  text: z.string(),
  file: z.string().optional(),
  /** A workbook's rows, which stand in for the text. */
  rows: z
    .array(z.object({ line: z.int(), sheet: z.string().optional(), text: z.string(), cells: z.array(z.string()) }))
    .optional(),
  /** Present once the list has been read. */
  answers: z
    .object({
      separator: z.enum(SEPARATORS),
      numbers: z.enum(COUNTED),
      figuresPerBase: z.int(),
      side: z.enum(ARMY_SIDES),
      columns: z.record(z.string(), z.enum(ROLES)),
      rows: z.record(z.string(), z.enum(ROW_KINDS)),
    })
    .partial()
    .optional(),
  name: z.string().optional(),
  /** The fields corrected by hand, by the key of the unit's row, so that they outlive a change of reading. */
  corrections: z.record(z.string(), draftUnit.partial()).optional(),
});
export type ListDraft = z.infer<typeof listSchema>;

export const NO_LIST: ListDraft = { text: "" };

/** Format 1 kept the text alone. */
export const listInHand = kept<ListDraft>(
  "army-list",
  z.union([listSchema, z.string().transform((text) => ({ text }))]),
  NO_LIST,
);

const editSchema = z.object({ name: z.string(), rows: z.array(z.object({ key: z.int(), unit: draftUnit })) });
export type ArmyDraft = z.infer<typeof editSchema>;

/** Changes that have not been saved, by the id of their army. */
export const armyDrafts = collection("army-draft", editSchema);
