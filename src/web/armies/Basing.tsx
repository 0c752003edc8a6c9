// biome-ignore-all lint/suspicious/noArrayIndexKey: units may share a name, and nothing here is reordered
import type { ReactNode } from "react";
import { battalionsOf } from "../../armies/army.ts";
import { type Stands, standSize, standsFor, standsInWords } from "../../armies/basing.ts";
import { commandOf, paintingList } from "../../armies/painting.ts";
import { range } from "../../base/numbers.ts";
import { capitalised, counted, grouped } from "../../base/words.ts";
import { Dress, Head, type SheetProps } from "./RosterSheet.tsx";
import { useLongList } from "./useLongList.tsx";

const PIXELS_TO_AN_INCH = 26;

function StandPicture({ stands: { width, depth, figures, kind } }: { stands: Stands }): ReactNode {
  const [across, down] = [width * PIXELS_TO_AN_INCH, depth * PIXELS_TO_AN_INCH];
  return (
    <svg width={across + 2} height={down + 2} aria-hidden="true" className="stand-picture">
      <rect x={1} y={1} width={across} height={down} />
      {kind === "gun" && (
        <path d={`M${1 + across / 2} ${down * 0.1}v${down * 0.5}m${-across / 4} ${-down / 8}h${across / 2}`} />
      )}
      {range(figures).map((at) => (
        <ellipse
          key={at}
          cx={1 + (across * (at + 0.5)) / figures}
          cy={1 + down * (kind === "gun" ? 0.8 : 0.5)}
          rx={3.2}
          ry={kind === "horse" ? down * 0.35 : 3.2}
        />
      ))}
    </svg>
  );
}

export function Basing({ units, book, scale }: SheetProps): ReactNode {
  const { figures, others } = paintingList(units, book);
  const [shown, more] = useLongList(units.flatMap(battalionsOf));
  return (
    <div className="stack army-basing">
      <div className="army-halves">
        <section className="card">
          <h2>Stands to cut</h2>
          <table className="army-counts">
            <tbody>
              {standsFor(units, book, scale).map((stands, at) => (
                <tr key={at}>
                  <td>{grouped(stands.count)}</td>
                  <td>
                    {standSize(stands)}
                    <div className="aside">
                      {stands.figures
                        ? `${capitalised(stands.kind)}, ${counted(stands.figures, "figure")}`
                        : "Limber, if wanted"}
                    </div>
                  </td>
                  <td>
                    <StandPicture stands={stands} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="aside">Sizes are frontage by depth.</p>
        </section>
        <section className="card">
          <h2>To paint</h2>
          <table className="army-counts">
            <tbody>
              {[...figures, ...others].map(({ what, count }, at) => (
                <tr key={what} className={at === figures.length ? "besides" : undefined}>
                  <td>{grouped(count)}</td>
                  <td>{capitalised(what)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </div>
      <table className="army-table">
        <Head titles={["Unit", "Stands", "Command figures", "Dress and flag"]} />
        <tbody>
          {shown.map((unit, at) => (
            <tr key={at}>
              <th scope="row">{unit.name}</th>
              <td>{standsInWords(standsFor([unit], book, scale))}</td>
              <td>{capitalised(commandOf(unit).join(", "))}</td>
              <td>
                <Dress unit={unit} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
