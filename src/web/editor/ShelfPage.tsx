import { sure } from "../../base/rule-error.ts";
import { screenFor } from "../screen.ts";
import "./editor.css";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { readDraft } from "../../catalogue/scenario-file.ts";
import { builtInScenarios, scenarioFrom } from "../../catalogue/scenarios.ts";
import { hasSheet, sheetFor } from "../../catalogue/sheets.ts";
import { SYSTEMS } from "../../catalogue/systems.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { OpenFile, textOf } from "../parts/files.tsx";
import type { Item } from "../parts/kept.ts";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { blankDraft } from "./draft.ts";
import { scenarioShelf, shelve } from "./shelf.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The ways to another scenario. Each adds to the shelf, and leaves what is there alone. */
export function StartAnother(): ReactNode {
  const [, go] = useLocation();
  const { attempt, problem } = useAttempt();
  const open = (scenario: Scenario): void => go(`/editor/${shelve(scenario)}`);
  const start = async (choice: string): Promise<void> => {
    const [id = "", system] = choice.split(" ");
    if (system) open(hasSheet(system) ? blankDraft(sheetFor(system)) : await sure(screenFor(system)?.blank)());
    else open(scenarioFrom(id));
  };
  return (
    <>
      <div className="row start-another no-print">
        <select aria-label="Start afresh from" value="" onChange={({ target }) => attempt(() => start(target.value))}>
          <option value="" disabled>
            Start afresh from…
          </option>
          {SYSTEMS.map(({ game: { system, title } }) => (
            <optgroup key={system} label={title}>
              {hasSheet(system) && <option value={`blank ${system}`}>An empty table</option>}
              {screenFor(system)?.blank && <option value={`blank ${system}`}>A new war</option>}
              {builtInScenarios()
                .filter((scenario) => scenario.system === system)
                .map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        <OpenFile
          accept=".yaml,.yml,.json"
          onFile={(file) => attempt(async () => open(readDraft(await textOf(file), file.name)))}
        >
          Open a file
        </OpenFile>
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}

export function Shelf(): ReactNode {
  const items = scenarioShelf.use();
  const [doomed, setDoomed] = useState<Item<Scenario> | null>(null);
  const titleOf = ({ value }: Item<Scenario>): string => value.title.trim() || "Untitled";
  return (
    <>
      {items.length === 0 && <p className="aside">Your battles, sieges and campaigns will be kept here.</p>}
      <ul className="plain shelf" aria-label="Your scenarios">
        {items.map((item) => (
          <li key={item.id} className="row">
            <span className="grow">
              <Link to={`/editor/${item.id}`}>{titleOf(item)}</Link>
              <small className="aside">
                {SYSTEMS.find(({ game }) => game.system === item.value.system)?.game.title}, {WHEN.format(item.updated)}
              </small>
            </span>
            <Link to={`/new/${item.id}`} className="button" aria-label={`Play ${titleOf(item)}`}>
              Play
            </Link>
            <button type="button" aria-label={`Copy ${titleOf(item)}`} onClick={() => shelve(item.value)}>
              Copy
            </button>
            <button type="button" aria-label={`Delete ${titleOf(item)}`} onClick={() => setDoomed(item)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={`Delete ${titleOf(doomed)}?`}
          yes="Delete for good"
          onYes={() => scenarioShelf.remove(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          It cannot be brought back unless you have saved it as a file. Games that were begun from it go on.
        </Confirm>
      )}
    </>
  );
}

/** With `missing`, it stands in for a scenario that is not there. */
export default function ShelfPage({ missing }: { missing?: boolean }): ReactNode {
  return (
    <Sheet title="Your scenarios">
      <Problem>{missing && "There is no scenario at that address. It may have been deleted."}</Problem>
      <StartAnother />
      <Shelf />
    </Sheet>
  );
}
