import "./pack.css";
import type { ReactNode } from "react";
import { capitalised, counted, listed } from "../../../base/words.ts";
import type { Draft, Section } from "../../../battle/sheet.ts";
import type { Books } from "../../../catalogue/books.ts";
import { sheetFor } from "../../../catalogue/sheets.ts";
import { systemNamed } from "../../../catalogue/systems.ts";
import { type Side, theSide } from "../../../engine/scenario.ts";
import type { Contingent } from "../../../fight/contingents.ts";
import { situationAt } from "../../../fight/fight.ts";
import { reserveInWords, retreatInWords, type TablePlan } from "../../../fight/staging.ts";
import { drawingOf } from "../../../setup/drawing.ts";
import { instructionsFor, measured } from "../../../setup/instructions.ts";
import { roleName } from "../../../setup/layout.ts";
import { Badge } from "../../parts/Badge.tsx";

interface Props {
  readonly plan: TablePlan;
  readonly system: string;
  readonly books: Books;
  readonly battle: Draft;
}

function SetUp({ plan, system, books, battle }: Props): ReactNode {
  const { fight, layout, contingents } = plan;
  const steps = instructionsFor(layout, books.setup).filter(
    ({ title }) =>
      title !== "Bows" && (title !== "Fort" || (situationAt(fight) && fight.kind !== "sally" && !layout.site.oneFront)),
  );
  const parties = contingents.map(({ role, name }) => `the ${roleName(role, layout.site.situation)} is ${name}`);
  const lines = [
    { title: "Forces", text: `${capitalised(listed(parties))}.` },
    ...steps,
    ...sheetFor(system, books).terms(battle),
  ];
  return (
    <section className="pack-page" aria-label="The table">
      <img
        alt="The table, with its ground, zones and retreat edges"
        src={`data:image/svg+xml,${encodeURIComponent(drawingOf(layout, [], plan))}`}
      />
      <dl>
        {lines.map(({ title, text }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Roll({ contingent, plan, system, books, battle }: Props & { contingent: Contingent }): ReactNode {
  const { name, role, commanders } = contingent;
  return (
    <>
      <h3>{capitalised(name)}</h3>
      <p>
        {commanders.length > 0 && `Under ${listed(commanders.map((each) => each.name))}. `}
        {`${retreatInWords(contingent, plan, books)} `}
        {reserveInWords(contingent)}
      </p>
      <table className="roll">
        <thead>
          <tr>
            <th>Unit</th>
            <th>Figures</th>
            <th>Hits</th>
            <th>Broke</th>
          </tr>
        </thead>
        <tbody>
          {battle.units
            .filter(({ party }) => party === role)
            .map((body) => {
              const { kind, figures, boxes } = sheetFor(system, books).line(body, battle);
              const stand = sheetFor(system, books).stand(body, battle);
              return (
                <tr key={body.id}>
                  <th scope="row">
                    {body.name}
                    <small>{kind}</small>
                  </th>
                  <td>
                    {figures}
                    <small>
                      {measured(stand.width)} × {measured(stand.depth)}
                    </small>
                  </td>
                  <td>
                    <span className="hit-boxes" role="img" aria-label={counted(boxes.length, "box", "boxes")}>
                      {boxes.map(({ mark, removes }, at) => (
                        <i key={String(at)} className={removes ? "removes" : undefined}>
                          {mark}
                        </i>
                      ))}
                    </span>
                  </td>
                  <td>
                    <span className="hit-boxes">
                      <i className="broke" />
                    </span>
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
    </>
  );
}

function SideSheet({ side, ...props }: Props & { side: Side }): ReactNode {
  const { plan, system } = props;
  return (
    <section className="pack-page" aria-label={`Sheet for ${theSide(side)}`}>
      <h2>
        <Badge side={side} /> {capitalised(theSide(side))} <small>{plan.fight.title}</small>
      </h2>
      {plan.contingents.map((each) => each.side === side && <Roll key={each.role} contingent={each} {...props} />)}
      <p className="key">
        {sheetFor(system, props.books).key} Afterwards, note who won, which units broke, and any commander who was with
        one.
      </p>
    </section>
  );
}

function Part({ title, rows: [head, ...rows] = [], text }: Section): ReactNode {
  return (
    <div>
      <h3>{title}</h3>
      {head && (
        <table>
          <thead>
            <tr>
              {head.map((cell, at) => (cell === "" ? <td key={String(at)} /> : <th key={String(at)}>{cell}</th>))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0]}>
                {row.map((cell, at) => (
                  <td key={String(at)}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {text && <p>{text}</p>}
    </div>
  );
}

/** Everything for a club night, a page each: the table, the two sides, and the rules in brief. */
export function Pack(props: Props): ReactNode {
  const { plan, system, books, battle } = props;
  return (
    <div className="pack">
      <SetUp {...props} />
      <SideSheet side={plan.fight.attacker} {...props} />
      <SideSheet side={plan.fight.defender} {...props} />
      <section className="pack-page" aria-label="Quick reference">
        <h2>
          Quick reference <small>{systemNamed(system).game.title}, with this game's house rules</small>
        </h2>
        <div className="reference">
          {sheetFor(system, books)
            .reference(battle)
            .map((section) => (
              <Part key={section.title} {...section} />
            ))}
        </div>
      </section>
    </div>
  );
}
