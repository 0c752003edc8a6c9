import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { RuleError, refuse } from "../../base/rule-error.ts";
import type { Row } from "./entry.ts";
import { checkColumns, checkRows, checkSize } from "./limits.ts";
import { tidied } from "./words.ts";

// Deflate swells a thousandfold at most, so one sip cannot take us far past the limit.
const SIP = 2048;
const SHEET = /worksheets\/[^/]+\.xml$/;

/** The archive's own account of its size is checked first; as that may be wrong, the bytes are then counted in sips. */
function checkUnpackedSize(bytes: Uint8Array, file: string): void {
  let [declared, found] = [0, 0];
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      declared += originalSize;
      return false;
    },
  });
  checkSize(declared, file, " when unpacked");
  const counter = new Unzip((part) => {
    part.ondata = (_fault, data) => {
      found += data?.length ?? 0;
    };
    part.start();
  });
  counter.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SIP) {
    counter.push(bytes.subarray(at, at + SIP));
    checkSize(found, file, " when unpacked");
  }
}

/** A small file with one cell in a far corner would be read as millions of empty ones. */
function checkExtent(bytes: Uint8Array, file: string): void {
  const sheets = unzipSync(bytes, { filter: ({ name }) => SHEET.test(name) });
  for (const sheet of Object.values(sheets)) {
    const cells = strFromU8(sheet).matchAll(/<(?:\w+:)?c\s[^<>]{0,80}?\br=["']([A-Z]+)(\d+)["'][^<>]{0,200}(?<!\/)>/g);
    for (const [, letters = "", row] of cells) {
      checkRows(Number(row), file);
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      checkColumns(column, `${file}, row ${row}`);
    }
  }
}

const UNWORKED =
  /<c (?:[^<>]{0,80} )?(r="[A-Z]+\d+")[^<>]{0,200}><f\b[^<>]{0,200}>([^<>]{0,500})<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;

/** A script may save a formula without its value. It is shown as its text, lest the row be taken for a heading. */
function withFormulasShown(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes);
  const shown = Object.entries(parts).flatMap(([name, part]) => {
    const xml = SHEET.test(name) ? strFromU8(part) : "";
    // A cell typed as text whose value is empty has been worked out, and is blank.
    const mended = xml.replace(UNWORKED, (cell, place, formula) =>
      /t="str".*<v/.test(cell) ? cell : `<c ${place} t="str"><v>formula ${formula}</v></c>`,
    );
    return mended === xml ? [] : [[name, strToU8(mended)] as const];
  });
  return shown.length > 0 ? zipSync({ ...parts, ...Object.fromEntries(shown) }, { level: 0 }) : bytes;
}

function cellText(cell: unknown): string {
  return typeof cell === "object" && cell !== null ? JSON.stringify(cell).slice(1, 11) : String(cell ?? "");
}

/** The rows of each sheet that has any. Rows carry their sheet's name only when there is more than one. */
export async function sheetsOf(bytes: Uint8Array, file: string): Promise<Row[][]> {
  try {
    checkUnpackedSize(bytes, file);
    checkExtent(bytes, file);
    const sheets = (await readWorkbook(new Uint8Array(withFormulasShown(bytes)).buffer)).filter(
      ({ data }) => data.length > 0,
    );
    checkRows(sheets.flatMap(({ data }) => data).length, file);
    return sheets.map(({ sheet, data }) =>
      data.map((cells, at) => ({
        line: at + 1,
        ...(sheets.length > 1 ? { sheet: tidied(sheet) } : {}),
        cells: cells.map(cellText),
      })),
    );
  } catch (error) {
    if (error instanceof RuleError) throw error;
    return refuse(`${file} is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV.`);
  }
}
