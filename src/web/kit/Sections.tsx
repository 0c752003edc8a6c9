import type { ReactNode } from "react";
import type { Section } from "../../battle/sheet.ts";
import { remeasured, type Tape } from "./measures.ts";

/** Rules in brief, with their lengths as they are on this table. */
export function Sections({ sections, tape }: { sections: readonly Section[]; tape: Tape }): ReactNode {
  const said = (cell: string | number): string => remeasured(String(cell), tape);
  return sections.map(({ title, rows: [head, ...rows] = [], text }) => (
    <div key={title} className="kit-section">
      <h3>{title}</h3>
      {head && (
        <table>
          <thead>
            <tr>
              {head.map((cell, at) => (cell === "" ? <td key={String(at)} /> : <th key={String(at)}>{said(cell)}</th>))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, down) => (
              <tr key={String(down)}>
                {row.map((cell, at) => (
                  <td key={String(at)}>{said(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {text && <p>{said(text)}</p>}
    </div>
  ));
}
