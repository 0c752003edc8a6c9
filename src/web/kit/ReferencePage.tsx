import type { ReactNode } from "react";
import { valueAt } from "../../base/json.ts";
import { ALL_PAGES, booksWith } from "../../catalogue/books.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { switchesOf } from "../../engine/book.ts";
import type { Muster } from "./muster.ts";
import { Page } from "./Page.tsx";
import { Sections } from "./Sections.tsx";

export function ReferencePage({ muster: { battle, books, sheet, rules } }: { muster: Muster }): ReactNode {
  const switched = switchesOf(ALL_PAGES)
    .filter(({ path, name }) => path[0] === battle.system || sheet.borrowedSwitches?.includes(name))
    .filter(({ path }) => valueAt(books, path) !== valueAt(booksWith(), path))
    .map(({ path, entry }) => `${entry.title}: ${valueAt(books, path)}.`);
  const options = switched.length > 0 ? [{ title: "Readings and options", text: switched.join(" ") }] : [];
  return (
    <Page
      name="Quick reference"
      heading="Quick reference"
      aside={`${systemNamed(battle.system).game.title}, with the house rules in force`}
    >
      <div className="kit-columns reference">
        <Sections sections={[...sheet.reference(battle), ...options]} tape={rules} />
      </div>
    </Page>
  );
}
