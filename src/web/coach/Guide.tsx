import type { ReactNode } from "react";
import { useGame } from "../game/useGame.ts";
import { GUIDES, guided } from "./guides.ts";

export function Guide(): ReactNode {
  const { id, log, live } = useGame();
  const lesson = guided.use();
  if (lesson?.game !== id || !live) return null;
  const steps = GUIDES[lesson.guide]?.steps ?? [];
  const isDone = ({ until }: (typeof steps)[number]): boolean =>
    until !== undefined && log.some(({ rule }) => rule === until);
  const at = steps.findIndex((step, index) => index >= lesson.step && !isDone(step));
  if (at < 0) return null;
  const isLast = at === steps.length - 1;
  return (
    <aside className="guide" aria-label="Guide">
      <p aria-live="polite">
        <b>
          {at + 1} of {steps.length}.
        </b>{" "}
        {steps[at]?.text}
      </p>
      {!isLast && (
        <button type="button" className="quiet" onClick={() => guided.set({ ...lesson, step: at + 1 })}>
          Next
        </button>
      )}
      <button type="button" className="quiet" onClick={() => guided.set(null)}>
        {isLast ? "Done" : "No more guidance"}
      </button>
    </aside>
  );
}
