import { lazy, type ReactNode, Suspense, useState } from "react";
import type { EditorToolProps } from "../editor/tools.ts";

const AddArmy = lazy(() => import("./AddArmy.tsx"));

export function EditorTool(props: EditorToolProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Add an army
      </button>
      <Suspense>{open && <AddArmy {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
