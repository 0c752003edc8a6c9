import type { ReactNode } from "react";
import { range } from "../../../base/numbers.ts";
import { bearing } from "../../../table/measure.ts";
import { nearestPoint, spanOn } from "../../../table/rect.ts";
import { placedAt } from "../../../web/table/strokes.ts";
import { Upright } from "../../../web/table/turning.tsx";
import { bridgesOf } from "../geometry/bridges.ts";
import { bodyOf, type Field } from "../geometry/field.ts";
import { enduranceOf } from "../options/masonry.ts";
import { isTottering } from "../rules/buildings.ts";
import type { Contact } from "../rules/progress.ts";
import { unitNamed } from "../rules/storm.ts";
import { OptionTokens } from "./Outworks.tsx";
import { Flag } from "./Works.tsx";

const LADDER = `M-22 50V-130M22 50V-130${range(5)
  .map((rung) => `M-22 ${30 - 35 * rung}h44`)
  .join("")}`;
const SWORDS = "M-32 32L32-32M32 32L-32-32M-32 10L-10 32M32 10L10 32";

function Melee({ field, contact }: { field: Field; contact: Contact }): ReactNode {
  const [charger, target] = [unitNamed(field, contact.charger), unitNamed(field, contact.target)];
  if (!charger || !target) return null;
  const at = nearestPoint(bodyOf(field, target), charger);
  if (contact.ladder) {
    return (
      <g className="ladders" transform={placedAt({ ...at, facing: bearing(charger, at) })}>
        {[-70, 70].map((aside) => (
          <g key={aside} transform={`translate(${aside})`}>
            <path className="halo" d={LADDER} />
            <path d={LADDER} />
          </g>
        ))}
      </g>
    );
  }
  return (
    <g className="swords" transform={`translate(${at.x} ${at.y})`}>
      <circle r={58} />
      <path d={SWORDS} />
    </g>
  );
}

/** What lies on top of the figures: ladders, crossed swords, damage and the flag. */
export function Tokens({ field }: { field: Field }): ReactNode {
  const { state, fortress, book, site } = field;
  const damaged = [...fortress.posts, ...fortress.shutGates, ...fortress.palisades, ...bridgesOf(field)].filter(
    ({ id }) => state.damage[id],
  );
  const taken = state.result?.winner === field.attacker && site.kind !== "sally";
  return (
    <g className="storm-tokens">
      <OptionTokens field={field} />
      {state.contacts.map((contact) => (
        <Melee key={contact.charger} field={field} contact={contact} />
      ))}
      {damaged.map((work) => {
        const [damage, most] = [state.damage[work.id] ?? 0, enduranceOf(field, work)];
        return (
          <g
            key={work.id}
            className={isTottering(damage, most, book) ? "damage grave" : "damage"}
            transform={`translate(${work.x} ${work.y + spanOn(work, 0, 1) + 30})`}
          >
            <Upright>
              <rect x={-125} y={-55} width={250} height={100} rx={14} />
              <text y={24}>
                {damage}/{most}
              </text>
            </Upright>
          </g>
        );
      })}
      {fortress.flag && (
        <Flag at={fortress.flag} side={taken ? field.attacker : site.garrison} lowered={state.atFlag.length > 0} />
      )}
    </g>
  );
}
