import type { ReactNode } from "react";
import { USUAL_SIDES } from "../../../engine/banners.ts";
import { groundOf } from "../../../table/ground.ts";
import type { StructuresProps } from "../../../web/table/Structures.tsx";
import { fortressOf } from "../geometry/fortress.ts";
import { worksIn } from "../sheet.ts";
import { Outworks } from "./Outworks.tsx";
import { Flag, Works } from "./Works.tsx";

export function Structures({ structures, draft }: StructuresProps): ReactNode {
  const fortress = fortressOf({ works: worksIn(structures) }, []);
  return (
    <>
      <Works fortress={fortress} ground={groundOf(draft)} />
      <Outworks fortress={fortress} />
      {fortress.flag && <Flag at={fortress.flag} side={String(draft.garrison ?? USUAL_SIDES[1])} />}
    </>
  );
}
