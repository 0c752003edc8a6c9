import type { ReactNode } from "react";
import type { Basis } from "../../engine/book.ts";

export const BASIS_MEANINGS: Readonly<Record<Basis, string>> = {
  printed: "The source says so.",
  ruling: "The source is unclear, and this is our reading.",
  house: "The source is silent, and this rule is our own.",
};

/** A finger cannot hover over a tag to learn what it means. */
export function BasisKey(): ReactNode {
  return (
    <p className="aside">
      {Object.entries(BASIS_MEANINGS).map(([basis, meaning]) => (
        <span key={basis}>
          <BasisTag basis={basis as Basis} /> {meaning}{" "}
        </span>
      ))}
    </p>
  );
}

export function BasisTag({ basis }: { basis: Basis }): ReactNode {
  return (
    <span className={`tag ${basis}`} title={BASIS_MEANINGS[basis]}>
      {basis}
    </span>
  );
}
