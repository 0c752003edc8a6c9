import { type FocusEvent, useEffect, useRef } from "react";

/**
 * The choices vanish while the other side moves, and the keyboard's place goes with them. This gives it back to the
 * first control when there is one again, unless the player has gone elsewhere. It returns the panel's `onFocus`.
 */
export function useFocusKept(): (event: FocusEvent<HTMLElement>) => void {
  const last = useRef<{ panel: HTMLElement; control: HTMLElement } | null>(null);
  useEffect(() => {
    if (!last.current || last.current.control.isConnected) return;
    if (document.activeElement !== document.body) last.current = null;
    else last.current.panel.querySelector<HTMLElement>(":is(button, input):enabled")?.focus({ preventScroll: true });
  });
  return ({ currentTarget, target }) => {
    last.current = { panel: currentTarget, control: target };
  };
}
