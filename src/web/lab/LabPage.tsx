import { FIRST_TO_TRY } from "../../catalogue/scenarios.ts";
import "./lab.css";
import { type ReactNode, useMemo } from "react";
import { Link, useLocation, useParams } from "wouter";
import { capitalised, counted, grouped } from "../../base/words.ts";
import { ALL_PAGES, booksWith } from "../../catalogue/books.ts";
import { builtInScenarios, scenarioFrom } from "../../catalogue/scenarios.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { BOT_LEVELS } from "../../engine/bot.ts";
import { changesIn } from "../../engine/house-rules.ts";
import { type Scenario, theSide } from "../../engine/scenario.ts";
import { isSiege, variantsFor } from "../../study/questions.ts";
import { useOutlook } from "../editor/faults.ts";
import ShelfPage from "../editor/ShelfPage.tsx";
import { scenarioShelf, useScenario } from "../editor/shelf.ts";
import { useHouseRules } from "../house/store.ts";
import { Pick, Stepper } from "../parts/fields.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { Changes, Sweep } from "./Dials.tsx";
import { dialsFor, labPlan, type Plan, questionOf, sweptDial } from "./plan.ts";
import { begin, studies } from "./studies.ts";

const QUESTIONS: Readonly<Record<Plan["kind"], string>> = {
  fairness: "Is it fair?",
  printed: "My house rules against the printed ones",
  versus: "What if a rule changed?",
  sweep: "Sweep one number",
  systems: "Every siege system",
};

function Studies(): ReactNode {
  const kept = studies.use();
  if (kept.length === 0) return <p className="loading">Every study that you run is kept here.</p>;
  return (
    <section className="card studies">
      <h2>Your studies</h2>
      <ul className="plain">
        {kept.map(({ id, value: { title, study, tally } }) => (
          <li key={id}>
            <Link to={`/study/${id}`}>{title}</Link>
            <span className="aside">
              {study.variants.map(({ label }) => label).join(" · ")} · {grouped(tally.games)} of{" "}
              {counted(study.games, "seed")}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Lab({ id, scenario }: { id: string; scenario: Scenario }): ReactNode {
  const [, go] = useLocation();
  const [saved, shelf, club] = [labPlan.use(), scenarioShelf.use(), useHouseRules()];
  const { attempt, problem } = useAttempt();
  // The study is of the game that the set-up page would begin, with the readings chosen there.
  const { rules, books, faults } = useOutlook(scenario);
  const dials = useMemo(() => dialsFor(scenario, books), [scenario, books]);
  const clubChanges = useMemo(() => changesIn(ALL_PAGES, booksWith(club)).length, [club]);
  const kinds = (["fairness", "printed", "versus", "sweep", "systems"] as const).filter(
    (kind) => kind !== "systems" || isSiege(scenario),
  );
  const plan = kinds.includes(saved.kind) ? saved : { ...saved, kind: "fairness" as const };
  const change = (to: Partial<Plan>): void => labPlan.set({ ...plan, ...to });
  const titleOf = (each: string): string => {
    const own = shelf.find((item) => item.id === each);
    if (own) return `Your own: ${own.value.title.trim() || "Untitled"}`;
    const { title, system } = scenarioFrom(each);
    return `${title} (${systemNamed(system).game.title})`;
  };

  const run = (): void => {
    const variants = variantsFor(questionOf(plan, dials), scenarioFrom(scenario, rules), rules);
    const bots = Object.fromEntries(scenario.sides.map((side, at) => [side, plan.bots[at] ?? "drilled"]));
    const study = { variants, bots, firstSeed: plan.seed, games: plan.games };
    const swept = plan.kind === "sweep" && sweptDial(plan, dials)?.entry.title;
    go(`/study/${begin(`${scenario.title}: ${swept ? `Sweep of “${swept}”` : QUESTIONS[plan.kind]}`, study)}`);
  };
  return (
    <Sheet
      title="The odds lab"
      lead="The bots play a scenario many times under the real rules. Every variant gets the same seeds, so a difference is the rule's doing."
      wide
    >
      <div className="lab">
        <section className="card stack no-print" aria-label="The study">
          <Pick
            label="Scenario"
            value={id}
            options={[...shelf, ...builtInScenarios()].map((each) => each.id)}
            nameOf={titleOf}
            onChange={(to) => go(`/lab/${to}`, { replace: true })}
          />
          <div className="grid questions">
            {kinds.map((kind) => (
              <button key={kind} type="button" aria-pressed={plan.kind === kind} onClick={() => change({ kind })}>
                {QUESTIONS[kind]}
              </button>
            ))}
          </div>
          {plan.kind === "versus" && <Changes plan={plan} dials={dials} change={change} />}
          {plan.kind === "sweep" && <Sweep plan={plan} dials={dials} change={change} />}
          <div className="row">
            {scenario.sides.map((side, at) => (
              <Pick
                key={side}
                label={capitalised(theSide(side, scenario))}
                value={plan.bots[at] ?? "drilled"}
                options={BOT_LEVELS}
                onChange={(level) => change({ bots: at === 0 ? [level, plan.bots[1]] : [plan.bots[0], level] })}
              />
            ))}
          </div>
          <div className="row wide-numbers">
            <Stepper
              label="Games"
              least={1}
              most={1_000_000}
              step={500}
              value={plan.games}
              onChange={(games) => change({ games: Math.round(games) })}
            />
            <Stepper
              label="First seed"
              most={1e9}
              value={plan.seed}
              onChange={(seed) => change({ seed: Math.round(seed) })}
            />
          </div>
          {clubChanges > 0 && (
            <p className="aside">
              Your <Link to="/house">house rules</Link> apply: {counted(clubChanges, "change")}.
            </p>
          )}
          <Problem>{problem ?? faults[0]?.message}</Problem>
          {faults[0] && <Link to={`/editor/${id}`}>Mend it in the editor</Link>}
          <button type="button" className="primary" disabled={faults.length > 0} onClick={() => attempt(run)}>
            Run the study
          </button>
        </section>
        <Studies />
      </div>
    </Sheet>
  );
}

export default function LabPage(): ReactNode {
  const { scenario: id = String(FIRST_TO_TRY[0]) } = useParams<{ scenario?: string }>();
  const scenario = useScenario(id);
  return scenario ? <Lab key={id} id={id} scenario={scenario} /> : <ShelfPage missing />;
}
