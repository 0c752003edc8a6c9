import "./kit.css";
import { type ReactNode, useMemo } from "react";
import { z } from "zod";
import { Pick, Tick } from "../parts/fields.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { stored } from "../parts/stored.ts";
import { useAttempt } from "../parts/useAttempt.ts";
import { LabelsPage } from "./LabelsPage.tsx";
import { PAPERS, SCALES, size, UNITS } from "./measures.ts";
import { musterOf, type Subject } from "./muster.ts";
import { PaperArmies } from "./paper/PaperArmies.tsx";
import { ReferencePage } from "./ReferencePage.tsx";
import { RosterPage } from "./RosterPage.tsx";
import { TablePage } from "./TablePage.tsx";

const PARTS = {
  table: "Table and terrain",
  rosters: "Briefings and rosters",
  reference: "Quick reference",
  labels: "Unit labels",
  armies: "Paper armies",
};

const keysOf = <Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] => Object.keys(record) as Key[];

const choicesSchema = z.object({
  paper: z.enum(keysOf(PAPERS)),
  units: z.enum(UNITS),
  scale: z.enum(keysOf(SCALES)),
  without: z.array(z.string()),
});

const preferences = stored("kit", choicesSchema, { paper: "A4", units: "inches", scale: "full", without: [] });

/** Everything to print for a battle. `children` are buttons to stand beside Print. */
export function Kit({ subject, children }: { subject: Subject; children: ReactNode }): ReactNode {
  const choices = preferences.use();
  const { paper, units, scale, without } = choices;
  const { attempt, problem } = useAttempt();
  const choose = (change: Partial<typeof choices>): unknown =>
    attempt(async () => preferences.set({ ...choices, ...change }));
  const muster = useMemo(
    () => musterOf(subject, { times: SCALES[scale].times, metric: units === "centimetres" }),
    [subject, scale, units],
  );
  const parts: Readonly<Record<keyof typeof PARTS, ReactNode>> = {
    table: <TablePage key="table" muster={muster} />,
    rosters: muster.armies.map((army) => <RosterPage key={army.side} muster={muster} army={army} />),
    reference: <ReferencePage key="reference" muster={muster} />,
    labels: <LabelsPage key="labels" muster={muster} />,
    armies: <PaperArmies key="armies" muster={muster} paper={PAPERS[paper]} />,
  };
  const wanted = keysOf(PARTS).filter((part) => !without.includes(part));
  const tableAt = (each: keyof typeof SCALES): string =>
    size(subject.battle.table, {
      ...muster.ground,
      times: (muster.ground.times / muster.rules.times) * SCALES[each].times,
    });
  return (
    <Sheet title={`A kit for ${subject.battle.title}`}>
      <div className="card stack no-print">
        <div className="row">
          <Pick label="Paper size" value={paper} options={keysOf(PAPERS)} onChange={(paper) => choose({ paper })} />
          <Pick label="Measure in" value={units} options={UNITS} onChange={(units) => choose({ units })} />
          <Pick
            label="Scale"
            value={scale}
            options={keysOf(SCALES)}
            nameOf={(each) => `${SCALES[each].title}: ${tableAt(each)}`}
            onChange={(scale) => choose({ scale })}
          />
        </div>
        <div className="row">
          {keysOf(PARTS).map((part) => (
            <Tick
              key={part}
              label={PARTS[part]}
              value={wanted.includes(part)}
              onChange={(on) => choose({ without: on ? without.filter((each) => each !== part) : [...without, part] })}
            />
          ))}
        </div>
        <Problem>{problem}</Problem>
        <div className="row">
          <button type="button" className="primary" disabled={wanted.length === 0} onClick={() => window.print()}>
            Print
          </button>
          {children}
          <span className="aside">Print at 100%, on one side. Thin card is best for the armies.</span>
        </div>
      </div>
      <div className={`kit ${paper}`}>{wanted.map((part) => parts[part])}</div>
    </Sheet>
  );
}
