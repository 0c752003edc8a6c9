import "./setup.css";
import { type ReactNode, useMemo } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import { z } from "zod";
import { booksWith } from "../../catalogue/books.ts";
import { type Field, formOf } from "../../catalogue/fields.ts";
import { switchesOf } from "../../engine/book.ts";
import { type SetupBook, setupPages } from "../../setup/book.ts";
import { drawingOf } from "../../setup/drawing.ts";
import { instructionsFor } from "../../setup/instructions.ts";
import { type Layout, layoutOf, type Site, siteSchema } from "../../setup/layout.ts";
import { arrangementOf, SITUATIONS, TITLES } from "../../setup/situations.ts";
import { useHouseRules } from "../house/store.ts";
import { Form } from "../parts/Form.tsx";
import { Pick } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { stored } from "../parts/stored.ts";
import { WhoAttacks } from "./WhoAttacks.tsx";

const choicesSchema = siteSchema
  .omit({ situation: true })
  .extend({ rulings: z.record(z.string(), z.string()).default({}) });
const choices = stored("table-set-up", choicesSchema, choicesSchema.parse({}));

const TABLE = formOf(siteSchema.shape.table.unwrap(), {
  width: { description: "Table width, inches", step: 6 },
  depth: { description: "Table length", step: 6 },
});
const FORT = formOf(siteSchema.shape.fort.unwrap(), { width: "Fort width", depth: "Fort depth" });

/** Only what bears on this arrangement is asked. */
function siteForm({ orientation, garrisonZone, besiegerRetreat }: ReturnType<typeof arrangementOf>): Field[] {
  return formOf(choicesSchema, {
    oneFront: null,
    range: orientation === "besieger" ? { description: "Garrison's longest range", step: 6 } : null,
    crowded: garrisonZone === "inside" ? "The garrison does not all fit inside" : null,
    exit: besiegerRetreat === "besieger-edge" ? "Edge that the besieger picks for retreats" : null,
  });
}

function laidOut(site: Site, book: SetupBook): Layout | string {
  try {
    return layoutOf(site, book);
  } catch (error) {
    return (error as Error).message;
  }
}

function Plan({ layout, book }: { layout: Layout; book: SetupBook }): ReactNode {
  const { situation } = layout.site;
  const instructions = instructionsFor(layout, book);
  return (
    <section className="card table-plan">
      <h2>{TITLES[situation]}</h2>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(drawingOf(layout))}`}
        alt="The table with its zones and measurements, as described below"
      />
      <dl>
        {instructions.map(({ title, text }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div className="row no-print">
        <button type="button" className="primary" onClick={() => window.print()}>
          Print
        </button>
        <button
          type="button"
          onClick={() => download(`${situation}.svg`, drawingOf(layout, instructions), "image/svg+xml")}
        >
          Save as SVG
        </button>
        <Link to="/rules/setup.battle" className="button quiet">
          The rules
        </Link>
      </div>
    </section>
  );
}

export default function SetupPage(): ReactNode {
  const { situation: named = "assault" } = useParams<{ situation?: string }>();
  const [, go] = useLocation();
  const chosen = choices.use();
  const club = useHouseRules();
  const book = useMemo(() => booksWith(club, { rulings: chosen.rulings }).setup, [club, chosen.rulings]);
  const situation = SITUATIONS.find((each) => each === named);
  if (!situation) return <Redirect to="/setup" replace />;

  const { rulings, ...site } = chosen;
  const { table, fort } = site;
  const change = (part: Partial<typeof chosen>): void => choices.set({ ...chosen, ...part });
  const arrangement = arrangementOf(situation, book);
  const layout = laidOut({ ...site, situation }, book);
  return (
    <Sheet title="Table set-up" wide>
      <div className="table-set-up">
        <section className="card stack no-print" aria-label="The battle and your table">
          <WhoAttacks value={situation} onChange={(to) => go(`/setup/${to}`, { replace: true })} />
          <div className="row">
            <Form fields={TABLE} values={table} onChange={(to) => change({ table: to })} />
          </div>
          {arrangement.fortOnTable && (
            <div className="row">
              <Form fields={FORT} values={fort} onChange={(to) => change({ fort: to })} />
            </div>
          )}
          <Form fields={siteForm(arrangement)} values={chosen} onChange={change} />
          {switchesOf(setupPages).map(({ name, options, entry }) => (
            <Pick
              key={name}
              label={entry.title}
              value={rulings[name] ?? club.rulings[name] ?? String(entry.value)}
              options={options}
              onChange={(value) => change({ rulings: { ...rulings, [name]: value } })}
            />
          ))}
        </section>
        {typeof layout === "string" ? <Problem>{layout}</Problem> : <Plan layout={layout} book={book} />}
      </div>
    </Sheet>
  );
}
