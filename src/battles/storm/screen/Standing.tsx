import type { ReactNode } from "react";
import { capitalised, listed } from "../../../base/words.ts";
import { opponentOf, theSide } from "../../../engine/scenario.ts";
import { Badge } from "../../../web/parts/Badge.tsx";
import type { Field } from "../geometry/field.ts";
import { unitsAtFlag } from "../geometry/tabletop.ts";
import { PHASES } from "../rules/progress.ts";
import { isFoot, isPiece } from "../rules/units.ts";
import { isHeldByModules, lastTurn, tollOf } from "../rules/victory.ts";
import { OptionsInForce } from "./OptionsInForce.tsx";

function aimsInWords(field: Field, defender: string): string {
  if (field.site.kind === "sally") {
    const [guns, guard] = [tollOf(field, defender, isPiece), tollOf(field, defender, (unit) => !isPiece(unit))];
    const spiking = guns.of > 0 ? `every piece (${guns.lost} of ${guns.of}) or ` : "";
    return `destroy ${spiking}half the guard (${guard.lost} of ${Math.ceil(guard.of / 2)})`;
  }
  const { lost, of } = tollOf(field, defender, isFoot);
  const ways = [
    field.fortress.flag && "stand at the flag for a turn",
    isHeldByModules(field) && "clear every building",
    `destroy the garrison's foot (${lost} of ${of})`,
  ];
  return listed(
    ways.filter((way) => typeof way === "string"),
    "or",
  );
}

/** The turn, the phase, and how near each side is to winning. */
export function Standing({ field }: { field: Field }): ReactNode {
  const { state, site, attacker } = field;
  const defender = opponentOf(site.sides, attacker);
  const spent = tollOf(field, attacker, isFoot);
  const [captor] = state.result ? [] : unitsAtFlag(field);
  return (
    <section className="panel storm-standing" aria-label="How the fight stands">
      {state.turn > 0 && !state.result && (
        <ol className="plain" aria-label="The turn">
          <li>
            <b>
              Turn {state.turn} of {lastTurn(field)}
            </b>
          </li>
          {PHASES.map((phase) => (
            <li key={phase} aria-current={phase === state.phase ? "step" : undefined}>
              {phase}
            </li>
          ))}
        </ol>
      )}
      {captor && (
        <p className="problem">
          At the flag: {captor.name}. The place falls unless the garrison engages them in its turn.
        </p>
      )}
      <p>
        <Badge side={attacker} /> {capitalised(theSide(attacker, field.site))} must {aimsInWords(field, defender)}.
      </p>
      <p>
        <Badge side={defender} /> {capitalised(theSide(defender, field.site))} must last {lastTurn(field)} turns, or
        destroy half the attacking foot ({spent.lost} of {Math.ceil(spent.of / 2)}).
      </p>
      <OptionsInForce field={field} />
    </section>
  );
}
