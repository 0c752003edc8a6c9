import "./companion.css";
import { type ReactNode, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { noSuch } from "../../base/words.ts";
import { NAMED_RULES } from "../../catalogue/named-rules.ts";
import { RULE_SETS } from "../../catalogue/rule-sets.ts";
import type { NamedRule } from "../../engine/rule.ts";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { favourites } from "./habits.ts";
import { RuleSheet } from "./RuleSheet.tsx";
import { Star } from "./Star.tsx";
import { findRules } from "./search.ts";

function setTitleOf({ id }: NamedRule): string | undefined {
  return RULE_SETS.find((set) => id.startsWith(`${set.id}.`))?.title;
}

function RuleList({ rules, mixed }: { rules: readonly NamedRule[]; mixed?: boolean }): ReactNode {
  return (
    <ul className="plain rule-list">
      {rules.map((rule) => (
        <li key={rule.id}>
          <Link to={`/companion/${rule.id}`}>
            {rule.title} {mixed && <small className="aside">{setTitleOf(rule)}</small>}
          </Link>
          <Star rule={rule} />
        </li>
      ))}
    </ul>
  );
}

function Shelves(): ReactNode {
  const starred = favourites.use().flatMap((id) => NAMED_RULES.filter((rule) => rule.id === id));
  return (
    <>
      <section className="card" aria-label="Favourites">
        <h2>Favourites</h2>
        {starred.length > 0 ? (
          <RuleList rules={starred} mixed />
        ) : (
          <p className="aside">Star a rule to keep it here.</p>
        )}
      </section>
      {RULE_SETS.filter(({ rules }) => rules.length > 0).map(({ id, title, rules }) => (
        <details key={id} className="card shelf">
          <summary>
            {title} <span className="aside">{rules.length}</span>
          </summary>
          <RuleList rules={rules} />
        </details>
      ))}
    </>
  );
}

export default function CompanionPage(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  const [, go] = useLocation();
  const [query, setQuery] = useState("");
  const rule = NAMED_RULES.find((each) => each.id === id);
  if (rule) return <RuleSheet key={rule.id} rule={rule} />;
  const found = query.trim() ? findRules(query) : null;
  return (
    <Sheet title="Table companion">
      <div className="stack">
        <Problem>
          {id &&
            noSuch(
              "rule",
              id,
              NAMED_RULES.map((each) => each.id),
            )}
        </Problem>
        <input
          type="search"
          aria-label="Find a rule"
          placeholder="Find a rule: petard, canister, ladders…"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={({ key }) => key === "Enter" && found?.[0] && go(`/companion/${found[0].id}`)}
        />
        {found ? (
          <section className="card" aria-label="Rules found">
            {found.length > 0 ? <RuleList rules={found} mixed /> : <p role="status">No rule has those words.</p>}
          </section>
        ) : (
          <Shelves />
        )}
        <p className="aside">
          Keep damage and supplies with the <Link to="/trackers">trackers</Link>. Put in your own tables under{" "}
          <Link to="/house">house rules</Link>.
        </p>
      </div>
    </Sheet>
  );
}
