import type { ReactNode } from "react";
import { listed } from "../../../base/words.ts";
import { seatName } from "../../../engine/scenario.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { Badge } from "../../../web/parts/Badge.tsx";
import { orderInWords } from "../geometry/orders.ts";
import type { ClsTypes } from "../index.ts";
import { brokenShare } from "../rules/victory.ts";

/** How near each army is to being beaten. */
export function Fortunes(): ReactNode {
  const { view, books } = useGame<ClsTypes>();
  const { broken } = books.cls.victory;
  const away = view.units.filter((unit) => unit.offTable && !unit.removed).map(({ name }) => name);
  return (
    <section className="panel cls-fortunes" aria-label="The state of the armies">
      <h2>{view.turn === 0 ? `A battle of ${view.turns} turns` : `Turn ${view.turn} of ${view.turns}`}</h2>
      {view.sides.map((side) => (
        <label key={side}>
          <span>
            <Badge side={side} /> {seatName(side, view)}
          </span>
          <meter min={0} max={broken} value={brokenShare(view, side)} />
          <span>{Math.floor(brokenShare(view, side))}% broken</span>
        </label>
      ))}
      <p className="aside">
        An army is beaten at {broken}%.{away.length > 0 && ` Over the baseline: ${listed(away)}.`}
      </p>
    </section>
  );
}

/** The written orders that this seat may read, with like orders on one line. */
export function OrderSheet(): ReactNode {
  const { view, books } = useGame<ClsTypes>();
  const sheet = new Map<string, string[]>();
  for (const unit of view.units) {
    const order = view.orders[unit.id];
    if (!order || unit.removed) continue;
    const words = orderInWords(order, unit, view, books);
    sheet.set(words, [...(sheet.get(words) ?? []), unit.name]);
  }
  if (sheet.size === 0 || view.phase !== "orders") return null;
  return (
    <details className="panel cls-sheet" open>
      <summary>Written orders</summary>
      <ul className="plain" aria-label="Written orders">
        {[...sheet].map(([words, names]) => (
          <li key={words}>
            <b>{words}:</b> {listed(names)}
          </li>
        ))}
      </ul>
    </details>
  );
}
