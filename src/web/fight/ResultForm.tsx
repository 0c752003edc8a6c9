import { type ReactNode, useState } from "react";
import { sumOf } from "../../base/numbers.ts";
import { capitalised } from "../../base/words.ts";
import { DRAW, theSide } from "../../engine/scenario.ts";
import type { TableResult } from "../../rules/fight/aftermath.ts";
import { type Fight, unitsOf } from "../../rules/fight/fight.ts";
import type { FightAction } from "../../rules/fight/settling.ts";
import { pieces } from "../../rules/fight/troops.ts";
import { useGame } from "../game/useGame.ts";
import { Badge } from "../parts/Badge.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Pick, Stepper, Tick } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";

export function ResultForm({ fight, onClose }: { fight: Fight; onClose(): void }): ReactNode {
  const { act, problem, busy } = useGame();
  const sides = [fight.attacker, fight.defender];
  const [result, setResult] = useState<TableResult>({
    winner: fight.attacker,
    broken: [],
    weakened: [],
    commanders: [],
    pieces: {},
  });
  const tick = (list: "broken" | "commanders", value: string, label: string): ReactNode => (
    <Tick
      key={value}
      label={label}
      value={result[list].includes(value)}
      onChange={(on) =>
        setResult({ ...result, [list]: on ? [...result[list], value] : result[list].filter((each) => each !== value) })
      }
    />
  );
  const action: FightAction = { type: "table-result", fight: fight.id, result };
  return (
    <Dialog title={fight.title} onClose={onClose} wide>
      <div className="stack">
        <Pick
          label="Who won"
          value={result.winner}
          options={[...sides, DRAW]}
          nameOf={(side) => (side === DRAW ? "A draw" : capitalised(theSide(side)))}
          onChange={(winner) => setResult({ ...result, winner })}
        />
        <div className="grid">
          {sides.map((side) => {
            const forces = fight.parties.filter((party) => party.side === side).map(({ troops }) => troops);
            const guns = sumOf(forces, pieces);
            return (
              <fieldset key={side}>
                <legend>
                  <Badge side={side} /> Broken or removed
                </legend>
                {unitsOf(fight.parties, side).map((unit) => tick("broken", unit.id, `${unit.name} (${unit.size})`))}
                {forces
                  .flatMap(({ commanders }) => commanders)
                  .map(({ name }) => tick("commanders", name, `The unit that ${name} was with`))}
                {guns > 0 && (
                  <Stepper
                    label="Pieces destroyed"
                    most={guns}
                    value={result.pieces[side] ?? 0}
                    onChange={(lost) => setResult({ ...result, pieces: { ...result.pieces, [side]: lost } })}
                  />
                )}
              </fieldset>
            );
          })}
        </div>
        <Problem>{problem}</Problem>
        <button
          type="button"
          className="primary"
          disabled={busy}
          onClick={() => act(action).then((done) => done && onClose())}
        >
          Apply this result
        </button>
      </div>
    </Dialog>
  );
}
