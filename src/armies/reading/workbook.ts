import { Unzip, UnzipInflate } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { RuleError, refuse } from "../../base/rule-error.ts";
import type { Row } from "./entry.ts";
import { tidied } from "./words.ts";

// Deflate swells a thousandfold at most, so one sip cannot take us far past the limit.
const SIP = 2048;

/** The archive's own account of its size may be wrong, so the bytes are counted as they come. */
function measure(bytes: Uint8Array, checkSize: (size: number) => void): void {
  let found = 0;
  const counter = new Unzip((part) => {
    part.ondata = (_fault, data) => {
      found += data?.length ?? 0;
    };
    part.start();
  });
  counter.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SIP) {
    counter.push(bytes.subarray(at, at + SIP));
    checkSize(found);
  }
}

function cellText(cell: unknown): string {
  return typeof cell === "object" && cell !== null ? JSON.stringify(cell).slice(1, 11) : String(cell ?? "");
}

/** Rows carry their sheet's name only when more than one sheet has any. */
export async function rowsInWorkbook(bytes: Uint8Array, file: string, check: (size: number) => void): Promise<Row[]> {
  try {
    measure(bytes, check);
    const sheets = (await readWorkbook(new Uint8Array(bytes).buffer)).filter(({ data }) => data.length > 0);
    return sheets.flatMap(({ sheet, data }) =>
      data.map((values, at) => {
        const cells = values.map(cellText);
        return { line: at + 1, ...(sheets.length > 1 && { sheet: tidied(sheet) }), text: cells.join("\t"), cells };
      }),
    );
  } catch (error) {
    if (error instanceof RuleError) throw error;
    return refuse(`${file} is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV.`);
  }
}
