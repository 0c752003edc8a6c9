import { War } from "../parts/Badge.tsx";
import "./editor.css";
import { type ComponentType, type ReactNode, Suspense } from "react";
import { Link } from "wouter";
import { nameSchema } from "../../engine/scenario.ts";
import { TextField } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Loading } from "../parts/Sheet.tsx";
import { type EditorProps, screenFor } from "../screen.ts";
import type { Outlook } from "./faults.ts";
import { fileOf } from "./file.ts";
import { idFrom, withTitle } from "./names.ts";
import { useKeys } from "./useKeys.ts";
import type { WorkingCopy } from "./useWorkingCopy.ts";

/** What the `Editor` of a kind of game is given. */
export type BenchProps<Props> = Props & { readonly outlook: Outlook };

interface Props {
  readonly copy: WorkingCopy;
  readonly outlook: Outlook;
  readonly saveLabel?: string;
  /** Buttons to stand first among the tools. */
  readonly children?: ReactNode;
}

/** The editor of any kind of scenario, under the tools that they share. */
export function Workbench({ copy, outlook, saveLabel = "Save as a file", children }: Props): ReactNode {
  const { scenario, kept, change, undo, redo } = copy;
  const Editor = screenFor(scenario.system)?.Editor as ComponentType<BenchProps<EditorProps>> | undefined;
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const undoes = (ctrlKey || metaKey) && key.toLowerCase() === "z";
    if (undoes) (shiftKey ? redo : undo)?.();
    return undoes;
  });
  return (
    <>
      <div className="row editor-tools no-print">
        <TextField
          label="Title"
          longest={nameSchema.maxLength ?? undefined}
          value={scenario.title}
          onChange={(title) => change(withTitle(scenario, title), "title")}
        />
        {children}
        <button
          type="button"
          onClick={() => download(`${idFrom(scenario.title)}.yaml`, fileOf(scenario, outlook.rules))}
        >
          {saveLabel}
        </button>
        <button type="button" disabled={!undo} onClick={() => undo?.()}>
          Undo
        </button>
        <button type="button" disabled={!redo} onClick={() => redo?.()}>
          Redo
        </button>
      </div>
      <p className="aside editor-keeping no-print">
        {kept ? "Every change is kept as you make it, on " : "Change anything, and a copy of your own is kept on "}
        <Link to="/scenarios">your shelf</Link>.
      </p>
      {Editor && (
        <Suspense fallback={<Loading />}>
          <War value={scenario}>
            <Editor scenario={scenario} onChange={change} outlook={outlook} />
          </War>
        </Suspense>
      )}
    </>
  );
}
