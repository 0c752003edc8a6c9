import { Document, isScalar, isSeq, visit } from "yaml";
import type { HouseRules } from "../../engine/house-rules.ts";
import type { Scenario } from "../../engine/scenario.ts";

const UNSAID = ["summary", "briefing", "rulings", "house"];

/** The file of a scenario with the rules that it is played by, laid out for a person: a list of points takes one line. */
export function fileOf(scenario: Scenario, { rulings, house }: Required<HouseRules>): string {
  const fields = Object.entries({ ...scenario, rulings: { ...rulings, ...scenario.rulings }, house }).filter(
    ([name, value]) => !(UNSAID.includes(name) && ['""', "{}"].includes(JSON.stringify(value))),
  );
  const file = new Document(Object.fromEntries(fields), { aliasDuplicateObjects: false });
  visit(file, {
    Seq(_, list) {
      list.flow = list.items.every((item) => isScalar(item) || isSeq(item));
    },
  });
  return file.toString({ lineWidth: 120, flowCollectionPadding: false });
}
