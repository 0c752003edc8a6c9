import { z } from "zod";
import { remembered } from "./memo.ts";
import { sure } from "./rule-error.ts";

// Britain kept the Julian calendar until 1752, so JavaScript's Date gives the wrong weekday.
// A date is a Julian day number: add 1 for tomorrow.

const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");

export interface OldStyle {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

function dateOf({ year, month, day }: OldStyle): number {
  const early = month < 3 ? 1 : 0;
  const years = year + 4800 - early;
  return day + Math.floor((153 * (month + 12 * early - 3) + 2) / 5) + 365 * years + Math.floor(years / 4) - 32083;
}

export function oldStyle(date: number): OldStyle {
  const days = date + 32082;
  const years = Math.floor((4 * days + 3) / 1461);
  const inYear = days - Math.floor((1461 * years) / 4);
  const fromMarch = Math.floor((5 * inYear + 2) / 153);
  const late = Math.floor(fromMarch / 10);
  return {
    year: years - 4800 + late,
    month: fromMarch + 3 - 12 * late,
    day: inYear - Math.floor((153 * fromMarch + 2) / 5) + 1,
  };
}

/** Reads "1745-09-22". */
export const parseDate = remembered((text: string): number => {
  const [year = 0, month = 0, day = 0] = text.split("-").map(Number);
  return dateOf({ year, month, day });
});

export function isoDate(date: number): string {
  const { year, month, day } = oldStyle(date);
  return `${year}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

export const writtenDate = z
  .string()
  .refine((text) => isoDate(parseDate(text)) === text, "expected an Old Style date such as 1745-09-22");

export function weekday(date: number): string {
  return sure(WEEKDAYS[date % 7]);
}

/** "22 September" */
export function dayAndMonth(date: number): string {
  const { month, day } = oldStyle(date);
  return `${day} ${MONTHS[month - 1]}`;
}

/** "22 Sep" */
export function shortDate(date: number): string {
  return dayAndMonth(date).replace(/([A-Z]\w\w)\w*/, "$1");
}

/** "Sunday 22 September 1745" */
export const longDate = remembered(
  (date: number): string => `${weekday(date)} ${dayAndMonth(date)} ${oldStyle(date).year}`,
);

/** The same day of a later month, or that month's last day if it is shorter. */
export function monthsAfter(date: number, months: number): number {
  const { year, month, day } = oldStyle(date);
  const first = (ahead: number): number =>
    dateOf({ year: year + Math.floor((month - 1 + ahead) / 12), month: ((month - 1 + ahead) % 12) + 1, day: 1 });
  return Math.min(first(months) + day - 1, first(months + 1) - 1);
}
