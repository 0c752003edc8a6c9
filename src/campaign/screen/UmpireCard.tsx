import { type ReactNode, useState } from "react";
import { capitalised } from "../../base/words.ts";
import { seatName } from "../../engine/scenario.ts";
import { Stepper, TextField } from "../../web/parts/fields.tsx";
import type { CampaignView } from "../news/view.ts";
import type { UmpireAction } from "../orders/actions.ts";
import { CAMPS, type Camp } from "../scenario.ts";
import type { Controller } from "./controller.ts";
import { OneOf, PlaceList } from "./controls.tsx";
import { pickedForce } from "./picking.ts";

const SIDES = CAMPS.map((id) => ({ id, label: seatName(id) }));
const DEEDS = [
  { id: "rumour", label: "Rumour" },
  { id: "move-force", label: "Move" },
  { id: "set-cause", label: "Cause" },
] as const;

/** Whose beliefs the umpire has laid over the truth. */
export type Beliefs = Camp | "none";

export function withBeliefs(view: CampaignView, whose: Beliefs): CampaignView {
  return view.beliefs ? { ...view, reports: view.reports.filter(({ side }) => side === whose) } : view;
}

export function BeliefsChoice({ value, onChange }: { value: Beliefs; onChange(whose: Beliefs): void }): ReactNode {
  return (
    <OneOf<Beliefs>
      legend="Reports"
      options={[{ id: "none", label: "None" }, ...SIDES]}
      value={value}
      onChange={onChange}
    />
  );
}

export function UmpireCard({ controller }: { controller: Controller }): ReactNode {
  const { view, books, picked } = controller;
  const [deed, setDeed] = useState<UmpireAction["type"]>("rumour");
  const [side, setSide] = useState<Camp>("jacobite");
  const [points, setPoints] = useState(6);
  const [cause, setCause] = useState(view.cause);
  const [name, setName] = useState("");
  const [note, setNote] = useState("");
  const [force, place] = [pickedForce(controller), picked.place];
  const deeds: Record<UmpireAction["type"], { label: string; action: UmpireAction | null }> = {
    rumour: {
      label: "Plant the rumour",
      action: place ? { type: "rumour", side, place, points, note, ...(name && { name }) } : null,
    },
    "move-force": {
      label: force ? `Move ${force.name}` : "Pick a force to move",
      action: place && force ? { type: "move-force", force: force.id, place, note } : null,
    },
    "set-cause": { label: "Set the Cause", action: { type: "set-cause", cause, note } },
  };
  const { label, action } = deeds[deed];
  return (
    <details className="panel">
      <summary>The umpire's hand: a rumour, a move, the Cause</summary>
      <form
        className="stack"
        onSubmit={async (event) => {
          event.preventDefault();
          if (action && (await controller.act(action))) setNote("");
        }}
      >
        <OneOf legend="Change" options={DEEDS} value={deed} onChange={setDeed} />
        {deed === "rumour" && (
          <OneOf
            legend="Told to"
            options={SIDES}
            value={side}
            onChange={(told) => {
              setSide(told);
              setName("");
            }}
          />
        )}
        {deed === "rumour" && <Stepper least={1} label="Points" value={points} most={200} onChange={setPoints} />}
        {deed === "rumour" && (
          <label className="campaign-field">
            <span>Said to be</span>
            <select value={name} onChange={(event) => setName(event.target.value)}>
              <option value="">The likeliest force of that size</option>
              {view.forces.map(({ id, name, side: own }) => own !== side && <option key={id}>{name}</option>)}
            </select>
          </label>
        )}
        {deed === "set-cause" ? (
          <Stepper label="The Cause" value={cause} most={books.campaign.cause.triumph} onChange={setCause} />
        ) : (
          <PlaceList
            label="Place"
            places={view.map.places}
            value={place ?? ""}
            onChange={(place) => controller.pick({ force: picked.force, place })}
          />
        )}
        <div className="row">
          <TextField label="Why, for the log" value={note} onChange={setNote} />
        </div>
        <button type="submit" disabled={!action || note.trim() === ""}>
          {capitalised(label)}
        </button>
      </form>
    </details>
  );
}
