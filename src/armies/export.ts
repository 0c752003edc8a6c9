import { type Cell, writeCsv } from "../base/csv.ts";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import { seatName } from "../engine/scenario.ts";
import type { Army, Unit } from "./army.ts";
import { EXPORT_TITLES } from "./reading/columns.ts";

type Role = keyof typeof EXPORT_TITLES;

/** Two columns may share a title, so each is known by its title and how many of that title come before it. */
function keyed({ extra }: Unit): Map<string, readonly [string, string]> {
  return new Map(
    extra.map((pair, at) => [`${extra.slice(0, at).filter(([title]) => title === pair[0]).length} ${pair[0]}`, pair]),
  );
}

function tableOf(army: Army): Cell[][] {
  const extras = [...new Map(army.units.flatMap((unit) => [...keyed(unit)]))];
  const roles = Object.keys(EXPORT_TITLES) as Role[];
  const rows = army.units.map((unit) => {
    const cells: Record<Role, Cell> = {
      ...unit,
      side: seatName(unit.side),
      type: TROOPS[unit.troops].title,
      battalions: unit.battalions.join("+"),
      army: army.name,
    };
    const own = keyed(unit);
    return [...roles.map((role) => cells[role]), ...extras.map(([key]) => own.get(key)?.[1] ?? null)];
  });
  return [[...Object.values(EXPORT_TITLES), ...extras.map(([, [title]]) => title)], ...rows];
}

export function asCsv(army: Army): string {
  // Without the byte-order mark, Excel reads UTF-8 as its local code page.
  return `\ufeff${writeCsv(tableOf(army))}`;
}

export async function asXlsx(army: Army): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const table = tableOf(army);
  const cells = table.map((row, at) =>
    row.map((value) => {
      if (typeof value === "number") return { type: Number, value };
      // The text format keeps "=…" from becoming a formula even when somebody edits the cell.
      return value ? { type: String, value, format: "@", ...(at === 0 && { fontWeight: "bold" as const }) } : null;
    }),
  );
  const columns = (table[0] ?? []).map((_, n) => ({
    width: Math.min(45, 2 + Math.max(...table.map((row) => String(row[n] ?? "").length))),
  }));
  const blob = await writeWorkbook(cells, { sheet: "Army", columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
