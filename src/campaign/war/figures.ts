import { z } from "zod";
import { valueAt } from "../../base/json.ts";
import { remembered, rememberedOf } from "../../base/memo.ts";
import { entriesOf } from "../../engine/book.ts";
import { type CampaignBook, campaignPages } from "../book.ts";

const NAMES = entriesOf(campaignPages).flatMap(({ path, entry }) => (entry.kind === "figure" ? path.join(".") : []));

/** A whole number; or the name of one in the campaign's book, such as `pace.horse`, which house rules can then change. */
export type Figure = number | string;

export function figureSchema(least = -1000, most = 1000): z.ZodType<Figure> {
  const isFigure = (given: unknown): boolean =>
    typeof given === "string"
      ? NAMES.includes(given.replace(/^-/, ""))
      : Number.isInteger(given) && Number(given) >= least && Number(given) <= most;
  const wanted = `expected a whole number from ${least} to ${most}`;
  return z.union([z.number(), z.string()], wanted).refine(isFigure, wanted);
}

const figuresOf = rememberedOf((book: CampaignBook) =>
  remembered((name: string): number =>
    name.startsWith("-") ? 0 - figureIn(book, name.slice(1)) : Number(valueAt(book, name.split("."))),
  ),
);

export function figureIn(book: CampaignBook, figure: Figure): number {
  return typeof figure === "number" ? figure : figuresOf(book)(figure);
}
