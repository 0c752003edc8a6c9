import type { ReactNode } from "react";
import type { StructuresProps } from "../../../web/table/Structures.tsx";
import { fieldWorksOf, listedFieldWorkSchema } from "../geometry/plan.ts";
import { Work } from "./FieldWorks.tsx";

/** A work that is half typed in is left out until it makes sense. */
export function Structures({ structures, draft: { sides } }: StructuresProps): ReactNode {
  const works = structures.flatMap((each) => listedFieldWorkSchema.safeParse(each).data ?? []);
  return (
    <g className="field-works">
      {fieldWorksOf({ sides, works }).map((work) => (
        <Work key={work.id} work={work} side={work.side} />
      ))}
    </g>
  );
}
