import { expect, test } from "vitest";
import { z } from "zod";
import { openYaml } from "./yaml.ts";

const schema = z.strictObject({
  units: z.array(z.strictObject({ grade: z.enum(["raw", "trained"]), men: z.int().min(1) })),
});
const read = (text) => () => openYaml(text, "army.yaml").as(schema);

test.each([
  [
    "units:\n  - grade: trianed\n    men: 3",
    'army.yaml, line 2: units[0].grade must be raw or trained, not "trianed". Did you mean "trained"?',
  ],
  ["units:\n  - grade: raw\n    men: 0", "army.yaml, line 3: units[0].men must be at least 1, not 0."],
  ["units:\n  - grade: raw", "army.yaml, line 2: units[0].men is missing: expected a number."],
  ["units:\n  - grade: raw\n    mne: 1", 'army.yaml, line 3: units[0].mne is not a known field. Did you mean "men"?'],
  ["units: [\n  1,\n }", "army.yaml, line 3"],
  ["# nothing", "army.yaml is empty."],
])("a fault in %j gets its line, its field and what was expected", (text, message) =>
  expect(read(text)).toThrow(message),
);

test.each([
  ["old Mac line ends", "units:\r  - grade: raw\r    men: 3"],
  ["no-break spaces", "units:\n\u00a0\u00a0- grade:\u00a0raw\n    men: 3"],
  ["a Markdown fence", "```yaml\nunits:\n  - grade: raw\n    men: 3\n```\n"],
])("a file with %s reads like the clean one", (_what, text) =>
  expect(read(text)()).toEqual({ units: [{ grade: "raw", men: 3 }] }),
);
