import { z } from "zod";
import { remembered } from "./memo.ts";
import { sure } from "./rule-error.ts";

// A date is a count of days: add 1 for tomorrow. In the Old Style it is the Julian day number. In the New Style it is that
// and a great many whole weeks, so that a date says which calendar it is written in.

export const CALENDARS = ["old-style", "new-style"] as const;
export type Calendar = (typeof CALENDARS)[number];

const NEW_STYLE = 7_000_000;

const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");

interface CivilDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

function calendarOf(date: number): Calendar {
  return date < NEW_STYLE ? "old-style" : "new-style";
}

function dateOf({ year, month, day }: CivilDate, calendar: Calendar): number {
  const early = month < 3 ? 1 : 0;
  const years = year + 4800 - early;
  const days = day + Math.floor((153 * (month + 12 * early - 3) + 2) / 5) + 365 * years + Math.floor(years / 4);
  if (calendar === "old-style") return days - 32083;
  return NEW_STYLE + days - Math.floor(years / 100) + Math.floor(years / 400) - 32045;
}

export function civilDate(date: number): CivilDate {
  const reformed = calendarOf(date) === "new-style";
  const all = reformed ? date - NEW_STYLE + 32044 : date + 32082;
  const centuries = reformed ? Math.floor((4 * all + 3) / 146097) : 0;
  const days = all - Math.floor((146097 * centuries) / 4);
  const years = Math.floor((4 * days + 3) / 1461);
  const inYear = days - Math.floor((1461 * years) / 4);
  const fromMarch = Math.floor((5 * inYear + 2) / 153);
  const late = Math.floor(fromMarch / 10);
  return {
    year: 100 * centuries + years - 4800 + late,
    month: fromMarch + 3 - 12 * late,
    day: inYear - Math.floor((153 * fromMarch + 2) / 5) + 1,
  };
}

const numbersIn = remembered((text: string): CivilDate => {
  const [year = 0, month = 0, day = 0] = text.split("-").map(Number);
  return { year, month, day };
});

/** Reads "1759-08-01". */
export function parseDate(text: string, calendar: Calendar): number {
  // Held as a float, one date would change the shape of every record that has one, and undo the compiler's work.
  return dateOf(numbersIn(text), calendar) | 0;
}

export function isoDate(date: number): string {
  const { year, month, day } = civilDate(date);
  return `${year}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

/** The Old Style has every day that the New has, and three leap days more in four centuries. */
export function isDate(text: string, calendar: Calendar = "old-style"): boolean {
  return isoDate(parseDate(text, calendar)) === text;
}

export const writtenDate = z.string().refine((text) => isDate(text), "expected a date such as 1759-08-01");

export function weekday(date: number): string {
  return sure(WEEKDAYS[date % 7]);
}

/** "22 September" */
export function dayAndMonth(date: number): string {
  const { month, day } = civilDate(date);
  return `${day} ${MONTHS[month - 1]}`;
}

/** "22 Sep" */
export function shortDate(date: number): string {
  return dayAndMonth(date).replace(/([A-Z]\w\w)\w*/, "$1");
}

/** "Sunday 22 September 1745" */
export const longDate = remembered(
  (date: number): string => `${weekday(date)} ${dayAndMonth(date)} ${civilDate(date).year}`,
);

/** The same day of a later month, or that month's last day if it is shorter. */
export function monthsAfter(date: number, months: number): number {
  const { year, month, day } = civilDate(date);
  const first = (ahead: number): number =>
    dateOf(
      { year: year + Math.floor((month - 1 + ahead) / 12), month: ((month - 1 + ahead) % 12) + 1, day: 1 },
      calendarOf(date),
    );
  return Math.min(first(months) + day - 1, first(months + 1) - 1);
}
