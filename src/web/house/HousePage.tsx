import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import { valueAt } from "../../base/json.ts";
import { capitalised, counted, spelledOut } from "../../base/words.ts";
import { ALL_PAGES } from "../../catalogue/books.ts";
import { readHouseRules } from "../../catalogue/house-file.ts";
import { RULE_SETS } from "../../catalogue/rule-sets.ts";
import { entriesOf, type Listing } from "../../engine/book.ts";
import { changesIn, type HouseRules } from "../../engine/house-rules.ts";
import { matches } from "../companion/search.ts";
import { BasisKey } from "../parts/BasisTag.tsx";
import { Pick, TextField } from "../parts/fields.tsx";
import { download, OpenFile, textOf } from "../parts/files.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { setEntry, useClubBooks, writeHouseRules } from "./club.ts";
import { EntryEditor } from "./EntryEditor.tsx";
import { houseRules, useHouseRules } from "./store.ts";

const ENTRIES = entriesOf(ALL_PAGES);
const TITLES: Readonly<Record<string, string>> = {
  tables: "Every table",
  changes: "Your changes",
  ...Object.fromEntries(RULE_SETS.map(({ id, title }) => [id, title])),
};
const MOST_FOUND = 60;

/** The group in its book, such as "Palisade". Entries of several sets go under the set's title. */
function headingOf({ path: [set = "", group = "", ...rest] }: Listing, withinSet: boolean): string {
  if (!withinSet) return TITLES[set] ?? set;
  return rest.length > 0 ? capitalised(spelledOut(group)) : "General";
}

export default function HousePage(): ReactNode {
  const { set = "tables" } = useParams<{ set?: string }>();
  const [, go] = useLocation();
  const [query, setQuery] = useState("");
  const [replaced, setReplaced] = useState<Required<HouseRules> | null>(null);
  const rules = useHouseRules();
  const { books, fault } = useClubBooks();
  const { attempt, problem } = useAttempt();
  const changes = changesIn(ALL_PAGES, books);
  const replace = (next: Required<HouseRules>): void => {
    setReplaced(houseRules.get());
    houseRules.set(next);
    go("/house/changes");
  };

  // A number passes through its standard value on its way to another, and its row must not go from under the finger.
  const [touched, setTouched] = useState<readonly string[]>([]);
  const edit = (path: readonly string[], value: unknown): void => {
    setEntry(path, value);
    setTouched([...new Set([...touched, path.join(".")])]);
  };
  const own = new Set([...touched, ...changes.map(({ path }) => path.join("."))]);

  const found = ENTRIES.filter(({ path, entry }) => {
    if (query.trim()) return matches(query, `${entry.title} ${path.join(" ")}`);
    if (set === "changes") return own.has(path.join("."));
    return set === "tables" ? entry.kind === "table" : path[0] === set;
  });
  const shown = query.trim() ? found.slice(0, MOST_FOUND) : found;
  const withinSet = !query.trim() && set in ALL_PAGES;
  const headings = [...new Set(shown.map((listing) => headingOf(listing, withinSet)))];
  return (
    <Sheet
      title="House rules"
      lead="Change any number, switch or table. The companion, its odds and every new game follow your book."
    >
      <div className="stack">
        <Problem>{problem ?? fault}</Problem>
        <div className="row">
          <OpenFile
            accept=".yaml,.yml,.json,.txt"
            onFile={(file) => attempt(async () => replace(readHouseRules(await textOf(file), file.name)))}
          >
            Open a file
          </OpenFile>
          <button
            type="button"
            onClick={() => download("house-rules.yaml", writeHouseRules(rules), "application/yaml")}
          >
            Save to a file
          </button>
          {(changes.length > 0 || fault) && (
            <button type="button" onClick={() => attempt(() => replace({ rulings: {}, house: {} }))}>
              Restore everything
            </button>
          )}
          {replaced && (
            <button type="button" onClick={() => attempt(() => houseRules.set(replaced)).then(() => setReplaced(null))}>
              Undo
            </button>
          )}
        </div>
        <p role="status">
          {changes.length === 0 ? (
            "You are playing the standard rules."
          ) : (
            <button
              type="button"
              className="quiet"
              onClick={() => {
                setQuery("");
                go("/house/changes");
              }}
            >
              {counted(changes.length, "change")} from the standard rules
            </button>
          )}
        </p>
        <div className="row">
          <Pick
            label="Show"
            value={set}
            options={Object.keys(TITLES)}
            nameOf={(id) => TITLES[id] ?? id}
            onChange={(id) => {
              setQuery("");
              go(`/house/${id}`);
            }}
          />
          <TextField label="Find an entry" placeholder="palisade, range, morale…" value={query} onChange={setQuery} />
        </div>
        <BasisKey />
        {headings.map((heading) => (
          <section key={heading} className="card">
            <h2>{heading}</h2>
            {shown
              .filter((listing) => headingOf(listing, withinSet) === heading)
              .map(({ path, entry }) => (
                <EntryEditor
                  key={path.join(".")}
                  entry={entry}
                  value={valueAt(books, path)}
                  onChange={(value) => edit(path, value)}
                />
              ))}
          </section>
        ))}
        {query.trim() && found.length !== shown.length && (
          <p className="aside">There are more. Add a word to narrow them down.</p>
        )}
        {query.trim() && found.length === 0 && <p className="aside">No entry has those words.</p>}
      </div>
    </Sheet>
  );
}
