import { bestBy, range, sumOf } from "../../base/numbers.ts";
import { type Column, isOurs, isWords } from "./columns.ts";
import { amountOf, isCount, numbersIn, readCount } from "./counts.ts";
import { type Choices, COUNTED, DETAILS, type Entry, entryFor, type Role, type Row } from "./entry.ts";
import { type Counts, strengthIn } from "./strength.ts";
import { excerpt, inCapitals, isFootnote, isProse, isStruckOut, isTotal, soundOf, unmarked } from "./words.ts";

// The second stage, down a table: what each row is.

const DITTO = /^(?:["”“〃]|''|,,|ditto|do\.?|same|as above)$/i;
export const MOVED = "Rows that are short of cells, as under a merged cell, were moved right to fit their columns.";

/** A cell merged down several rows is missing from all but the first, and the cells after it slip to the left. */
export function realigned(rows: readonly Row[], propose: (rows: readonly Row[]) => Column[]): Row[] {
  const numbered = rows.filter(({ cells }) => cells.some(isCount));
  const model = bestBy(numbered, ({ cells }) => cells.findIndex(isCount) * 1000 + cells.length)?.cells ?? [];
  const [numeric, first] = [
    model.map(isCount),
    model.findLastIndex((cell, n) => isCount(cell) && !isCount(model[n - 1] ?? "0")),
  ];
  const fits = (cells: readonly string[]): boolean =>
    cells.every((cell, n) => !/\w/.test(cell) || !model[n] || isCount(cell) === numeric[n]);
  const columns = propose(numbered.filter(({ cells }) => fits(cells)));
  const name = columns.findIndex(({ role }) => role === "name");
  return rows.map((row) => {
    if (!row.cells.some(isCount) || fits(row.cells) || isOurs(columns.map(({ title }) => title))) return row;
    const gaps = range(Math.max(0, Math.min(columns.length - row.cells.length, first))).map((n) =>
      Array(n + 1).fill(""),
    );
    const ways = gaps.flatMap((gap) => range(first).map((at) => row.cells.toSpliced(at, 0, ...gap)));
    const cells = ways.find((way) => way[name] && fits(way));
    return cells ? { ...row, cells, moved: true } : row;
  });
}

/** A row's strength, worked out from whichever columns bear on it. */
function countsIn(under: (role: Role) => string[], choices: Choices): Counts & { faults: string[] } {
  const read: Counts & { faults: string[] } = { men: null, figures: null, doubts: [], faults: [] };
  const number = (written = ""): number | null => {
    const count = readCount(written);
    if (count === "unreadable") read.faults.push(`"${excerpt(written)}" is not a number`);
    else if (count?.doubt) read.doubts.push(count.doubt);
    return amountOf(written);
  };
  const [times = ""] = [...under("bases"), ...under("battalions"), ...under("parts")];
  for (const counted of COUNTED) {
    // A cell may say more than its column: "24 figs", "2 x 300" or "6 bases" under Strength.
    const [written, each] = [unmarked(under(counted)[0] ?? ""), number(under(`${counted}-each`)[0])];
    const text = `- ${written.replace(/^([\d,]+)(?= ?\()/, `$1 ${counted}`)}`;
    const said =
      /\d.*(?:\p{L}{2}|[x×(] ?\d)/u.test(written) && strengthIn(text, { ...choices, numbers: counted }, true);
    if (said && (said.men ?? said.figures ?? said.asks)) {
      Object.assign(read, { men: read.men ?? said.men, figures: said.figures ?? read.figures, asks: said.asks });
      read.doubts.push(...said.doubts);
    } else read[counted] = number(written) ?? read[counted] ?? (each && each * (amountOf(times) ?? 1));
  }
  if (read.men !== null) read.men += sumOf(under("officers"), (each) => number(each) ?? 0);
  const bases = read.men === null && read.figures === null ? number(under("bases")[0]) : null;
  if (bases && choices.figuresPerBase) read.figures = bases * choices.figuresPerBase;
  else if (bases) read.asks = { what: "figuresPerBase", about: `${bases} is a strength in bases` };
  return read;
}

function entryOf(row: Row, columns: readonly Column[], ours: boolean, choices: Choices): Entry {
  const { cells } = row;
  const under = (role: Role): string[] => cells.filter((cell, n) => cell && columns[n]?.role === role);
  const cell = (role: Role): string => under(role)[0] ?? "";
  const { faults, doubts, ...counts } = countsIn(under, choices);
  const unclear = columns.findIndex((column) => column.unclear);
  const about = [cells[unclear], columns[unclear]?.title && `under "${columns[unclear].title}"`].join(" ").trim();
  if (isCount(cells[unclear] ?? "")) counts.asks = { what: "numbers", about };
  const [filled, strong] = [cells.filter(Boolean), (counts.men ?? counts.figures ?? counts.asks) !== undefined];
  const label = cell("name") || (filled.find((each) => (strong ? isTotal(unmarked(each)) : isWords(each))) ?? "");
  // A row that somebody has added to an export, such as a total, has no troop type.
  const settled = ours && cell("type") !== "";
  const name = settled ? label : unmarked(label.replace(/^#+ /, "")).replace(/:$/, "");

  const parts = columns.find(({ role }) => role === "parts")?.title;
  if (Number(cell("parts")) > 1 && !cell("men-each") && !cell("figures-each"))
    doubts.push(`read as one unit of that strength, though "${parts}" is ${cell("parts")}`);
  const slipped = numbersIn(label).find((each) => each.length > 1 && label.endsWith(` ${each}`));
  if (slipped && filled.length < columns.length)
    doubts.push(`${slipped} was read as part of the name, not as a strength`);
  const cut = new RegExp(`(?:^|,)(${counts.men},\\d{3})(?:,|$)`).exec(row.text)?.[1];
  if (cut && cut.length < 7) doubts.push(`if "${cut}" is one number, put quotation marks round it`);
  doubts.push(...faults.map((fault) => `${fault}, so it was taken as not given`));
  const kept = cells.map((value, n) => [columns[n]?.title || `Column ${n + 1}`, value] as const);
  const entry = entryFor(row, {
    ...{ ...counts, name, settled },
    doubts: settled ? [] : [...doubts.map((doubt) => `${excerpt(name)}: ${doubt}.`), ...(row.moved ? [MOVED] : [])],
    details: Object.fromEntries(DETAILS.flatMap((role) => (cell(role) ? [[role, cell(role)]] : []))),
    extra: kept.filter(([, value], n) => value && /other|bases|parts|officers/.test(columns[n]?.role ?? "other")),
  });

  const leftOut = (why: string): Entry => ({ ...entry, why: `${excerpt(name || row.text)} was left out: ${why}.` });
  if (settled) return { ...entry, kind: "unit" };
  if (isStruckOut(label)) return leftOut("it is struck out");
  if (/^(?:average|mean)$/i.test(name)) return leftOut("it is no unit");
  if (strong || isTotal(name)) return { ...entry, kind: isTotal(name) ? "total" : "unit" };
  const [stray] = numbersIn(filled.join(" "));
  // A sentence that commas have cut up is a remark, but a long note does not make one of its row.
  const sentence = isProse(label) || (isProse(row.text) && !/\S[,;]\S|[\t|]/.test(row.text));
  if (sentence || (isFootnote(label) && !filled[1])) return stray ? leftOut("it reads as a remark") : entry;
  if (faults.length > 0) return leftOut(faults.join(", and "));
  const gathers = /formation|arm|group/.test(soundOf(name) ?? "") || !cell("name");
  if (!name || (filled[1] && !gathers)) return leftOut(`its strength is not given${stray ? " in its column" : ""}`);
  const why = stray && `"${excerpt(name)}" was read as a heading, and "${stray}" was not counted.`;
  // Tables do not indent, so a heading ranks by its look.
  return { ...entry, kind: "heading", depth: inCapitals(name) ? -1 : 0, why };
}

/** A blank side or brigade, in a column that names each only once, means the same as above. So does a ditto mark. */
export function tableEntries(rows: readonly Row[], columns: readonly Column[], choices: Choices): Entry[] {
  const ours = isOurs(columns.map(({ title }) => title));
  const name = columns.findIndex(({ role }) => role === "name");
  const runsOn = columns.map(({ role }, n) => {
    const once = rows.every(({ cells }, at) => !cells[n] || cells[n] !== rows[at - 1]?.cells[n]);
    return role === "side" || (n < name && /group|army|type/.test(role)) || (role === "group" && once);
  });
  const above: string[] = [];
  return rows.map((row) => {
    const unit = row.cells.some(isCount) && !row.cells.some((cell) => isTotal(unmarked(cell)));
    const cells = range(Math.max(row.cells.length, columns.length)).map((n) => {
      const cell = row.cells[n] ?? "";
      if (DITTO.test(cell) || (!cell && unit && runsOn[n])) return above[n] ?? "";
      // A new side starts its brigades afresh.
      if (cell && cell !== above[n] && runsOn[n] && n < name) above.fill("", n, name);
      if (cell || !runsOn[n]) above[n] = cell;
      return cell;
    });
    return entryOf(ours ? row : { ...row, cells }, columns, ours, choices);
  });
}
