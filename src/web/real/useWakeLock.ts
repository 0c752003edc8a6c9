import { useEffect } from "react";

/** Keeps the screen lit. A browser lets go of the lock whenever the page is hidden, and has none over plain HTTP. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const take = (): void => {
      // A phone that is saving its battery refuses, and play goes on without.
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
