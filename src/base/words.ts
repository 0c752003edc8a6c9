import { distance } from "fastest-levenshtein";
import { remembered } from "./memo.ts";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  let text = `${items[0] ?? ""}`;
  for (let at = 1; at < items.length; at++) text += `${at < items.length - 1 ? "," : ` ${conjunction}`} ${items[at]}`;
  return text;
}

export function capitalised(text: string): string {
  const first = text.charAt(0);
  return first <= "Z" ? text : first.toUpperCase() + text.slice(1);
}

/** "heavy-rain" and "heavyRain" both become "heavy rain". */
export const spelledOut = remembered((id: string): string =>
  id.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("-", " "),
);

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Never rounds a doubtful thing to 0% or 100%. */
export function percent(probability: number): string {
  if (probability > 0 && probability < 0.005) return "<1%";
  if (probability < 1 && probability >= 0.995) return ">99%";
  return `${Math.round(probability * 100)}%`;
}

export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** ` Did you mean "x"?` for a near miss, and nothing otherwise. */
export function didYouMean(given: string, known: readonly string[]): string {
  const typed = given.slice(0, 80).toLowerCase();
  const gap = (name: string): number => {
    const lower = name.toLowerCase();
    const contains = typed.length > 3 && lower.includes(typed);
    return Math.min(distance(typed, lower), contains ? 2 : Number.POSITIVE_INFINITY);
  };
  const nearest = known.toSorted((a, b) => gap(a) - gap(b))[0];
  if (nearest === undefined) return "";
  // Any two words of two letters are within two changes of each other.
  const allowed = Math.min(Math.max(2, typed.length / 4), Math.max(typed.length, nearest.length) - 1);
  return gap(nearest) <= allowed ? ` Did you mean "${nearest}"?` : "";
}

export function noSuch(what: string, given: string, known: readonly string[]): string {
  const choices = known.length > 0 && known.length <= 30 ? ` Choose from ${listed(known, "or")}.` : "";
  return `There is no ${what} "${given.slice(0, 80)}".${didYouMean(given, known) || choices}`;
}
