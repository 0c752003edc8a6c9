import "./rules.css";
import { type ReactNode, useEffect } from "react";
import { Link, useParams } from "wouter";
import { RULE_SETS } from "../../catalogue/rule-sets.ts";
import { RULE_PAGES } from "../../catalogue/rulebook.ts";
import { BASES } from "../../engine/book.ts";
import type { RuleSet } from "../../engine/rule.ts";
import { useClubBooks } from "../house/club.ts";
import { BASIS_MEANINGS, BasisTag } from "../parts/BasisTag.tsx";
import { ClauseText, RuleText } from "../parts/RuleText.tsx";
import { Sheet } from "../parts/Sheet.tsx";

const SETS: readonly RuleSet[] = RULE_SETS.filter(({ id }) => RULE_PAGES.has(id));

/** `/rules/siege` shows a rule set, and `/rules/siege.truce` one clause in it. */
export default function RulesPage(): ReactNode {
  const { id = "" } = useParams<{ id?: string }>();
  const set = SETS.find((each) => each.id === id.split(".")[0]) ?? SETS[0];
  const { books } = useClubBooks();
  const page = RULE_PAGES.get(set?.id ?? "");
  useEffect(() => void document.getElementById(id)?.scrollIntoView(), [id]);
  return (
    <Sheet title="The rules" wide>
      <div className="rulebook">
        <nav aria-label="Rule sets" className="no-print">
          {SETS.map((each) => (
            <Link key={each.id} to={`/rules/${each.id}`} aria-current={each === set ? "page" : undefined}>
              {each.title}
            </Link>
          ))}
        </nav>
        <article>
          <h2>{set?.title}</h2>
          <RuleText markdown={page?.preface ?? ""} />
          <p className="aside key">
            {BASES.map((basis) => (
              <span key={basis}>
                <BasisTag basis={basis} /> {BASIS_MEANINGS[basis]}
              </span>
            ))}
          </p>
          {page?.clauses.map((clause) => (
            <section key={clause.id} id={clause.id} className={clause.id === id ? "sought" : undefined}>
              <h3>
                {clause.title} <BasisTag basis={clause.basis} />
              </h3>
              <ClauseText clause={clause} books={books} />
            </section>
          ))}
        </article>
      </div>
    </Sheet>
  );
}
