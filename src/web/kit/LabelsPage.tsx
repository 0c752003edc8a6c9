import type { ReactNode } from "react";
import { InlineEmblem } from "./Emblem.tsx";
import type { Muster } from "./muster.ts";
import { Page } from "./Page.tsx";

/** For those who bring figures of their own. */
export function LabelsPage({ muster: { battle, armies } }: { muster: Muster }): ReactNode {
  return (
    <Page name="Unit labels" heading="Unit labels" aside={battle.title}>
      <ul className="kit-labels">
        {armies.flatMap(({ banner, entries }) =>
          entries.map(({ number, unit, kind }) => (
            <li key={number}>
              <InlineEmblem banner={banner} />
              <span>
                <b>
                  {number}. {unit.name}
                </b>
                <small>{kind}</small>
              </span>
            </li>
          )),
        )}
      </ul>
    </Page>
  );
}
