import { lazy, type ReactNode, Suspense, use, useMemo } from "react";
import { useLocation } from "wouter";
import { sure } from "../../base/rule-error.ts";
import { DRAW, seatName, theSide } from "../../engine/scenario.ts";
import { findingsCsv } from "../../study/csv.ts";
import { averageInWords, changeInWords, type Finding, findingsOf, shareInWords } from "../../study/findings.ts";
import { differences } from "../../study/questions.ts";
import type { Study, Variant } from "../../study/study.ts";
import type { Tally } from "../../study/tally.ts";
import { desk } from "../desk.ts";
import { ChangeList } from "../house/ChangeList.tsx";
import { Badge, War } from "../parts/Badge.tsx";
import { download } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";

const StudyCharts = lazy(() => import("./StudyCharts.tsx"));

function VariantFindings({
  finding,
  variant,
  study,
  first,
}: {
  finding: Finding;
  variant: Variant;
  study: Study;
  first: boolean;
}): ReactNode {
  const war = use(War);
  const [, go] = useLocation();
  const { attempt, problem } = useAttempt();
  const { scenario, houseRules } = variant;
  const changes = useMemo(() => differences(variant, sure(study.variants[0])), [variant, study]);
  const replay = (words: string | number, seed: number, what: string): ReactNode => {
    const open = async (): Promise<void> =>
      go(
        `/game/${await desk.start({ scenario, ...houseRules, seed, players: study.bots, title: `${scenario.title.slice(0, 90)}, seed ${seed}` })}`,
      );
    return (
      <button type="button" className="quiet" aria-label={`${words}: replay ${what}`} onClick={() => attempt(open)}>
        {words}
      </button>
    );
  };
  const averages = [
    ["Length", finding.length] as const,
    ...Object.entries(finding.losses).map(([side, lost]) => [`${seatName(side, war)} losses`, lost] as const),
  ];
  return (
    <section className="card" aria-label={finding.label}>
      <h2>{finding.label}</h2>
      {changes.length > 0 && <ChangeList changes={changes} />}
      {!first && (
        <p>
          Wins for {theSide(finding.change.side, war)}, against the first: <b>{changeInWords(finding.change)}</b>.
        </p>
      )}
      <table>
        <tbody>
          {Object.entries(finding.shares).map(([winner, { share, interval, seed }]) => (
            <tr key={winner}>
              <th scope="row">
                {winner === DRAW ? (
                  "Draws"
                ) : (
                  <>
                    <Badge side={winner} /> {seatName(winner, war)} wins
                  </>
                )}
              </th>
              <td>
                <b>{shareInWords(share)}</b> <span className="aside">{interval.map(shareInWords).join("–")}</span>
              </td>
              <td>
                {seed !== null &&
                  replay("see one", seed, `a ${winner === DRAW ? DRAW : `${seatName(winner, war)} win`}`)}
              </td>
            </tr>
          ))}
          {averages.map(([name, average]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                {averageInWords(average)} {average.unit}
              </td>
              <td>
                {replay(average.least.value, average.least.seed, `least ${name.toLowerCase()}`)}–
                {replay(average.most.value, average.most.seed, `greatest ${name.toLowerCase()}`)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Problem>{problem}</Problem>
    </section>
  );
}

export function Findings({ study, tally }: { study: Study; tally: Tally }): ReactNode {
  const findings = useMemo(() => findingsOf(study, tally), [study, tally]);
  const { id } = sure(study.variants[0]).scenario;
  return (
    <div className="stack findings">
      <Suspense>
        <StudyCharts study={study} tally={tally} findings={findings} />
      </Suspense>
      <div className="grid">
        {findings.map((finding, at) => (
          <VariantFindings
            key={String(at)}
            finding={finding}
            variant={sure(study.variants[at])}
            study={study}
            first={at === 0}
          />
        ))}
      </div>
      <div className="row">
        <p className="aside grow">Intervals are at 95%. An underlined figure opens the game that gave it.</p>
        <button type="button" onClick={() => download(`${id}-study.csv`, findingsCsv(study, tally), "text/csv")}>
          Save as CSV
        </button>
      </div>
    </div>
  );
}
