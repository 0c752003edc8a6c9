import { z } from "zod";
import { pieces, points } from "../../fight/troops.ts";
import type { SiegeBook } from "../../siege/book.ts";
import type { Lines, Siege } from "../../siege/siege.ts";
import { type Conditions, courseSchema, STAGES } from "./course.ts";
import type { Strengths } from "./strength.ts";

export const progressSchema = z.object({
  course: courseSchema,
  /** Each stage so far, with the day that it was reached. */
  reached: z.array(z.object({ stage: z.enum(STAGES), day: z.int() })),
});

export type FormalSiege = Siege<z.infer<typeof progressSchema>>;

export function strengthsOf({ kind, besieger, garrison }: Lines): Strengths {
  return {
    place: kind,
    attacker: points(besieger.troops),
    garrison: points(garrison.troops),
    pieces: pieces(besieger.troops),
  };
}

/** §siege.stout-castles */
export function conditionsOf({ truce }: FormalSiege, { kind, besieger }: Lines, book: SiegeBook): Conditions {
  return {
    place: kind === "castle" ? "castle" : "town",
    truce,
    pieces: pieces(besieger.troops),
    stout: kind === "castle" && book.stoutCastles === "on" && besieger.troops.heavy === 0,
    attrition: book.attrition,
  };
}
