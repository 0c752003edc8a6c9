import { useBanner } from "../../../web/parts/Badge.tsx";
import "./field-works.css";
import type { ReactNode } from "react";
import { range } from "../../../base/numbers.ts";
import { placedAt, spaced } from "../../../web/table/strokes.ts";
import type { Field } from "../geometry/field.ts";
import type { FieldWork } from "../geometry/plan.ts";
import { holderOfCamp } from "../options/camps.ts";
import { positionOf, trenchesOf } from "../options/holding.ts";
import { onTable } from "../rules/battle.ts";
import type { Unit } from "../state.ts";

// Field works as a surveyor would draw them, in hundredths of an inch.

export function Work({ work, side }: { work: FieldWork; side: string }): ReactNode {
  const { colour, shape } = useBanner(side);
  const { kind, width, depth } = work;
  const [left, front] = [-width / 2, -depth / 2];
  const zigzag = spaced(width, 70).map((x, at) => `${x} ${front + (at % 2 ? 35 : 0)}`);
  const tents = spaced(depth, 160).flatMap((y) => spaced(width, 150).map((x) => `M${x - 45} ${y + 40}l45-85 45 85z`));
  return (
    <g className={`${kind} ${shape}`} color={colour} transform={placedAt(work)}>
      <title>{work.name}</title>
      {kind !== "stakes" && <rect x={left} y={front} width={width} height={depth} />}
      {kind === "camp" && <path d={tents.join("")} />}
      {kind === "trenches" && <path d={`M${zigzag.join("L")}`} />}
      {kind === "stakes" &&
        spaced(width, 60).map((x) => (
          <path key={x} d={`M${x - 22} ${-front}l44 ${-depth}M${x + 22} ${-front}l-44 ${-depth}`} />
        ))}
    </g>
  );
}

/** One bank before a unit for a hasty position and two for an improved one, and its pavises. */
function Markers({ field, unit }: { field: Field; unit: Unit }): ReactNode {
  const banks = trenchesOf(field, unit) ? 0 : { none: 0, hasty: 1, improved: 2 }[positionOf(field, unit)];
  const [half, front] = [unit.width / 2, -unit.depth / 2];
  if (banks === 0 && !unit.pavises) return null;
  return (
    <g transform={placedAt(unit)}>
      {range(banks).map((bank) => (
        <path key={bank} className="bank" d={`M${-half} ${front - 22 - 30 * bank}q${half} -50 ${unit.width} 0`} />
      ))}
      {unit.pavises &&
        spaced(unit.width, 80).map((x) => (
          <rect key={x} className="pavise" x={x - 30} y={front - 34} width={60} height={30} rx={10} />
        ))}
    </g>
  );
}

export function FieldWorksInPlay({ field }: { field: Field }): ReactNode {
  return (
    <g className="field-works">
      {field.works.map((work) => (
        <Work key={work.id} work={work} side={holderOfCamp(field, work)} />
      ))}
      {onTable(field).map((unit) => (
        <Markers key={unit.id} field={field} unit={unit} />
      ))}
    </g>
  );
}
