import { z } from "zod";
import { counted } from "../base/words.ts";
import { type Dice, modifiers } from "../dice/dice.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";

/** §works.camp Whether the attacker takes the camp. It has no flanks, so the side that he comes from never matters. */
export function attackCamp(attack: number, defence: number, dice: Dice, { camp }: WorksBook): boolean {
  const rule = "works.camp";
  const factor = (by: number): { by: number; why: string } => ({ by, why: "combat factor" });
  const attacker = dice.total({ rule, label: "The attacker", modifiers: modifiers(factor(attack)) });
  const shelter = modifiers(factor(defence), { by: camp.defence, why: "for the camp" });
  return attacker > dice.total({ rule, label: "The defender", modifiers: shelter, byOpponent: true });
}

export const campRule = defineRule({
  id: "works.camp",
  title: "Attacking a camp",
  basis: "house",
  throws: "The attacker's D6, then the defender's. None if the defenders are gone.",
  inputs: z.strictObject({
    attack: whole(-20, 20, "The attacker's combat factor"),
    defence: whole(-20, 20, "The defender's combat factor"),
    undefended: flag("Its defenders have been destroyed, have recoiled or have fled"),
    recapture: flag("The attacker is winning back his own camp"),
  }),
  example: { attack: 4, defence: 2 },
  resolve({ attack, defence, undefended, recapture }, dice, book: WorksBook) {
    const captured = undefended || attackCamp(attack, defence, dice, book);
    return { captured, elementsLost: captured === recapture ? 0 : book.camp.elements };
  },
  say: ({ captured, elementsLost }) =>
    `${captured ? "The attacker takes the camp and moves in" : "The camp holds"}. ` +
    `Its owner counts ${counted(elementsLost, "element")} lost for it.`,
});

/** §works.camp-site */
export const campSiteRule = defineRule({
  id: "works.camp-site",
  title: "Siting a camp",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({ baseEdge: flag("It is on its army's base edge"), goodGoing: flag("It is in good going") }),
  example: { baseEdge: true, goodGoing: true },
  resolve: ({ baseEdge, goodGoing }) => ({ allowed: baseEdge && goodGoing }),
  say: ({ allowed }) => (allowed ? "The camp may stand there." : "A camp needs good going on the base edge."),
});
