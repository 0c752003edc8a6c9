import type { Books } from "../../catalogue/books.ts";
import { caseOf } from "../../catalogue/named-rules.ts";
import { type Reckoning, reckon } from "./reckoning.ts";

export interface Asked {
  readonly id: string;
  readonly inputs: object;
  readonly books: Books;
}

export type Answered = { readonly reckoning: Reckoning } | { readonly refusal: string };

function answer({ id, inputs, books }: Asked): Answered {
  try {
    return { reckoning: reckon(caseOf(id, inputs, books)) };
  } catch (error) {
    return { refusal: (error as Error).message };
  }
}

self.onmessage = ({ data }: MessageEvent<Asked>) => self.postMessage(answer(data));
