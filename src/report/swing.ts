import { range } from "../base/numbers.ts";
import type { Point } from "../chart/sheet.ts";
import { faint, lettered, path, plate, through, WIDTH } from "./burin.ts";
import type { Swing } from "./report.ts";

const [HEIGHT, LEFT, RIGHT, TOP, FOOT] = [330, 76, WIDTH - 130, 40, 274];

export function swingPlate({ stops, lines, most, unit }: Swing): string {
  const at = (stop: number, value: number): Point => [
    LEFT + ((RIGHT - LEFT) * stop) / Math.max(1, stops.length - 1),
    FOOT - ((FOOT - TOP) * value) / most,
  ];
  const rules = range(5).map((step) => {
    const [, y] = at(0, (most * step) / 4);
    return (
      path(`M${LEFT} ${y}H${RIGHT}`, { ...faint(step === 0 ? 1 : 0.2) }) +
      lettered([LEFT - 8, y + 5], `${(most * step) / 4}${unit}`, { "text-anchor": "end", "font-size": 17 })
    );
  });
  const every = Math.ceil((stops.length * Math.max(...stops.map(({ length }) => length + 2))) / 80);
  const foot = stops.flatMap((stop, index) =>
    index % every === 0 ? lettered([at(index, 0)[0], FOOT + 23], stop, { "font-size": 17 }) : [],
  );
  const ends = lines.map(({ values }) => at(stops.length - 1, values.at(-1) ?? 0)[1]);
  const curves = lines.map(({ name, colour, values }, index) => {
    const [own = 0, other = Number.POSITIVE_INFINITY] = [ends[index], ends[1 - index]];
    const apart = Math.abs(own - other) < 18 ? (own < other || (own === other && index === 0) ? -9 : 9) : 0;
    return (
      path(through(values.map((value, stop) => at(stop, value))), {
        stroke: colour,
        "stroke-width": 3,
        "stroke-linejoin": "round",
        ...(index > 0 && { "stroke-dasharray": "9 4" }),
      }) + lettered([RIGHT + 10, own + 5 + apart], name, { fill: colour, "text-anchor": "start", "font-size": 18 })
    );
  });
  return plate(HEIGHT, [...rules, ...foot, ...curves].join(""));
}
