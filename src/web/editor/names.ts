import { nameSchema, type Scenario, slug } from "../../engine/scenario.ts";

export function idFrom(title: string): string {
  const words = title
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "")
    .match(/[a-z0-9]+/g);
  return slug.catch("my-scenario").parse(words?.join("-").slice(0, 60));
}

/** The id names the saved file, so it follows the title. */
export function withTitle<S extends Scenario>(scenario: S, title: string): S {
  return { ...scenario, title, id: idFrom(title) };
}

/** `name`, or the first of `name 2`, `name 3`… that is not taken. */
export function unused(name: string, taken: readonly (string | undefined)[], joint = " "): string {
  const stem = name.replace(/[ -]\d{1,2}$/, "").slice(0, (nameSchema.maxLength ?? 0) - 4);
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = `${stem}${joint}${count}`;
  return free;
}
