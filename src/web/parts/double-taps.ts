import { useSyncExternalStore } from "react";

// One tap, one decision. When a press changes what is asked, the page is disabled for as long as the second half of
// a double tap might take to come. `aria-disabled` does it, since a button that is really `disabled` loses the focus.

const DOUBLE_TAP_MS = 500;
const CONTROLS = "button, a";

let pressedAt = Number.NEGATIVE_INFINITY;
let heldUntil = Number.NEGATIVE_INFINITY;
let release: number | undefined;
const listeners = new Set<() => void>();

function mark(held: boolean): void {
  document.body.ariaDisabled = held ? "true" : null;
  for (const tell of listeners) tell();
}

function listen(tell: () => void): () => void {
  listeners.add(tell);
  return () => listeners.delete(tell);
}

export function useHeld(): boolean {
  return useSyncExternalStore(listen, () => document.body.ariaDisabled === "true");
}

function holdFrom(start: number): void {
  const left = start + DOUBLE_TAP_MS - performance.now();
  if (left <= 0 || start + DOUBLE_TAP_MS <= heldUntil) return;
  heldUntil = start + DOUBLE_TAP_MS;
  mark(true);
  clearTimeout(release);
  release = window.setTimeout(() => mark(false), left + 1);
}

/** Keeps a repeat of the last press of a button from whatever takes its place. After a drag it does nothing. */
export function holdAfterPress(): void {
  holdFrom(pressedAt);
}

/** For a question that changes unbidden, perhaps under a finger that is already on its way. */
export function holdNow(): void {
  holdFrom(performance.now());
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function sift(event: MouseEvent): void {
  const control = controlOf(event);
  // A download is a click of the page's own making, on a link.
  if (!control || control.hasAttribute("download")) return;
  // A busy page may hear of a tap only after the hold that it fell in has ended.
  if (event.timeStamp < heldUntil || control.closest('[aria-disabled="true"]')) {
    event.preventDefault();
    event.stopPropagation();
  } else pressedAt = performance.now();
}

/** Makes every button and link within something `aria-disabled` deaf, and a key that is held down count once. */
export function watchForDoubleTaps(): void {
  document.addEventListener("click", sift, true);
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && controlOf(event)) event.preventDefault();
  });
}
