import { use } from "react";
import { sure } from "../../base/rule-error.ts";
import { War } from "../parts/Badge.tsx";
import "./fight.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { capitalised, spelledOut } from "../../base/words.ts";
import { suitsRealTable, systemNamed } from "../../catalogue/systems.ts";
import { opponentOf, sideOf, theSide, UMPIRE } from "../../engine/scenario.ts";
import type { Fight } from "../../fight/fight.ts";
import { strengthInWords } from "../../fight/troops.ts";
import { type FightAction, sidesToSettle } from "../../settling/settling.ts";
import { tableSystemsFor } from "../../settling/systems.ts";
import { useGame } from "../game/useGame.ts";
import { Badge } from "../parts/Badge.tsx";
import { Pick } from "../parts/fields.tsx";
import { ResultForm } from "./ResultForm.tsx";
import { RetreatPicker } from "./RetreatPicker.tsx";
import { ToTheTable } from "./TableLinks.tsx";

/** For a garrison that would divide. To go all one way is an ordinary choice. */
function DividedRetreat({ fight }: { fight: Fight }): ReactNode {
  const { act, busy } = useGame();
  const [away, setAway] = useState<string[]>([]);
  const action: FightAction = { type: "fall-back", fight: fight.id, away };
  return (
    <details className="fight">
      <summary>Choose unit by unit</summary>
      <RetreatPicker fight={fight} away={away} onChange={setAway} />
      <button type="button" disabled={busy} onClick={() => act(action)}>
        Retire in this way
      </button>
    </details>
  );
}

/** Says whose word is wanted. A bot that has been lent a side cannot give it, but nobody need agree to the rules' own way. */
function Agreement({ fight }: { fight: Fight }): ReactNode {
  const war = use(War);
  const { snapshot, seat, act, busy } = useGame();
  const { sides, players, umpired, solo } = snapshot;
  if (solo || seat === UMPIRE) return null;
  const enemy = opponentOf(sides, sideOf(seat, snapshot));
  const other = fight.seats?.[enemy] ?? enemy;
  const lent = players[other] !== "person";
  const left = fight.deferred.includes(enemy);
  if (left && !lent) return <p className="aside">The enemy has left the choice to you.</p>;
  const action: FightAction = { type: "defer", fight: fight.id };
  return (
    <>
      <p className="aside">Your choice goes to {lent && umpired ? "the umpire" : theSide(other, war)} as a proposal.</p>
      {left && (
        <button type="button" disabled={busy} onClick={() => act(action)}>
          Leave it to the rules, and settle it at once
        </button>
      )}
    </>
  );
}

/** Who is fighting, and the ways to a table, on the screen or real. The quick battle is an ordinary choice. */
export function FightPanel({ fight }: { fight: Fight }): ReactNode {
  const { id, seat } = useGame();
  const [entering, setEntering] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const systems = tableSystemsFor(fight);
  const system = systems.find((each) => each === chosen) ?? sure(systems[0]);
  const maySettle = seat === UMPIRE || sidesToSettle(fight).some((side) => (fight.seats?.[side] ?? side) === seat);
  if (fight.result) return maySettle && <DividedRetreat fight={fight} />;
  return (
    <div className="fight">
      <ul className="plain">
        {fight.parties.map(({ side, name, troops }, at) => (
          <li key={String(at)}>
            <Badge side={side} /> {capitalised(name)}: {strengthInWords(troops)}
          </li>
        ))}
      </ul>
      <p className="aside">Weather: {spelledOut(fight.weather)}.</p>
      {!fight.table && systems.length > 1 && (
        <Pick
          label="Rules for the table"
          value={system}
          options={systems}
          nameOf={(each) => systemNamed(each).game.title}
          onChange={setChosen}
        />
      )}
      {maySettle && !fight.table && <Agreement fight={fight} />}
      <ToTheTable suitsFigures={suitsRealTable(system)} fight={fight} system={system} maySettle={maySettle} />
      {!fight.table && (
        <div className="row">
          <Link to={`/kit/${id}/${seat}/${fight.id}/${system}`} className="button grow">
            Print the kit
          </Link>
          {maySettle && (
            <button type="button" className="grow" onClick={() => setEntering(true)}>
              Enter a result from a real table
            </button>
          )}
        </div>
      )}
      {entering && <ResultForm fight={fight} system={system} onClose={() => setEntering(false)} />}
    </div>
  );
}
