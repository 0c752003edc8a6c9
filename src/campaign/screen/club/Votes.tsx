import { type ReactNode, useState } from "react";
import { counted, listed } from "../../../base/words.ts";
import type { Choice } from "../../../engine/game.ts";
import { isOnServer } from "../../../web/desk.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { CopyButton } from "../../../web/parts/CopyButton.tsx";
import { Pick, TextField, Tick } from "../../../web/parts/fields.tsx";
import { businessOf } from "../../decisions.ts";
import type { CampaignAction } from "../../orders/actions.ts";
import { orderRefusal } from "../../orders/order-checks.ts";
import type { Controller } from "../controller.ts";
import { pickedForce, pickPlace } from "../picking.ts";

type Answer = Pick<Choice<CampaignAction>, "label"> & { readonly action?: CampaignAction };

function CallVote({ controller }: { controller: Controller }): ReactNode {
  const { snapshot, send } = useGame();
  const { view, books } = controller;
  const [question, setQuestion] = useState("");
  const [binding, setBinding] = useState(false);
  const [goals, setGoals] = useState<string[]>([]);
  const [own, setOwn] = useState("");
  const force = pickedForce(controller);
  const marchTo = (place: string): CampaignAction | undefined =>
    pickPlace({ ...controller, picked: { force: force?.id } }, place).march;
  const hold = force && ({ type: "hold", force: force.id } as const);
  const orders: Answer[] =
    businessOf(view).kind === "decision"
      ? snapshot.choices.map(({ label, action }) => ({ label, action: action as CampaignAction }))
      : [
          ...goals.map((place) => ({ label: `March on ${place}`, action: marchTo(place) })),
          ...(hold && goals.length > 0 && orderRefusal(view, hold, books) === null
            ? [{ label: "Stay where we are", action: hold }]
            : []),
        ];
  const written = own.split("\n").flatMap((line) => (line.trim() ? { label: line.trim() } : []));
  const options = written.length > 0 ? written : orders;
  const mayBind = written.length === 0;
  return (
    <div className="stack">
      <TextField label="The question, which anybody may read" value={question} longest={400} onChange={setQuestion} />
      {businessOf(view).kind === "orders" && force && (
        <Pick
          label={`Add an answer: ${force.name} marches on`}
          value=""
          options={[
            "",
            ...view.map.places.flatMap(({ name }) => (goals.includes(name) || !marchTo(name) ? [] : name)).sort(),
          ]}
          nameOf={(name) => name || "Choose a place"}
          onChange={(name) => setGoals([...goals, name])}
        />
      )}
      <label>
        <span>Or write answers of your own, one to a line</span>
        <textarea rows={2} value={own} onChange={({ target }) => setOwn(target.value)} />
      </label>
      {options.length > 0 && (
        <p>
          The followers will see:{" "}
          {listed(
            options.map(({ label }) => `“${label}”`),
            "or",
          )}
          .
        </p>
      )}
      {mayBind && <Tick label="Binding: the answer that wins is carried out" value={binding} onChange={setBinding} />}
      <button
        type="button"
        disabled={!question.trim() || options.length < 2}
        onClick={() => send({ type: "poll", question, options, binding: binding && mayBind })}
      >
        Make the vote's link
      </button>
    </div>
  );
}

/** A seat puts a decision to its followers. */
export function Votes({ controller }: { controller: Controller }): ReactNode {
  const { id, seat, snapshot, send } = useGame();
  const open = snapshot.polls?.filter((poll) => poll.open) ?? [];
  const mayCall = seat in snapshot.players;
  if (!isOnServer(id) || !controller.live || !(mayCall || open.length > 0)) return null;
  return (
    <details className="panel no-print" open={open.length > 0 || undefined}>
      <summary>A vote of your followers</summary>
      {mayCall && open.length === 0 && <CallVote controller={controller} />}
      {open.map(({ token, question, options, binding }) => {
        const link = `${new URL(".", location.href).href}#/vote/${id}/${token}`;
        return (
          <div key={token} className="stack">
            <p>
              <b>{question}</b> {options.map(({ label, votes }) => `${label}: ${counted(votes, "vote")}.`).join(" ")}
            </p>
            <input readOnly aria-label="Link to the vote" value={link} onFocus={({ target }) => target.select()} />
            <div className="row">
              <CopyButton text={link}>Copy the link</CopyButton>
              <button type="button" onClick={() => send({ type: "close-poll", token })}>
                {binding ? "Close it, and obey" : "Close it"}
              </button>
            </div>
          </div>
        );
      })}
    </details>
  );
}
