import type { ReactNode } from "react";
import { capitalised } from "../../base/words.ts";

interface Props {
  /** Names it to a screen reader. */
  readonly name: string;
  readonly heading: ReactNode;
  readonly aside: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** It starts a new sheet of paper. */
export function Page({ name, heading, aside, className = "", children }: Props): ReactNode {
  return (
    <section className={`kit-page ${className}`} aria-label={name}>
      <header>
        <h2>{heading}</h2>
        <span>{capitalised(aside)}</span>
      </header>
      {children}
    </section>
  );
}
