import { type ReactNode, use, useEffect, useMemo, useState } from "react";
import { capitalised } from "../../base/words.ts";
import { planOf } from "../../battles/index.ts";
import type { Books } from "../../catalogue/books.ts";
import type { Types } from "../../engine/game.ts";
import { DRAW, sideOf, theSide, UMPIRE } from "../../engine/scenario.ts";
import { isGun } from "../../fight/contingents.ts";
import type { Fight } from "../../fight/fight.ts";
import { previewOf } from "../../fight/preview.ts";
import { garrisonIn, mayChooseRetreat } from "../../fight/retreat.ts";
import { resultOf, type Toll } from "../../fight/toll.ts";
import type { FightAction } from "../../settling/settling.ts";
import { useGame } from "../game/useGame.ts";
import { Badge, War } from "../parts/Badge.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Pick } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { RetreatPicker } from "./RetreatPicker.tsx";
import { Ticks } from "./Ticks.tsx";

/** Ticks outlive the form, which gives way to a proposal: one that is declined is put right, not entered afresh. */
const entered = new Map<string, { winner: string; toll: Toll; away: string[] }>();

/** The units of the printed sheets, to tick as they were lost. */
export function ResultForm({ fight, system, onClose }: { fight: Fight; system: string; onClose(): void }): ReactNode {
  const war = use(War);
  const { id, act, problem, busy, books, seat, snapshot } = useGame<Types & { books: Books }>();
  const plan = useMemo(() => planOf(fight, system, books), [fight, system, books]);
  const sheet = `${id} ${seat} ${fight.id} ${system}`;
  const before = entered.get(sheet);
  const [winner, setWinner] = useState(before?.winner ?? fight.attacker);
  const [toll, setToll] = useState<Toll>(before?.toll ?? { fallen: [], commanders: [] });
  const [away, setAway] = useState(before?.away ?? []);
  useEffect(() => void entered.set(sheet, { winner, toll, away }), [sheet, winner, toll, away]);
  const discard = (): void => {
    entered.delete(sheet);
    onClose();
  };
  const chooses =
    mayChooseRetreat(fight, winner, books) && (seat === UMPIRE || sideOf(seat, snapshot) === garrisonIn(fight).side);
  const result = { ...resultOf(plan, winner, toll), ...(chooses && { away }) };
  const action: FightAction = { type: "table-result", fight: fight.id, result };
  return (
    <Dialog title={fight.title} onClose={discard} wide>
      <div className="stack">
        <Pick
          label="Who won"
          value={winner}
          options={[fight.attacker, fight.defender, DRAW]}
          nameOf={(side) => (side === DRAW ? "A draw" : capitalised(theSide(side, war)))}
          onChange={setWinner}
        />
        <div className="grid">
          {plan.contingents.map(({ role, side, name, bodies, commanders }) => (
            <fieldset key={role}>
              <legend>
                <Badge side={side} /> {capitalised(name)}: broken or removed
              </legend>
              <Ticks
                items={bodies.map((body) => ({
                  id: body.id,
                  label: isGun(body) ? body.name : `${body.name} (${body.size})`,
                }))}
                ticked={toll.fallen}
                onChange={(fallen) => setToll({ ...toll, fallen })}
              />
              <Ticks
                items={commanders.map(({ name }) => ({ id: name, label: `The unit that ${name} was with` }))}
                ticked={toll.commanders}
                onChange={(names) => setToll({ ...toll, commanders: names })}
              />
            </fieldset>
          ))}
        </div>
        {chooses && <RetreatPicker fight={fight} away={away} onChange={setAway} />}
        <section className="preview" aria-label="What will happen" aria-live="polite">
          <h3>What will happen</h3>
          <ul>
            {previewOf(fight, result, books).map((line, at) => (
              <li key={String(at)}>{line}</li>
            ))}
          </ul>
        </section>
        <Problem>{problem}</Problem>
        <button
          type="button"
          className="primary"
          disabled={busy}
          onClick={() => act(action).then((done) => done && onClose())}
        >
          {seat === UMPIRE || snapshot.solo ? "Apply this result" : "Propose this result"}
        </button>
      </div>
    </Dialog>
  );
}
