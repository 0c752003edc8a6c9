import { z } from "zod";
import { defineRule } from "../engine/rule.ts";
import type { SetupBook } from "./book.ts";
import { roleName } from "./layout.ts";
import { arrangementOf, type Retreat, SITUATIONS, TITLES } from "./situations.ts";

const RETREATS: Readonly<Record<Retreat, string>> = {
  usual: "by its own end",
  "usual-or-fort": "by its own end or into the fort, unit by unit",
  "fort-or-away": "into the fort by its own end, or away by the far one",
  "besieger-edge": "by the edge that the besieger picks, leaving the place",
  "outsider-edge": "by the relieving force's end, leaving the place",
};

/** §setup.battle */
export const battleRule = defineRule({
  id: "setup.battle",
  title: "Setting the table at a fortress",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({ situation: z.enum(SITUATIONS).describe("Who attacks, and whether there is a siege") }),
  example: { situation: "relief-sortie" },
  resolve: ({ situation }, _dice, book: SetupBook) => arrangementOf(situation, book),
  say(arrangement, { situation }) {
    const { fortOnTable, order, restricted } = arrangement;
    const retreats = order.map(
      (role) => `The ${roleName(role, situation)} retreats ${RETREATS[arrangement[`${role}Retreat`] ?? "usual"]}.`,
    );
    return [
      `${TITLES[situation]}: the fort is ${fortOnTable ? "on" : "off"} the table, and ${restricted ? `${restricted} are` : "bows are not"} restricted.`,
      `Deploy the ${order.map((role) => roleName(role, situation)).join(", then the ")}.`,
      ...retreats,
    ].join(" ");
  },
});
