import "./onehour.css";
import type { ReactNode } from "react";
import { capitalised, counted, spelledOut } from "../../../base/words.ts";
import { type Side, seatName } from "../../../engine/scenario.ts";
import type { Field } from "../geometry/field.ts";
import { dampness, visibility, weatherInWords } from "../options/weather.ts";
import { hasResolve } from "../rules/rally.ts";
import { lossesOf } from "../rules/victory.ts";
import { victoryInWords } from "../scenario.ts";

function Army({ field, side }: { field: Field; side: Side }): ReactNode {
  const { units, commanders } = field.state;
  const { lost, breaksAt } = lossesOf(field, side);
  const rallies = commanders.filter((each) => each.side === side && each.joined === null).length;
  return (
    <tr>
      <th scope="row">{seatName(side, field.terms)}</th>
      <td aria-hidden="true" className="unit-tally">
        {units
          .filter((unit) => unit.side === side && unit.status !== "bogged")
          .map(({ id, name, status }) => (
            <span key={id} className={status} title={name} />
          ))}
      </td>
      <td>
        {lost} lost, breaks at {breaksAt}
        <br />
        {hasResolve(field, side) ? (
          `${counted(rallies, "rally", "rallies")} in hand`
        ) : (
          <strong>will not advance</strong>
        )}
      </td>
    </tr>
  );
}

/** The time, the weather, and how near each army is to breaking. */
export function Armies({ field }: { field: Field }): ReactNode {
  const { state, terms, book } = field;
  const effects = weatherInWords(dampness(terms.weather, book), visibility(terms.weather, state.turn, book));
  return (
    <section className="panel onehour-armies" aria-label="The armies">
      <p>
        <strong>
          Turn {state.turn} of {terms.turns}.
        </strong>{" "}
        {capitalised(spelledOut(terms.weather))}
        {effects && `: ${effects}`}.
      </p>
      <table>
        <tbody>
          {terms.sides.map((side) => (
            <Army key={side} field={field} side={side} />
          ))}
        </tbody>
      </table>
      <details>
        <summary>How to play and win</summary>
        <p>{victoryInWords(terms.turns, terms.holding, terms)}</p>
        <p>
          Drag a unit to move it, and its handle to pivot it. Drop Highlanders or cavalry on an enemy to charge, and a
          commander on a friend to rally. {book.moveAndShoot === "no" ? "Units that stand still" : "Units"} fire once
          movement has ended.
        </p>
      </details>
    </section>
  );
}
