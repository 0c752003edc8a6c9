import { type ReactNode, useMemo } from "react";
import { Link, useParams } from "wouter";
import type { Draft } from "../../battle/sheet.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { hasSheet } from "../../catalogue/sheets.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { useOutlook } from "../editor/faults.ts";
import ShelfPage from "../editor/ShelfPage.tsx";
import { useScenario } from "../editor/shelf.ts";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { Kit } from "./Kit.tsx";

function Opened({ id, scenario }: { id: string; scenario: Scenario }): ReactNode {
  const { faults, rules, books, opening } = useOutlook(scenario);
  const refusal = hasSheet(scenario.system)
    ? faults[0]?.message
    : `${scenario.title} is not fought on a table. Each battle or storm that it leads to has a kit of its own.`;
  // A draft on the shelf may leave out whatever has a default.
  const subject = useMemo(
    () => (refusal ? null : { battle: scenarioFrom(scenario, rules) as Draft, books, opening }),
    [refusal, scenario, rules, books, opening],
  );
  const change = (
    <Link to={`/editor/${id}`} className="button">
      Open it in the editor
    </Link>
  );
  if (subject) return <Kit subject={subject}>{change}</Kit>;
  return (
    <Sheet title="No kit to print">
      <Problem>{refusal}</Problem>
      {change}
    </Sheet>
  );
}

/** The kit of a built-in battle, or of one on the shelf, under the club's house rules. */
export default function KitPage(): ReactNode {
  const { scenario: id = "" } = useParams<{ scenario: string }>();
  const scenario = useScenario(id);
  return scenario ? <Opened id={id} scenario={scenario} /> : <ShelfPage missing />;
}
