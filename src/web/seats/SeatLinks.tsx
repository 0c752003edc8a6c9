import { lazy, type ReactNode, Suspense } from "react";
import { useGame } from "../game/useGame.ts";
import { Dialog } from "../parts/Dialog.tsx";

const Links = lazy(async () => ({ default: (await import("./Links.tsx")).Links }));

export function SeatLinks({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useGame();
  return (
    <Dialog title="Seat links" onClose={onClose}>
      <Suspense>
        <Links id={id} />
      </Suspense>
    </Dialog>
  );
}
