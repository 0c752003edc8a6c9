import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { z } from "zod";
import { sure } from "../../base/rule-error.ts";
import { builtInScenarios, readScenario, scenarioFrom } from "../../catalogue/scenarios.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { DRAFT, draftScenario } from "../home/draft.ts";
import { download, OpenFile, textOf } from "../parts/files.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { stored } from "../parts/stored.ts";
import { useAttempt } from "../parts/useAttempt.ts";
import BattleEditor from "./BattleEditor.tsx";
import { blankDraft, fileOf } from "./draft.ts";
import type { Draft } from "./kit.ts";
import { KITS, kitFor } from "./kits.ts";

const list = z.array(z.looseObject({}));
const unfinished = z.looseObject({
  system: z.enum(KITS.map(({ system }) => system)),
  table: z.object({ width: z.number(), depth: z.number() }),
  terrain: list,
  deployment: list,
  units: list,
});
const FIRST = blankDraft(KITS.find(({ system }) => system === "onehour") ?? sure(KITS[0], "a battle system"));
const battleDraft = stored<Draft>("draft-battle", unfinished as unknown as z.ZodType<Draft>, FIRST);

function asDraft(scenario: Scenario): Draft {
  return { ...scenario, system: kitFor(scenario.system).system } as Draft;
}

function StartAfresh({ onStart }: { onStart(draft: Draft): void }): ReactNode {
  const start = (choice: string): void => {
    const blank = KITS.find(({ system }) => choice === `blank ${system}`);
    onStart(blank ? blankDraft(blank) : asDraft(scenarioFrom(choice)));
  };
  return (
    <select aria-label="Start afresh from" value="" onChange={({ target }) => start(target.value)}>
      <option value="" disabled>
        Start afresh from…
      </option>
      {KITS.map(({ system }) => (
        <optgroup key={system} label={systemNamed(system).game.title}>
          <option value={`blank ${system}`}>An empty table</option>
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
  );
}

export default function EditorPage(): ReactNode {
  const [, go] = useLocation();
  const draft = battleDraft.use();
  const { attempt, problem } = useAttempt();
  const play = (): void => {
    draftScenario.set(draft);
    go(`/new/${DRAFT}`);
  };
  const tools = (change: (draft: Draft) => void, sound: boolean): ReactNode => (
    <>
      <button type="button" className="primary" disabled={!sound} onClick={() => attempt(play)}>
        Play it
      </button>
      <button type="button" disabled={!sound} onClick={() => download(`${draft.id}.yaml`, fileOf(draft))}>
        Save as a file
      </button>
      <OpenFile
        accept=".yaml,.yml,.json"
        onFile={(file) => attempt(async () => change(asDraft(readScenario(await textOf(file), file.name))))}
      >
        Open a file
      </OpenFile>
      <StartAfresh onStart={change} />
    </>
  );
  return (
    <Sheet
      title="Battle editor"
      lead={`${draft.title || "Untitled"}, under ${systemNamed(draft.system).game.title}.`}
      wide
    >
      <Problem>{problem}</Problem>
      <BattleEditor
        alone
        scenario={draft}
        onChange={(changed) => attempt(() => battleDraft.set(changed))}
        tools={tools}
      />
    </Sheet>
  );
}
