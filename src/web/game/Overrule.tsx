import { type ReactNode, useEffect, useState } from "react";
import { isRecord, type Path, pathName } from "../../base/json.ts";
import { capitalised, spelledOut } from "../../base/words.ts";
import { UMPIRE } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { TextField } from "../parts/fields.tsx";
import { Loading, Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { useGame } from "./useGame.ts";

interface Leaf {
  readonly path: Path;
  readonly value: unknown;
}

function nameOf({ path, value }: Leaf): string {
  const key = path.at(-1) ?? "";
  if (typeof key === "string") return capitalised(spelledOut(key));
  return isRecord(value) ? String(value.name ?? value.title ?? value.id ?? key + 1) : String(key + 1);
}

function Branches({ path, value, onPick }: Leaf & { onPick(leaf: Leaf): void }): ReactNode {
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value as object);
  return parts.map(([key, part]) => <Branch key={key} path={[...path, key]} value={part} onPick={onPick} />);
}

function Branch({ onPick, ...leaf }: Leaf & { onPick(leaf: Leaf): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const edit = (words: string): ReactNode => (
    <button type="button" className="quiet" onClick={() => onPick(leaf)}>
      {words}
    </button>
  );
  if (typeof leaf.value !== "object" || leaf.value === null)
    return <div>{edit(`${nameOf(leaf)}: ${leaf.value ?? "none"}`)}</div>;
  return (
    <details className="branch" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{nameOf(leaf)}</summary>
      {open && <Branches {...leaf} onPick={onPick} />}
      {open && edit("Replace or remove all of this")}
    </details>
  );
}

function valueFrom(text: string, was: unknown): unknown {
  if (typeof was === "string") return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function Edit({ path, value, onDone }: Leaf & { onDone(): void }): ReactNode {
  const { send, problem } = useGame();
  const [text, setText] = useState(typeof value === "string" ? value : JSON.stringify(value));
  const [note, setNote] = useState("");
  const overrule = async (to: unknown): Promise<void> => {
    if (await send({ type: "override", path, value: to, note })) onDone();
  };
  return (
    <div className="stack">
      <Problem>{problem}</Problem>
      <div className="row">
        <TextField label={pathName(path)} value={text} onChange={setText} />
      </div>
      <div className="row">
        <TextField label="Why, for the log" value={note} onChange={setNote} />
      </div>
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={!note.trim()}
          onClick={() => overrule(valueFrom(text, value))}
        >
          Change it
        </button>
        {typeof path.at(-1) === "number" && (
          <button type="button" disabled={!note.trim()} onClick={() => overrule(undefined)}>
            Remove it
          </button>
        )}
        <button type="button" onClick={onDone}>
          Back
        </button>
      </div>
    </div>
  );
}

/** The umpire's last resort: any value in any game can be changed, with a note. */
export function Overrule({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useGame();
  const [state, setState] = useState<object | null>(null);
  const [leaf, setLeaf] = useState<Leaf | null>(null);
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    if (!leaf) attempt(async () => setState(JSON.parse(await desk.export(id, UMPIRE)).position.state));
  }, [id, leaf, attempt]);
  return (
    <Dialog title="Change the position" onClose={onClose}>
      <p className="aside">Pick any value. The change is logged with your note, and can be undone.</p>
      <Problem>{problem}</Problem>
      {leaf && <Edit {...leaf} onDone={() => setLeaf(null)} />}
      <div hidden={leaf !== null}>{state ? <Branches path={[]} value={state} onPick={setLeaf} /> : <Loading />}</div>
    </Dialog>
  );
}
