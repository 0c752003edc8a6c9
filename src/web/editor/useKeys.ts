import { useEffect, useEffectEvent } from "react";

const TYPED_IN = "textarea, select, dialog, input:not([type=checkbox], [type=color], [type=file])";

/** Keys that work wherever the focus is, but for a field that has its own use for them. Answer whether one was used. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    const taken = target.closest(TYPED_IN) || (event.key === "Enter" && target.closest("button, a, summary, input"));
    if (!event.defaultPrevented && !event.altKey && !taken && onKey(event)) event.preventDefault();
  });
  useEffect(() => {
    window.addEventListener("keydown", hear);
    return () => window.removeEventListener("keydown", hear);
  }, []);
}
