import "./fight.css";
import { type ReactNode, useState } from "react";
import { capitalised, spelledOut } from "../../base/words.ts";
import { UMPIRE } from "../../engine/scenario.ts";
import type { Fight } from "../../rules/fight/fight.ts";
import { sidesToSettle } from "../../rules/fight/settling.ts";
import { strengthInWords } from "../../rules/fight/troops.ts";
import { useGame } from "../game/useGame.ts";
import { Badge } from "../parts/Badge.tsx";
import { ResultForm } from "./ResultForm.tsx";
import { ToTheTable } from "./TableLinks.tsx";

/** Who is fighting, and the ways to a table, on the screen or real. The quick battle is an ordinary choice. */
export function FightPanel({ fight }: { fight: Fight }): ReactNode {
  const { seat } = useGame();
  const [entering, setEntering] = useState(false);
  const maySettle = seat === UMPIRE || sidesToSettle(fight).includes(seat);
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
      <ToTheTable fight={fight} maySettle={maySettle} />
      {maySettle && !fight.table && (
        <button type="button" onClick={() => setEntering(true)}>
          Enter a result from a real table
        </button>
      )}
      {entering && <ResultForm fight={fight} onClose={() => setEntering(false)} />}
    </div>
  );
}
