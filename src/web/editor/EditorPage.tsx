import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { BATTLES } from "../../battles/index.ts";
import { hasSheet, sheetFor } from "../../catalogue/sheets.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { Sheet } from "../parts/Sheet.tsx";
import { blankDraft } from "./draft.ts";
import { useOutlook } from "./faults.ts";
import ShelfPage, { Shelf, StartAnother } from "./ShelfPage.tsx";
import { scenarioShelf, useScenario } from "./shelf.ts";
import { useWorkingCopy } from "./useWorkingCopy.ts";
import { Workbench } from "./Workbench.tsx";

const EMPTY_TABLE = blankDraft(sheetFor(BATTLES[0].id));

function Editor({ id, scenario }: { id: string; scenario: Scenario }): ReactNode {
  const [, go] = useLocation();
  const copy = useWorkingCopy("/editor", id, scenario);
  const outlook = useOutlook(scenario);
  const [latest] = scenarioShelf.use();
  return (
    <Sheet key={copy.sitting} title="Editor" wide>
      <div className="row editor-head">
        <p className="lead grow">{systemNamed(scenario.system).game.title}</p>
        {!id && latest && (
          <button type="button" className="no-print" onClick={() => go(`/editor/${latest.id}`)}>
            Go on with {latest.value.title.trim() || "the last one"}
          </button>
        )}
        <StartAnother />
      </div>
      <Workbench copy={copy} outlook={outlook}>
        <button type="button" className="primary" disabled={outlook.faults.length > 0} onClick={() => go(`/new/${id}`)}>
          Play it
        </button>
        <button type="button" disabled={!id || outlook.faults.length > 0} onClick={() => go(`/lab/${id}`)}>
          Is it fair?
        </button>
        {hasSheet(scenario.system) && (
          <button type="button" disabled={outlook.faults.length > 0} onClick={() => go(`/kit/${id}`)}>
            Print the kit
          </button>
        )}
      </Workbench>
      <section className="no-print">
        <h2>Your scenarios</h2>
        <Shelf />
      </section>
    </Sheet>
  );
}

export default function EditorPage(): ReactNode {
  const { id = "" } = useParams<{ id?: string }>();
  const scenario = useScenario(id) ?? (id ? undefined : EMPTY_TABLE);
  return scenario ? <Editor id={id} scenario={scenario} /> : <ShelfPage missing />;
}
