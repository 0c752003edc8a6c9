import { type ReactNode, useState } from "react";
import { capitalised } from "../../base/words.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import { FaultList } from "../../web/editor/FaultList.tsx";
import type { BenchProps } from "../../web/editor/Workbench.tsx";
import { MusterEditor } from "../../web/fight/MusterEditor.tsx";
import { Badge } from "../../web/parts/Badge.tsx";
import type { EditorProps } from "../../web/screen.ts";
import type { SiegeScenario } from "../alone.ts";
import { ROLES } from "../siege.ts";
import { Circumstances } from "./Circumstances.tsx";

export default function SiegeEditor({
  scenario,
  onChange,
  outlook,
}: BenchProps<EditorProps<SiegeScenario>>): ReactNode {
  const [revealed, setRevealed] = useState(false);
  const secret = siegeSystemNamed(scenario.system).believedMen && !revealed;
  return (
    <>
      <FaultList faults={outlook.faults} />
      <div className="set-up">
        {ROLES.map((role) => (
          <section key={role} className="card stack" aria-label={capitalised(role)}>
            <h2>
              <Badge side={scenario[role].side} /> {capitalised(scenario[role].name)}
            </h2>
            {secret && role === "garrison" ? (
              <>
                <p className="aside">
                  In this system the besieger only guesses at the garrison. Whoever will play him should look away.
                </p>
                <p>
                  <button type="button" onClick={() => setRevealed(true)}>
                    Show the true garrison
                  </button>
                </p>
              </>
            ) : (
              <MusterEditor muster={scenario[role]} onChange={(muster) => onChange({ ...scenario, [role]: muster })} />
            )}
          </section>
        ))}
        <Circumstances scenario={scenario} onChange={onChange} />
      </div>
    </>
  );
}
