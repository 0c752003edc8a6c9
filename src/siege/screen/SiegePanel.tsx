import "./siege.css";
import { lazy, type ReactNode, Suspense, useMemo } from "react";
import { shortDate } from "../../base/calendar.ts";
import { pieces } from "../../fight/troops.ts";
import { Boxes } from "../../web/parts/Boxes.tsx";
import type { SiegeBooks } from "../book.ts";
import { hasFallen, type Lines, type Siege, type SiegeSystem, type TimetableRow } from "../siege.ts";
import { Plan } from "./Plan.tsx";

const FallChart = lazy(() => import("./FallChart.tsx"));

export interface SiegePanelProps<Books extends SiegeBooks> {
  readonly system: SiegeSystem<unknown, Books>;
  readonly siege: Siege;
  readonly lines: Lines;
  /** The date of day 0. */
  readonly summoned: number;
  readonly books: Books;
}

function dates({ from, to }: TimetableRow, summoned: number): string {
  if (from === null) return "as the dice fall";
  const first = shortDate(summoned + from);
  if (to === null) return `from ${first}`;
  return to > from ? `${first} – ${shortDate(summoned + to)}` : first;
}

/** A siege under any system: the works as they stand, the timetable, and the chance of a fall by each date. */
export function SiegePanel<Books extends SiegeBooks>({
  system,
  siege,
  lines,
  summoned,
  books,
}: SiegePanelProps<Books>): ReactNode {
  const chances = useMemo(() => system.chances(siege, lines, books), [system, siege, lines, books]);
  const timetable = system.timetable(siege, lines, books);
  const dated = timetable.some(({ from }) => from !== null);
  const { besieger, garrison, kind, place } = lines;
  return (
    <div className="siege">
      <div className="siege-grid">
        <Plan
          place={place}
          kind={kind}
          {...system.works(siege, lines, books)}
          breached={siege.breached}
          pieces={pieces(besieger.troops)}
          besieger={besieger.side}
          holder={hasFallen(siege.ending) ? besieger.side : garrison.side}
        />
        <section className="card timetable" aria-label={`Timetable at ${place}`}>
          <h2>Timetable</h2>
          <ol className="plain">
            {[...timetable.entries()].map(([at, row]) => (
              <li key={at} className={row.status} aria-current={row.status === "now" ? "step" : undefined}>
                <span>{row.title}</span> <span className="aside">{dated && dates(row, summoned)}</span>
              </li>
            ))}
          </ol>
          {system.gauges?.(siege, lines, books).map(({ label, value, outOf }) => (
            <p key={label} className="gauge">
              {label} <b>{outOf === undefined ? value : <Boxes marked={Number(value)} outOf={outOf} />}</b>
            </p>
          ))}
          {siege.truce && <p className="aside">The garrison has promised to spare the town.</p>}
        </section>
        {!siege.ending && (
          <section className="card chances" aria-label={`Chances at ${place}`}>
            <h2>Chance that it has fallen</h2>
            <Suspense>
              <FallChart chances={chances} today={summoned + siege.day} premise={system.premise} />
            </Suspense>
          </section>
        )}
      </div>
    </div>
  );
}
