import { type ReactNode, useState } from "react";
import { grouped } from "../../base/words.ts";

const AT_ONCE = 200;

/** The start of a list that may run to thousands, and a button for more of it. */
export function useLongList<T>(items: readonly T[]): [shown: readonly T[], more: ReactNode] {
  const [count, setCount] = useState(AT_ONCE);
  const more = items.length > count && (
    <button type="button" onClick={() => setCount(count * 2)}>
      Show more: {grouped(items.length - count)} to go
    </button>
  );
  return [items.slice(0, count), more];
}
