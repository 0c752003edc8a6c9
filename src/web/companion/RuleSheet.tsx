import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { valueAt } from "../../base/json.ts";
import { counted } from "../../base/words.ts";
import { ALL_PAGES } from "../../catalogue/books.ts";
import { fieldsOf, type Values } from "../../catalogue/fields.ts";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import { changesIn } from "../../engine/house-rules.ts";
import type { NamedRule } from "../../engine/rule.ts";
import { setEntry, useClubBooks } from "../house/club.ts";
import { EntryEditor } from "../house/EntryEditor.tsx";
import { BasisTag } from "../parts/BasisTag.tsx";
import { Form } from "../parts/Form.tsx";
import { ClauseText } from "../parts/RuleText.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { entriesConsulted, standingOf } from "./consulted.ts";
import { DiceTray } from "./DiceTray.tsx";
import { situations } from "./habits.ts";
import { Glance, OddsCard } from "./OddsCard.tsx";
import { Star } from "./Star.tsx";
import { useOdds } from "./useOdds.ts";

const SHORT_FORM = 4;
const SHORT_VERDICT = 120;

export function RuleSheet({ rule }: { rule: NamedRule }): ReactNode {
  const { id, title, basis, example } = rule;
  const { books, fault } = useClubBooks();
  const inputs = situations.use()[id] ?? example;
  const setInputs = (next: Values): void => situations.set({ ...situations.get(), [id]: next });
  const fields = useMemo(() => fieldsOf(rule), [rule]);
  const asked = useMemo(() => ({ id, inputs, books }), [id, inputs, books]);
  const standing = useMemo(() => standingOf(id, inputs, books), [id, inputs, books]);
  const entries = useMemo(() => entriesConsulted(id, inputs, books), [id, inputs, books]);
  const { answered, stale } = useOdds(asked);

  const editors = (switches: boolean): ReactNode[] =>
    entries
      .filter(({ entry }) => (entry.kind === "switch") === switches)
      .map(({ path, entry }) => (
        <EntryEditor
          key={path.join(".")}
          entry={entry}
          value={valueAt(books, path)}
          onChange={(value) => setEntry(path, value)}
        />
      ));
  const changes = changesIn(ALL_PAGES, books).filter(
    ({ entry }) => entry.kind !== "switch" && entries.some((read) => read.entry === entry),
  );
  const reckoning = answered && "reckoning" in answered ? answered.reckoning : null;
  const ready = "ruleCase" in standing ? standing : null;
  const refusal =
    "refusal" in standing ? standing.refusal : !stale && answered && "refusal" in answered && answered.refusal;
  return (
    <Sheet title={title} wide>
      <div className="row rule-bar">
        <Link to="/companion" className="grow">
          ← All rules
        </Link>
        <BasisTag basis={basis} />
        <Star rule={rule} />
      </div>
      <Problem>{fault}</Problem>
      <div className="companion">
        {(fields.length > 0 || editors(true).length > 0) && (
          <section className="card" aria-label="The situation">
            <div className="situation">
              <Form chips fields={fields} values={inputs} onChange={setInputs} />
            </div>
            {editors(true)}
          </section>
        )}
        {ready?.settled === null && <OddsCard reckoning={reckoning} stale={stale} />}
        <section className="card result" aria-label="Result">
          {ready?.settled === null && fields.length > SHORT_FORM && <Glance reckoning={reckoning} />}
          <Problem>{refusal}</Problem>
          {refusal && (
            <button type="button" className="quiet" onClick={() => setInputs(example)}>
              Start again from the example
            </button>
          )}
          {ready?.settled && (
            <p className={ready.settled.length > SHORT_VERDICT ? "verdict long" : "verdict"} role="status">
              {ready.settled}
            </p>
          )}
          {ready?.settled === null && (
            <DiceTray
              key={JSON.stringify([inputs, changesIn(ALL_PAGES, books).map(({ value }) => value)])}
              ruleCase={ready.ruleCase}
            />
          )}
        </section>
        <section className="card words" aria-label="The rule">
          <h2>The rule</h2>
          {changes.length > 0 && (
            <p>
              <b>Your house rules make {counted(changes.length, "change")} to this.</b>
            </p>
          )}
          <ClauseText clause={CLAUSES.get(id)} books={books} />
          <p className="aside">Dice: {rule.throws}</p>
          {editors(false).length > 0 && (
            <details>
              <summary>Change its numbers for your club</summary>
              {editors(false)}
            </details>
          )}
        </section>
      </div>
    </Sheet>
  );
}
