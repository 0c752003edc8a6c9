import type { Side } from "../engine/scenario.ts";

// A game told as a story. It is made from the journal alone, and is then laid out as a page, a file or Markdown.

/** `from` numbers the lines of the umpire's log that it rests on. With none, it tells only of the position. */
export interface Sentence {
  readonly text: string;
  readonly from: readonly number[];
}

export interface Table {
  readonly title: string;
  /** The first is the heading. */
  readonly rows: readonly (readonly string[])[];
}

export interface Passage {
  readonly id: string;
  readonly when: string;
  readonly heading: string;
  readonly sentences: readonly Sentence[];
  /** What is left of it when it is not one of the moments. */
  readonly brief: readonly Sentence[];
  /** How much it did to decide the game. */
  readonly weight: number;
  /** A game on a real table has none. */
  readonly plate?: { readonly caption: string; draw(): Promise<string> } | undefined;
  readonly aside?: Table | undefined;
}

export interface Swing {
  readonly caption: string;
  readonly stops: readonly string[];
  readonly lines: readonly { readonly name: string; readonly colour: string; readonly values: readonly number[] }[];
  /** The top of the scale, and what follows a figure. */
  readonly most: number;
  readonly unit: string;
}

export interface Story {
  readonly passages: readonly Passage[];
  readonly swing?: Swing | undefined;
  readonly bill: readonly Table[];
  /** The per cent of each side that is broken, in a battle. */
  readonly broken?: Readonly<Record<Side, number>>;
  readonly letters?: readonly { readonly heading: string; readonly text: string }[];
}

export interface Report extends Story {
  readonly title: string;
  readonly subtitle: string;
  /** Last words: how it compares with history, and how the dice fell. */
  readonly reckoning: readonly string[];
  /** The battles that were taken to a table. */
  readonly annexes: readonly Report[];
}

/** For a passage that is always a moment, as the first and the last are. */
export const ALWAYS = 1e9;

export function said(text: string, ...lines: readonly (readonly { readonly number: number }[])[]): Sentence {
  return { text: text.replace(/^./, (first) => first.toUpperCase()), from: lines.flat().map(({ number }) => number) };
}
