import { z } from "zod";
import { bestBy, sumOf } from "../base/numbers.ts";
import { ALWAYS, type Passage, type Report, type Sentence, type Table } from "./report.ts";
import { swingPlate } from "./swing.ts";

// A report with its author's changes, as the blocks that a page, a file and Markdown are all made of.

export const editsSchema = z.object({
  /** By passage: his own words for it, whether it is a moment, and his photographs. */
  words: z.record(z.string(), z.string()).default({}),
  moments: z.record(z.string(), z.boolean()).default({}),
  photos: z
    .array(
      z.object({
        passage: z.string(),
        picture: z.string().regex(/^data:image\/(jpeg|png|webp);base64,[\w+/=]+$/),
        caption: z.string(),
      }),
    )
    .default([]),
});
export type Edits = z.infer<typeof editsSchema>;

export const UNEDITED: Edits = { words: {}, moments: {}, photos: [] };

export type Block =
  | { readonly kind: "heading"; readonly level: 1 | 2 | 3; readonly text: string; readonly note?: string }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "plate"; readonly svg: string; readonly caption: string }
  | { readonly kind: "photo"; readonly picture: string; readonly caption: string }
  | ({ readonly kind: "table" } & Table);

/** The blocks of one passage, or with no passage those that the author cannot change. */
export interface Part {
  readonly passage?: Passage & { readonly isMoment: boolean; readonly text: string };
  readonly blocks: readonly Block[];
}

const MOMENTS = 3;
const MOMENTS_IN_A_WAR = 5;

/** The ids of the passages that decided the game. */
function momentsIn({ passages }: Report, most: number): string[] {
  const chosen = passages.filter(({ weight }) => weight === ALWAYS);
  // One that comes next to another counts for less, so that they are spread through the game.
  const worth = (passage: Passage): number =>
    passage.weight *
    (chosen.some(
      (other) => Math.abs(passages.indexOf(other) - passages.indexOf(passage)) === 1 && other !== passages[0],
    )
      ? 0.55
      : 1);
  for (let count = 0; count < most; count++) {
    const best = bestBy(
      passages.filter((each) => each.weight > 1 && each.sentences.length > 0 && !chosen.includes(each)),
      worth,
    );
    if (best) chosen.push(best);
  }
  return chosen.map(({ id }) => id);
}

const drawings = new WeakMap<object, Promise<string>>();

/** The author's every keystroke lays the report out again. */
function drawn(plate: NonNullable<Passage["plate"]>): Promise<string> {
  const drawing = drawings.get(plate) ?? plate.draw();
  drawings.set(plate, drawing);
  return drawing;
}

async function partsIn(report: Report, edits: Edits, prefix: string): Promise<Part[]> {
  const usual = momentsIn(report, prefix ? 1 : report.letters ? MOMENTS_IN_A_WAR : MOMENTS);
  const joined = (sentences: readonly Sentence[]): string => sentences.map(({ text }) => text).join(" ");
  const level = prefix ? 3 : 2;
  return Promise.all(
    report.passages.map(async (passage) => {
      const { heading, when, plate, aside } = passage;
      const id = prefix + passage.id;
      const isMoment = edits.moments[id] ?? usual.includes(passage.id);
      const text = edits.words[id] ?? joined(isMoment ? passage.sentences : passage.brief);
      const photos = edits.photos
        .filter((photo) => photo.passage === id)
        .map((photo): Block => ({ kind: "photo", ...photo }));
      const shown = isMoment && (text !== "" || plate !== undefined);
      const blocks: (Block | false | undefined)[] = [
        shown && { kind: "heading", level, text: heading, note: when },
        ...text
          .split(/\n\s*\n/)
          .map((paragraph): Block | false => paragraph.trim() !== "" && { kind: "text", text: paragraph.trim() }),
        shown && plate && { kind: "plate", svg: await drawn(plate), caption: plate.caption },
        ...photos,
        shown && aside && { kind: "table", ...aside },
      ];
      return {
        passage: { ...passage, id, isMoment, text },
        blocks: blocks.filter((block) => Boolean(block)) as Block[],
      };
    }),
  );
}

export async function partsOf(report: Report, edits: Edits = UNEDITED): Promise<Part[]> {
  const { title, subtitle, swing, bill, reckoning, letters = [], annexes } = report;
  const section = (text: string, blocks: readonly Block[]): Part[] =>
    blocks.length > 0 ? [{ blocks: [{ kind: "heading", level: 2, text }, ...blocks] }] : [];
  const battles = await Promise.all(
    annexes.map(
      async (annex, at): Promise<Part[]> => [
        { blocks: [{ kind: "heading", level: 2, text: annex.title, note: annex.subtitle }] },
        ...(await partsIn(annex, edits, `table-${at}-`)),
      ],
    ),
  );
  return [
    { blocks: [{ kind: "heading", level: 1, text: title, note: subtitle }] },
    ...(await partsIn(report, edits, "")),
    ...section("The reckoning", [
      ...(swing ? [{ kind: "plate", svg: swingPlate(swing), caption: swing.caption } as const] : []),
      ...reckoning.map((text): Block => ({ kind: "text", text })),
    ]),
    ...section(
      "The orders of battle, and the butcher's bill",
      bill.map((table) => ({ kind: "table", ...table })),
    ),
    ...battles.flat(),
    ...section(
      "The letters",
      letters.length > 0
        ? [
            {
              kind: "table",
              title: "",
              rows: [["From and to", "Letter"], ...letters.map(({ heading, text }) => [heading, text])],
            },
          ]
        : [],
    ),
  ];
}

const LONGEST_PARAGRAPH = 520;

/** The passages between two moments run on as paragraphs. */
export function blocksOf(parts: readonly Part[]): Block[] {
  const blocks: Block[] = [];
  let runsOn = false;
  for (const { passage, blocks: own } of parts.filter((part) => part.blocks.length > 0)) {
    const [only] = own;
    const isBrief = passage?.isMoment === false && own.length === 1 && only?.kind === "text";
    const last = blocks.at(-1);
    if (
      runsOn &&
      isBrief &&
      last?.kind === "text" &&
      sumOf([last, only], ({ text }) => text.length) < LONGEST_PARAGRAPH
    )
      blocks[blocks.length - 1] = { kind: "text", text: `${last.text} ${only.text}` };
    else blocks.push(...own);
    runsOn = isBrief;
  }
  return blocks;
}
