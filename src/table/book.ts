import { type BookOf, figure } from "../engine/book.ts";

export const tablePages = {
  arc: figure(45, "house", "Degrees that a front arc opens to each side", { least: 1, most: 90 }),
  standOff: figure(1, "house", "Inches from an enemy at which a unit stops unless it charges", {
    most: 6,
    fractional: true,
  }),
};

export type TableBook = BookOf<typeof tablePages>;

export interface TableBooks {
  readonly table: TableBook;
}
