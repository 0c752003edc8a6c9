import { type ReactNode, useId, useState } from "react";
import type { Side } from "../../engine/scenario.ts";
import { seatName } from "../../engine/scenario.ts";
import { Stepper, TextField } from "../../web/parts/fields.tsx";
import type { CampaignView } from "../news/view.ts";
import type { Controller } from "./controller.ts";
import { OneOf, PlaceList } from "./controls.tsx";

const sidesIn = (view: CampaignView): { id: Side; label: string }[] =>
  view.sides.map((id) => ({ id, label: seatName(id, view) }));

/** Whose beliefs the umpire has laid over the truth. */
export type Beliefs = Side | "none";

export function withBeliefs(view: CampaignView, whose: Beliefs): CampaignView {
  return view.beliefs ? { ...view, reports: view.reports.filter(({ side }) => side === whose) } : view;
}

export function BeliefsChoice({
  view,
  value,
  onChange,
}: {
  view: CampaignView;
  value: Beliefs;
  onChange(whose: Beliefs): void;
}): ReactNode {
  return (
    <OneOf<Beliefs>
      legend="Reports"
      options={[{ id: "none", label: "None" }, ...sidesIn(view)]}
      value={value}
      onChange={onChange}
    />
  );
}

/** A rumour is kept apart from the umpire's edits, because those are owned up to. */
export function UmpireCard({ controller }: { controller: Controller }): ReactNode {
  const { view, picked } = controller;
  const { place } = picked;
  const [side, setSide] = useState<Side>(view.sides[0]);
  const [points, setPoints] = useState(6);
  const [name, setName] = useState("");
  const [note, setNote] = useState("");
  const nameField = useId();
  const lacking = place ? note.trim() === "" && "Say why, for your own log." : "Pick the place where it is seen.";
  return (
    <details className="panel">
      <summary>The umpire's hand: plant a rumour</summary>
      <form
        className="stack"
        onSubmit={async (event) => {
          event.preventDefault();
          if (place && (await controller.act({ type: "rumour", side, place, points, note, ...(name && { name }) })))
            setNote("");
        }}
      >
        <OneOf
          legend="Told to"
          options={sidesIn(view)}
          value={side}
          onChange={(told) => {
            setSide(told);
            setName("");
          }}
        />
        <PlaceList
          label="Place"
          places={view.map.places}
          value={place ?? ""}
          onChange={(place) => controller.pick({ force: picked.force, place })}
        />
        <div className="campaign-field">
          <label htmlFor={nameField}>Said to be</label>
          <select id={nameField} value={name} onChange={(event) => setName(event.target.value)}>
            <option value="">The likeliest force of that size</option>
            {view.forces.map(({ id, name, side: own }) => own !== side && <option key={id}>{name}</option>)}
          </select>
        </div>
        <div className="row">
          <Stepper least={1} label="Points" value={points} most={200} onChange={setPoints} />
          <TextField label="Why, for the log" value={note} longest={400} onChange={setNote} />
        </div>
        <button type="submit" disabled={Boolean(lacking)}>
          Plant the rumour
        </button>
        {lacking && <p className="aside">{lacking}</p>}
      </form>
    </details>
  );
}
