import "./boxes.css";
import type { ReactNode } from "react";
import { range } from "../../base/numbers.ts";

const MOST_BOXES = 24;

/** A track of boxes, or a bar where there would be too many to count. */
export function Boxes({ marked, outOf }: { marked: number; outOf: number }): ReactNode {
  return (
    <span className="boxes" role="img" aria-label={`${marked} of ${outOf}`}>
      {outOf > MOST_BOXES ? (
        <meter value={marked} max={outOf} />
      ) : (
        range(outOf).map((at) => <i key={at} className={at < marked ? "marked" : undefined} />)
      )}
    </span>
  );
}
