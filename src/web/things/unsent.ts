import type { Change } from "../../host/things.ts";

// A change waits in localStorage until the host has it, so that neither a reload nor a lost signal loses it.

const PREFIX = "chamade.unsent.";

export const nameOf = ({ kind, id }: Pick<Change, "kind" | "id">): string => `${kind}/${id}`;

export function unsentChanges(): Change[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage[key]));
}

export function noteUnsent(change: Change): void {
  try {
    localStorage.setItem(PREFIX + nameOf(change), JSON.stringify(change));
  } catch {
    // Too large to wait here. It still goes to the host, and the page asks before it closes.
    localStorage.removeItem(PREFIX + nameOf(change));
  }
}

/** Another tab may have noted a later change meanwhile, which must stay. */
export function noteSent(change: Change): void {
  const key = PREFIX + nameOf(change);
  if (localStorage.getItem(key) === JSON.stringify(change)) localStorage.removeItem(key);
}

export function onChangeInAnotherTab(hear: (change: Change) => void): void {
  addEventListener("storage", ({ key, newValue }) => key?.startsWith(PREFIX) && newValue && hear(JSON.parse(newValue)));
}
