import type { ReactNode } from "react";
import { bestBy } from "../../base/numbers.ts";
import { percent } from "../../base/words.ts";
import type { Chance, Reckoning } from "./reckoning.ts";

const LONGEST_FRACTION = 9;
const MOST_BARS = 12;
const SLIGHT = 0.005;

function Bars({ chances }: { chances: readonly Chance[] }): ReactNode {
  return (
    <ul className="plain bars">
      {chances.map(({ label, probability, fraction }) => (
        <li key={label} style={{ backgroundSize: `${probability * 100}% 100%` }}>
          <span>{label}</span>
          {fraction && fraction.length <= LONGEST_FRACTION && <small>{fraction}</small>}
          <b title={fraction}>{percent(probability)}</b>
        </li>
      ))}
    </ul>
  );
}

export function OddsCard({ reckoning, stale }: { reckoning: Reckoning | null; stale: boolean }): ReactNode {
  return (
    <section className="card odds" aria-label="Odds" aria-busy={stale}>
      <h2>
        The odds{" "}
        <span className="aside">
          {stale ? "working…" : reckoning?.margin ? `sampled, ±${(reckoning.margin * 100).toFixed(1)}%` : "exact"}
        </span>
      </h2>
      {reckoning?.charts.map(({ title, chances }) => {
        const slight = chances.length > MOST_BARS ? chances.filter(({ probability }) => probability < SLIGHT) : [];
        return (
          <div key={title}>
            {title && <h3>{title}</h3>}
            <Bars chances={chances.filter((chance) => !slight.includes(chance))} />
            {slight.length > 0 && (
              <details>
                <summary className="aside">Less likely results</summary>
                <Bars chances={slight} />
              </details>
            )}
          </div>
        );
      })}
    </section>
  );
}

/** The likeliest result, for a phone on which a long form has pushed the odds out of sight. */
export function Glance({ reckoning }: { reckoning: Reckoning | null }): ReactNode {
  const [chart] = reckoning?.charts ?? [];
  const likeliest = bestBy(chart?.chances ?? [], ({ probability }) => probability);
  return (
    likeliest && (
      <p className="glance aside" aria-hidden="true">
        Likeliest, at <b>{percent(likeliest.probability)}</b>: {chart?.title} {likeliest.label}
      </p>
    )
  );
}
