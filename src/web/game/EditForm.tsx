import { type ReactNode, useMemo, useState } from "react";
import { systemNamed } from "../../catalogue/systems.ts";
import type { Blank, Filled, Option } from "../../engine/edits.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Pick, Stepper, TextField } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useGame } from "./useGame.ts";

function OneOf(props: {
  label: string;
  options: readonly Option[];
  value: string;
  onChange(id: string): void;
}): ReactNode {
  const labels = new Map(props.options.map(({ id, label }) => [id, label]));
  return <Pick {...props} options={[...labels.keys()]} nameOf={(id) => labels.get(id) ?? "Choose…"} />;
}

function BlankField({
  blank,
  value,
  onChange,
}: {
  blank: Blank;
  value: Filled[string];
  onChange(value: Filled[string]): void;
}): ReactNode {
  if (blank.kind === "number") return <Stepper {...blank} value={Number(value)} onChange={onChange} />;
  if (blank.kind === "pick") return <OneOf {...blank} value={String(value)} onChange={onChange} />;
  return <TextField label={blank.label} value={String(value)} longest={120} onChange={onChange} />;
}

/** The umpire's edits, as the game lists them. */
export function EditForm({ onClose }: { onClose(): void }): ReactNode {
  const { snapshot, books, send, problem } = useGame();
  const { view, system, secret, rolling } = snapshot;
  const { edits } = systemNamed(system, snapshot.table).game;
  const [chosen, setChosen] = useState({ edit: edits[0]?.id ?? "", of: "" });
  const [filled, setFilled] = useState<Filled>({});
  const [note, setNote] = useState("");
  const edit = edits.find(({ id }) => id === chosen.edit);
  const subjects = useMemo(() => edit?.subjects(view, books) ?? [], [edit, view, books]);
  // Nothing is picked for the umpire, so a force that leaves the list is not replaced by its neighbour.
  const subject = subjects.find(({ id }) => id === chosen.of);
  const blanks = Object.entries(subject?.blanks ?? {});
  const barred = rolling ? "Finish the roll in hand first." : edit?.refusal?.(view);
  const choose = (change: Partial<typeof chosen>): void => {
    setChosen({ ...chosen, ...change });
    setFilled({});
  };
  const isComplete = subject && blanks.every(([name, { value }]) => String(filled[name] ?? value).trim() !== "");
  return (
    <Dialog title="Edit the game" onClose={onClose}>
      <form
        className="stack edit-form"
        onSubmit={async (event) => {
          event.preventDefault();
          if (await send({ type: "edit", ...chosen, to: filled, note })) onClose();
        }}
      >
        <OneOf label="Edit" options={edits} value={chosen.edit} onChange={(id) => choose({ edit: id, of: "" })} />
        {edit?.of && (
          <OneOf
            label={edit.of}
            options={[{ id: "", label: "Choose…" }, ...subjects]}
            value={subject?.id ?? ""}
            onChange={(of) => choose({ of })}
          />
        )}
        {blanks.length > 0 && (
          <div className="row">
            {blanks.map(([name, blank]) => (
              <BlankField
                key={`${chosen.edit} ${name}`}
                blank={blank}
                value={filled[name] ?? blank.value}
                onChange={(value) => setFilled({ ...filled, [name]: value })}
              />
            ))}
          </div>
        )}
        <div className="row">
          <TextField label="Why, for the log" value={note} longest={500} onChange={setNote} />
        </div>
        <p className="aside">
          {secret
            ? "Everybody is told that you have made an edit. Your reason stays in your own log, and a side learns only what concerns it."
            : "The edit and your reason go into the log."}{" "}
          Undo takes it back.
        </p>
        <Problem>{barred ?? problem}</Problem>
        <button type="submit" className="primary" disabled={!isComplete || Boolean(barred)}>
          Make the edit
        </button>
      </form>
    </Dialog>
  );
}
