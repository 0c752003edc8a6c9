import { useSyncExternalStore } from "react";

const BROAD = "screen and (min-width: 1200px)";

function watchBreadth(changed: () => void): () => void {
  const query = matchMedia(BROAD);
  query.addEventListener("change", changed);
  return () => query.removeEventListener("change", changed);
}

/** Whether the screen has room for three columns. */
export function useBroad(): boolean {
  return useSyncExternalStore(watchBreadth, () => matchMedia(BROAD).matches);
}
