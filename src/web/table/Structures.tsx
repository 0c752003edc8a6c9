import type { ComponentType, ReactNode } from "react";
import type { Draft, Structure } from "../../battle/sheet.ts";

export interface StructuresProps {
  readonly structures: readonly Structure[];
  readonly draft: Draft;
}

const DRAWINGS = import.meta.glob<ComponentType<StructuresProps>>("../../battles/*/screen/structures.tsx", {
  import: "Structures",
  eager: true,
});

/** A system's own pieces as a scenario lists them, as SVG in hundredths of an inch. */
export function Structures(props: StructuresProps): ReactNode {
  const Drawing = DRAWINGS[`../../battles/${props.draft.system}/screen/structures.tsx`];
  return Drawing && <Drawing {...props} />;
}
