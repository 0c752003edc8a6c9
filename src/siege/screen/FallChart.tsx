import { areaY, dot, lineY, type PlotOptions, pointerX, ruleY, tip } from "@observablehq/plot";
import type { ReactNode } from "react";
import { dayAndMonth, shortDate } from "../../base/calendar.ts";
import { listed, percent } from "../../base/words.ts";
import { Chart } from "../../web/parts/Chart.tsx";

const NEARLY_SURE = 0.998;

interface FallChartProps {
  /** `chances[n]` is the exact chance of a fall within n days of today. */
  readonly chances: readonly number[];
  readonly today: number;
  readonly premise?: string;
}

function inWords({ chances, today, premise = "If nobody fights, yields or leaves" }: FallChartProps): string {
  const marks = [
    [Number.MIN_VALUE, (date: string) => `not before ${date}`],
    [0.5, (date: string) => `evens by ${date}`],
    [0.95, (date: string) => `nineteen in twenty by ${date}`],
  ] as const;
  const said = marks.flatMap(([chance, say]) => {
    const day = chances.findIndex((each) => each >= chance);
    return day < 0 ? [] : say(dayAndMonth(today + day));
  });
  return said.length > 0 ? `${premise}: ${listed(said)}.` : `${premise}, it will not fall.`;
}

function steps(chances: readonly number[], today: number, width: number): PlotOptions {
  const ceiling = chances.at(-1) ?? 0;
  const last = Math.max(7, chances.findIndex((chance) => chance >= ceiling * NEARLY_SURE) + 1);
  const days = chances.slice(0, last + 1).map((chance, day) => ({ date: today + day, chance }));
  const every = Math.ceil(days.length / (width / 70));
  const at = { x: "date", y: "chance" };
  return {
    marginLeft: 44,
    marginRight: 22,
    x: { label: null, ticks: days.flatMap(({ date }, day) => (day % every === 0 ? date : [])), tickFormat: shortDate },
    y: { label: null, domain: [0, 1], ticks: 4, tickFormat: percent, grid: true },
    marks: [
      areaY(days, { ...at, curve: "step-after", fill: "var(--red)", fillOpacity: 0.14 }),
      lineY(days, { ...at, curve: "step-after", stroke: "var(--red)", strokeWidth: 2 }),
      ruleY([0]),
      dot(days, pointerX({ ...at, fill: "var(--ink)" })),
      tip(
        days,
        pointerX({
          ...at,
          fontSize: 15,
          title: ({ date, chance }) => `By ${dayAndMonth(date)}: ${(chance * 100).toFixed(2)}%`,
        }),
      ),
    ],
  };
}

export default function FallChart(props: FallChartProps): ReactNode {
  const { chances, today } = props;
  return (
    <>
      <Chart height={190} options={(width) => steps(chances, today, width)} />
      <p className="aside">{inWords(props)}</p>
    </>
  );
}
