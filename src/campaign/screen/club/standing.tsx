import { type ReactNode, useState } from "react";
import { capitalised } from "../../../base/words.ts";
import type { Fight } from "../../../fight/fight.ts";
import { Pick, Stepper, TextField, Tick } from "../../../web/parts/fields.tsx";
import { isPutOff } from "../../contact/pinning.ts";
import { provisoInWords } from "../../news/wording.ts";
import { MOST_PROVISOS } from "../../orders/actions.ts";
import { type Proviso, STANCES, type Standing } from "../../state.ts";
import type { Controller } from "../controller.ts";
import { LazyFightPanel } from "../LazyFightPanel.tsx";
import type { ForceProps } from "../Orders.tsx";

// What is said beforehand, so that the clock need not stop.

const ASK = "ask" as const;
const ANSWERS: Readonly<Record<string, string>> = {
  ...{ ask: "Ask me", hold: "Refuse it", surrender: "Accept the terms" },
  ...{ garrison: "Garrison it", slight: "Slight it", leave: "Leave it empty" },
};

export function StandingAnswers({ controller: { view, act } }: { controller: Controller }): ReactNode {
  const [draft, setDraft] = useState<Standing | null>(null);
  const standing = draft ?? view.standing ?? {};
  const { summons = ASK, captured = ASK, contact } = standing;
  const change = (part: Standing): void => setDraft({ ...standing, ...part });
  const nameOf = (id: string): string => ANSWERS[id] ?? id;
  return (
    <details className="panel no-print">
      <summary>Standing answers</summary>
      <div className="stack">
        <div className="row">
          <Pick<NonNullable<Standing["summons"]> | typeof ASK>
            label="To a summons"
            value={summons}
            options={[ASK, "hold", "surrender"] as const}
            nameOf={nameOf}
            onChange={(to) => change({ summons: to === ASK ? undefined : to })}
          />
          <Pick<NonNullable<Standing["captured"]> | typeof ASK>
            label="When a fortress falls to us"
            value={captured}
            options={[ASK, "garrison", "slight", "leave"] as const}
            nameOf={nameOf}
            onChange={(to) => change({ captured: to === ASK ? undefined : to })}
          />
        </div>
        <Tick
          label="On contact, go by the odds in points"
          value={!!contact}
          onChange={(on) => change({ contact: on ? { attack: 1.5, withdraw: 1.5 } : undefined })}
        />
        {contact && (
          <div className="row">
            <Stepper
              label="Attack at so many to 1"
              value={contact.attack}
              least={0.25}
              most={10}
              step={0.25}
              onChange={(attack) => change({ contact: { ...contact, attack } })}
            />
            <Stepper
              label="Withdraw from so many to 1"
              value={contact.withdraw}
              least={0.25}
              most={10}
              step={0.25}
              onChange={(withdraw) => change({ contact: { ...contact, withdraw } })}
            />
          </div>
        )}
        <button
          type="button"
          disabled={!draft}
          onClick={async () => (await act({ type: "standing", ...standing })) && setDraft(null)}
        >
          Let these answers stand
        </button>
      </div>
    </details>
  );
}

export function Provisos({ controller: { view, books, act }, force }: ForceProps): ReactNode {
  const { provisos = [] } = force;
  const [draft, setDraft] = useState<Proviso>({
    miles: books.campaign.pace.foot,
    with: "more",
    points: 10,
    stance: "avoid",
    to: view.landmarks.refuges[force.side] ?? view.landmarks.capitals[force.side],
  });
  const change = (part: Partial<Proviso>): void => setDraft({ ...draft, ...part });
  const give = (all: Proviso[]): unknown => act({ type: "provisos", force: force.id, provisos: all });
  return (
    <details className="fold">
      <summary>
        Orders in reserve <small>{provisos.length || ""}</small>
      </summary>
      <div className="stack">
        {provisos.map((proviso, at) => (
          <p key={String(at)}>
            {capitalised(provisoInWords(proviso))}.{" "}
            <button type="button" className="quiet" onClick={() => give(provisos.toSpliced(at, 1))}>
              Cancel it
            </button>
          </p>
        ))}
        <div className="row">
          <Stepper
            label="If he comes within (miles)"
            value={draft.miles}
            least={1}
            most={200}
            step={6}
            onChange={(miles) => change({ miles: Math.round(miles) })}
          />
          <Pick
            label="With"
            value={draft.with}
            options={["more", "fewer"] as const}
            nameOf={(each) => `${each} than`}
            onChange={(than) => change({ with: than })}
          />
          <Stepper label="Points" value={draft.points} onChange={(points) => change({ points: Math.round(points) })} />
          <Pick
            label="Then go to"
            value={draft.to ?? ""}
            options={["", ...view.map.places.map(({ name }) => name).sort()]}
            nameOf={(name) => name || "Wherever he is"}
            onChange={(to) => change({ to: to || undefined })}
          />
          <Pick
            label="And on meeting him"
            value={draft.stance}
            options={STANCES}
            onChange={(stance) => change({ stance })}
          />
        </div>
        <button type="button" disabled={provisos.length >= MOST_PROVISOS} onClick={() => give([...provisos, draft])}>
          Keep this order in reserve
        </button>
      </div>
    </details>
  );
}

export function PinFight({ controller: { view, act }, fight }: { controller: Controller; fight: Fight }): ReactNode {
  const [night, setNight] = useState("the next club night");
  if (fight.result || fight.table?.by === "bots" || view.date >= view.ends) return null;
  return (
    <details>
      <summary>Keep it for a club night</summary>
      <div className="row">
        <TextField label="Keep it for" value={night} longest={120} onChange={setNight} />
        <button type="button" disabled={!night.trim()} onClick={() => act({ type: "pin", fight: fight.id, night })}>
          Pin it, and go on
        </button>
      </div>
    </details>
  );
}

export function PinnedFights({ controller: { view, act, live } }: { controller: Controller }): ReactNode {
  return view.fights.filter(isPutOff).map((fight) => (
    <details key={fight.id} className="panel">
      <summary>
        {fight.title}, kept for {fight.pinned}
      </summary>
      <LazyFightPanel fight={fight} />
      {live &&
        !fight.table &&
        (view.beliefs || view.sides.some((side) => (fight.seats?.[side] ?? side) === view.seat)) && (
          <button type="button" className="quiet" onClick={() => act({ type: "quick-battle", fight: fight.id })}>
            Settle it now by a quick battle
          </button>
        )}
    </details>
  ));
}
