import { refuse } from "./rule-error.ts";

/** Far deeper than anything that Chamade writes, and shallow enough that nothing can overflow the stack. */
const MOST_NESTING = 64;

function nestsTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MOST_NESTING || Object.values(value).some((part) => nestsTooDeep(part, depth + 1));
}

export function checkNesting<T>(value: T, name: string, most = MOST_NESTING): T {
  return nestsTooDeep(value, MOST_NESTING - most) ? refuse(`${name} is nested more than ${most} deep.`) : value;
}

/** `unreadable` is what to say if the text is not JSON at all. */
export function readJson(text: string, name: string, unreadable = `${name} is not valid JSON.`): unknown {
  let content: unknown;
  try {
    content = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    refuse(unreadable);
  }
  return checkNesting(content, name);
}
