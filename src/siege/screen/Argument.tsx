import { type ReactNode, useState } from "react";
import type { Question } from "../siege.ts";

interface ArgumentProps {
  readonly question: Pick<Question, "written" | "options">;
  onAnswer(option: string, words: string): Promise<boolean>;
}

/** A box for the player's own words, when the question takes them. */
export function Argument({ question, onAnswer }: ArgumentProps): ReactNode {
  const [words, setWords] = useState("");
  const [option] = question.options;
  if (!question.written || !option) return null;
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await onAnswer(option.id, words)) setWords("");
      }}
    >
      <label>
        Your argument: what you do, and why it should work
        <textarea rows={2} maxLength={400} value={words} onChange={({ target }) => setWords(target.value)} />
      </label>
      <p>
        <button type="submit" disabled={words.trim() === ""}>
          Put it to the umpire
        </button>
      </p>
    </form>
  );
}
