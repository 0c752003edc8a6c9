import "./armies.css";
import { type ReactNode, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { z } from "zod";
import { sizeInWords } from "../../armies/army.ts";
import { byRuler, frontageOf } from "../../armies/basing.ts";
import { asCsv, asXlsx } from "../../armies/export.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { Pick } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { stored } from "../parts/stored.ts";
import { useAttempt } from "../parts/useAttempt.ts";
import { Basing } from "./Basing.tsx";
import { FieldArmy } from "./FieldArmy.tsx";
import { NoSuchArmy } from "./NoSuchArmy.tsx";
import { RosterSheet } from "./RosterSheet.tsx";
import { BUILT_IN, forget, useArmies, useBooks } from "./store.ts";

const TABS = { roster: "Roster", basing: "Basing and painting", field: "Field it" };
const SIZES = ["15mm", "25mm"] as const;
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const figureSize = stored("figure-size", z.enum(SIZES), "15mm");

export default function ArmyPage(): ReactNode {
  const { id, tab: asked = "" } = useParams<{ id: string; tab?: string }>();
  const [, go] = useLocation();
  const army = useArmies().find((each) => each.id === id);
  const { cls } = useBooks();
  const size = figureSize.use();
  const [deleting, setDeleting] = useState(false);
  const { attempt, problem } = useAttempt();
  if (!army) return <NoSuchArmy />;

  const { name, units } = army;
  const tab = Object.hasOwn(TABS, asked) ? asked : "roster";
  const scale = size === "25mm" ? 25 : 15;
  const builtIn = BUILT_IN.includes(army);
  const remove = (): void => {
    go("/armies");
    forget(army.id);
  };
  return (
    <Sheet
      title={name}
      lead={`${sizeInWords(units)}; ${byRuler(frontageOf(units, cls, scale))} in one line of ${size} figures.`}
      wide
    >
      <div className="no-print">
        <div className="row">
          <button type="button" onClick={() => window.print()}>
            Print
          </button>
          <button type="button" onClick={() => download(`${name}.csv`, asCsv(army), "text/csv")}>
            Export CSV
          </button>
          <button type="button" onClick={() => attempt(async () => download(`${name}.xlsx`, await asXlsx(army), XLSX))}>
            Export xlsx
          </button>
          <Link to={`/armies/${id}/edit`} className="button">
            {builtIn ? "Edit a copy" : "Edit"}
          </Link>
          {!builtIn && (
            <button type="button" onClick={() => setDeleting(true)}>
              Delete
            </button>
          )}
          <Pick label="Figure size" hideLabel value={size} options={SIZES} onChange={figureSize.set} />
        </div>
        <Problem>{problem}</Problem>
        <nav className="army-tabs" aria-label="This army">
          {Object.entries(TABS).map(([to, title]) => (
            <Link key={to} to={`/armies/${id}/${to}`} aria-current={to === tab ? "page" : undefined}>
              {title}
            </Link>
          ))}
        </nav>
      </div>
      {tab === "roster" && <RosterSheet units={units} book={cls} scale={scale} />}
      {tab === "basing" && <Basing units={units} book={cls} scale={scale} />}
      {tab === "field" && <FieldArmy key={id} army={army} />}
      {deleting && (
        <Confirm title={`Delete ${name}?`} yes="Delete it" onYes={remove} onClose={() => setDeleting(false)}>
          It cannot be brought back unless you have exported it.
        </Confirm>
      )}
    </Sheet>
  );
}
