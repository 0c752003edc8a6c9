import type { ReactNode } from "react";
import { capitalised, counted } from "../../base/words.ts";
import { spotOf } from "../editor/draft.ts";
import { InlineEmblem } from "./Emblem.tsx";
import { place, size, type Tape } from "./measures.ts";
import type { Army, Entry, Muster } from "./muster.ts";
import { Page } from "./Page.tsx";
import { Sections } from "./Sections.tsx";

/** Up to this many units have room to be set large. */
const FEW = 16;

function Line({ entry, tape }: { entry: Entry; tape: Tape }): ReactNode {
  const { number, unit, kind, figures, commander, stand, start, zone, boxes } = entry;
  return (
    <tr>
      <td>{number}</td>
      <th scope="row">
        {unit.name}{" "}
        <small>
          {kind}
          {figures && `, ${counted(figures, "figure")}`}
          {commander && `, with ${commander}`}
        </small>
      </th>
      <td>{size(stand, tape)}</td>
      <td>{zone ? `Zone ${zone}` : place(spotOf(start), tape)}</td>
      <td>
        <span className="hit-boxes" role="img" aria-label={counted(boxes.length, "box", "boxes")}>
          {boxes.map(({ mark, removes }, at) => (
            <i key={String(at)} className={removes ? "removes" : undefined}>
              {mark}
            </i>
          ))}
        </span>
      </td>
      <td>
        <i className="gone" />
      </td>
    </tr>
  );
}

/** All that one side's player needs beside him. */
export function RosterPage({ muster, army: { banner, entries } }: { muster: Muster; army: Army }): ReactNode {
  const { battle, sheet, rules, ground, notes } = muster;
  return (
    <Page
      name={`Sheet for ${banner.name}`}
      heading={
        <>
          <InlineEmblem banner={banner} /> {capitalised(banner.name)}
        </>
      }
      aside={battle.title}
      className={entries.length > FEW ? "crowded" : "roomy"}
    >
      {battle.briefing && <p className="briefing">{battle.briefing}</p>}
      <div className="run-in">
        <Sections sections={sheet.terms(battle)} tape={rules} />
      </div>
      <table className="roll">
        <thead>
          <tr>
            {["No.", "Unit", "Base", "Starts", "Hits", "Gone"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <Line key={entry.number} entry={entry} tape={ground} />
          ))}
        </tbody>
      </table>
      <p className="key">
        {sheet.key ?? "Cross off a box for each hit. The heavy box removes the unit."}
        {notes && " Afterwards, note who won, which units are gone, and any commander who was with one."}
      </p>
    </Page>
  );
}
