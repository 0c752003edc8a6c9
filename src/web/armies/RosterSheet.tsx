// biome-ignore-all lint/suspicious/noArrayIndexKey: units may share a name, and nothing here is reordered
import { Fragment, type ReactNode } from "react";
import { battalionsOf, type Unit } from "../../armies/army.ts";
import { byRuler } from "../../armies/basing.ts";
import { casualtyBoxes } from "../../armies/casualty-boxes.ts";
import { colourOf } from "../../armies/colours.ts";
import { rosterEntry } from "../../armies/roster.ts";
import { capitalised, counted, grouped } from "../../base/words.ts";
import type { ClsBook } from "../../battles/cls/book.ts";
import type { Scale } from "../../battles/cls/rules/scale.ts";
import { TROOPS } from "../../battles/cls/rules/troops.ts";
import { MARKS } from "../../battles/cls/sheet.ts";
import { useLongList } from "./useLongList.tsx";

export interface SheetProps {
  readonly units: readonly Unit[];
  readonly book: ClsBook;
  readonly scale: Scale;
}

const MOST_BOXES = 200;

export function Head({ titles }: { titles: readonly string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function Dress({ unit: { facings, breeches, flag } }: { unit: Unit }): ReactNode {
  const colour = colourOf(facings);
  const words = [facings && `${facings} facings`, breeches && `${breeches.toLowerCase()} breeches`, flag];
  return (
    <>
      {colour && <span className="facings" style={{ background: colour }} />}
      {capitalised(words.filter(Boolean).join(", "))}
    </>
  );
}

function Boxes({ unit, book }: { unit: Unit; book: ClsBook }): ReactNode {
  if (unit.figures > MOST_BOXES) return <span className="aside">Too many figures for boxes. Lost: ________</span>;
  return (
    <div className="casualties" role="img" aria-label={counted(unit.figures, "casualty box", "casualty boxes")}>
      {casualtyBoxes(unit, book).map((run, at) => (
        <span key={at}>
          {run.map(({ mark, removes }, at) => (
            <i key={at} className={removes ? "removes" : undefined}>
              {mark}
            </i>
          ))}
        </span>
      ))}
    </div>
  );
}

function Entry({ unit, book, scale }: Omit<SheetProps, "units"> & { unit: Unit }): ReactNode {
  const { morale, frontage, rules } = rosterEntry(unit, book, scale);
  const asides = [unit.notes, ...unit.extra.map((pair) => pair.join(": "))].filter(Boolean);
  return (
    <tr>
      <th scope="row">
        {unit.name}
        <div className="aside">
          {TROOPS[unit.troops].title}
          {rules.length > 0 && `: ${rules.join(", ")}`}
        </div>
        {(unit.facings || asides.length > 0) && (
          <div className="aside">
            {unit.facings && <Dress unit={{ ...unit, flag: "" }} />}
            {unit.facings && asides.length > 0 && ". "}
            {asides.join(". ")}
          </div>
        )}
      </th>
      <td data-title="Men">{unit.men === null ? "–" : grouped(unit.men)}</td>
      <td data-title="Figures">{unit.figures}</td>
      <td data-title="Morale">{morale}</td>
      <td data-title="Front">{byRuler(frontage)}</td>
      <td>
        <Boxes unit={unit} book={book} />
      </td>
    </tr>
  );
}

/** The sheet to take to the table. */
export function RosterSheet({ units, book, scale }: SheetProps): ReactNode {
  const [shown, more] = useLongList(units.flatMap(battalionsOf));
  const marks = Object.entries(MARKS).map((pair) => pair.join(" "));
  return (
    <>
      <p className="aside">
        Cross off casualties from the left; the heavy box removes the unit. {marks.join(", ")}. Morale is the score to
        reach on 2D6.
      </p>
      <table className="army-table army-roster">
        <Head titles={["Unit", "Men", "Figures", "Morale", "Front", "Casualties"]} />
        <tbody>
          {shown.map((unit, at) => (
            <Fragment key={at}>
              {unit.group !== (shown[at - 1]?.group ?? "") && (
                <tr className="brigade">
                  <td colSpan={6}>{unit.group || "Unbrigaded"}</td>
                </tr>
              )}
              <Entry unit={unit} book={book} scale={scale} />
            </Fragment>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
