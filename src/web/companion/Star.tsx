import type { ReactNode } from "react";
import type { NamedRule } from "../../engine/rule.ts";
import { favourites, toggleFavourite } from "./habits.ts";

export function Star({ rule }: { rule: NamedRule }): ReactNode {
  const starred = favourites.use().includes(rule.id);
  return (
    <button
      type="button"
      className="star"
      aria-label={`Favourite: ${rule.title}`}
      aria-pressed={starred}
      onClick={() => toggleFavourite(rule.id)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 2l3 7 7.5.6-5.7 4.9 1.8 7.3L12 17.9l-6.6 3.9 1.8-7.3L1.5 9.6 9 9z" />
      </svg>
    </button>
  );
}
