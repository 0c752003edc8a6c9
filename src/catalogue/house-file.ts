import { z } from "zod";
import { openYaml } from "../base/yaml.ts";
import { bookSchema, switchesOf } from "../engine/book.ts";
import { type HouseRules, nested } from "../engine/house-rules.ts";
import { scenarioSchema } from "../engine/scenario.ts";
import { ALL_PAGES } from "./books.ts";

const switches = switchesOf(ALL_PAGES).map(({ name, entry }) => [name, entry.schema.optional()]);

const fileSchema = z.strictObject({
  format: scenarioSchema.shape.format,
  title: z.string().max(200).optional(),
  rulings: z.strictObject(Object.fromEntries(switches)).nullish(),
  house: z.record(z.string(), z.unknown()).nullish(),
});

/** Reads a club's house rules. A fault is reported with its line, its field and what was expected. */
export function readHouseRules(text: string, name: string): Required<HouseRules> {
  const file = openYaml(text, name);
  const { rulings, house } = file.as(fileSchema);
  const changes = z.preprocess((given) => nested((given ?? {}) as Record<string, unknown>), bookSchema(ALL_PAGES));
  file.as(z.object({ house: changes.optional() }));
  return { rulings: (rulings ?? {}) as Record<string, string>, house: nested(house ?? {}) };
}
