import type { ReactNode } from "react";
import type { Fault } from "../../base/gate.ts";

interface Props {
  readonly faults: readonly Fault[];
  /** These do not stop a game. */
  readonly cautions?: readonly Fault[];
  /** Gives the way to bring the thing at fault into view, if there is one. */
  showing?(fault: Fault): (() => void) | undefined;
}

export function FaultList({ faults, cautions = [], showing }: Props): ReactNode {
  const list = (items: readonly Fault[], className: string, label: string): ReactNode =>
    items.length > 0 && (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls.
      <ul className={`plain ${className}`} aria-label={label} tabIndex={0}>
        {[...items.entries()].map(([at, fault]) => {
          const show = showing?.(fault);
          return (
            <li key={at}>
              {fault.message}{" "}
              {show && (
                <button type="button" className="quiet" onClick={show}>
                  Show
                </button>
              )}
            </li>
          );
        })}
      </ul>
    );
  return (
    <div role="status" className="faults">
      {list(faults, "problem", "To mend before playing")}
      {list(cautions, "cautions", "Worth a look")}
    </div>
  );
}
