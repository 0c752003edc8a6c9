import { dot, lineY, type PlotOptions, ruleX, ruleY, text } from "@observablehq/plot";
import type { ReactNode } from "react";
import { sure } from "../../base/rule-error.ts";
import { percent } from "../../base/words.ts";
import { seatName } from "../../engine/scenario.ts";
import { binsOf, type Finding } from "../../study/findings.ts";
import { isSiege } from "../../study/questions.ts";
import type { Study } from "../../study/study.ts";
import { mergeHistograms, type Tally } from "../../study/tally.ts";
import { Chart } from "../parts/Chart.tsx";

const INKS = ["var(--blue)", "var(--red)", "var(--good)", "var(--focus)", "var(--plum)", "var(--ink)"];
const DASHES = ["none", "7 3", "2 3", "10 3 2 3", "4 4"];
const ROW = 44;

const inkFor = (at: number): string => sure(INKS[at % INKS.length]);
const dashFor = (at: number): string => sure(DASHES[at % DASHES.length]);

function winRates(findings: readonly Finding[], side: string): PlotOptions {
  const rows = findings.map(({ label, shares }, at) => ({ at, label, ...sure(shares[side]) }));
  return {
    marginLeft: 18,
    marginRight: 22,
    marginTop: 10,
    x: { domain: [0, 1], tickFormat: percent, ticks: 5, grid: true, label: null },
    y: { type: "point", axis: null },
    marks: [
      ruleX([0.5], { strokeDasharray: "3 3", strokeOpacity: 0.5 }),
      text(rows, { y: "at", x: 0, text: "label", dy: -13, textAnchor: "start" }),
      ruleY(rows, {
        y: "at",
        x1: ({ interval }) => interval[0],
        x2: ({ interval }) => interval[1],
        stroke: ({ at }) => inkFor(at),
        strokeWidth: 3,
        dy: 3,
      }),
      dot(rows, { y: "at", x: "share", fill: ({ at }) => inkFor(at), r: 5, dy: 3 }),
    ],
  };
}

/** The share of all games that have ended so by each day or turn. */
function endedBy({ variants, games }: Tally, winner: string | null, unit: string): PlotOptions {
  const curves = variants.map(({ endings }) =>
    binsOf(winner ? sure(endings[winner]) : mergeHistograms(Object.values(endings))),
  );
  const last = Math.max(1, ...curves.map((bins) => bins.at(-1)?.value ?? 0));
  const lines = curves.map((bins, at) => {
    let ended = 0;
    const steps = [{ value: 0, games: 0 }, ...bins, { value: last, games: 0 }].map((bin) => {
      ended += bin.games;
      return [bin.value, ended / games];
    });
    return lineY(steps, {
      x: "0",
      y: "1",
      curve: "step-after",
      stroke: inkFor(at),
      strokeDasharray: dashFor(at),
      strokeWidth: 2,
    });
  });
  return {
    marginLeft: 44,
    marginBottom: 40,
    x: { label: unit, labelArrow: false, labelAnchor: "center", ticks: Math.min(last, 7), tickFormat: "d" },
    y: { domain: [0, 1], tickFormat: percent, ticks: 4, grid: true, label: null },
    marks: [ruleY([0]), ...lines],
  };
}

export default function StudyCharts({
  study,
  tally,
  findings,
}: {
  study: Study;
  tally: Tally;
  findings: readonly Finding[];
}): ReactNode {
  const { scenario } = sure(study.variants[0]);
  const besieger = isSiege(scenario) && "besieger" in scenario ? (scenario.besieger as { side: string }).side : null;
  return (
    <div className="grid">
      <section className="card">
        <h2>{seatName(scenario.sides[0])} wins</h2>
        <Chart height={50 + ROW * findings.length} options={() => winRates(findings, scenario.sides[0])} />
      </section>
      <section className="card">
        <h2>{besieger ? "Fallen by each day" : "Games over"}</h2>
        <Chart height={220} options={() => endedBy(tally, besieger, sure(findings[0]).length.unit)} />
        {findings.length > 1 && (
          <ul className="plain row aside">
            {findings.map(({ label }, at) => (
              <li key={String(at)}>
                <svg width="26" height="8" aria-hidden="true">
                  <path d="M0 4h26" stroke={inkFor(at)} strokeWidth="2.500" strokeDasharray={dashFor(at)} />
                </svg>{" "}
                {label}
              </li>
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}
