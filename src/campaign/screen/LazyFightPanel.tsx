import { lazy, type ReactNode, Suspense } from "react";
import type { Fight } from "../../fight/fight.ts";

const FightPanel = lazy(async () => ({ default: (await import("../../web/fight/FightPanel.tsx")).FightPanel }));

/** A campaign's first order does not wait for the screens of its first fight. */
export function LazyFightPanel({ fight }: { fight: Fight }): ReactNode {
  return (
    <Suspense>
      <FightPanel fight={fight} />
    </Suspense>
  );
}
