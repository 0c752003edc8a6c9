import { posix } from "node:path";

const SOURCES = new Map(
  Object.entries(
    import.meta.glob(["/src/**/*.test*.ts", "/test/**/*.test*.ts"], { query: "?raw", import: "default", eager: true }),
  ).map(([path, text]) => [path.slice(1), text]),
);

/** It starts a game itself, or through a helper that it imports. */
function plays(path, seen = [path]) {
  const text = SOURCES.get(path) ?? "";
  if (/\b(startGame|sitting)\(/.test(text)) return true;
  return [...text.matchAll(/from "(\.[^"]+\.testing\.ts)"/g)]
    .map(([, helper]) => posix.join(posix.dirname(path), helper))
    .some((helper) => !seen.includes(helper) && plays(helper, [...seen, helper]));
}

/** The files that play a game, skip nothing, and have a test with `[id]` in its title. */
export function playedTestsOf(id) {
  const title = new RegExp(`(\\btest|\\))\\(\\s*["'\`][^\\n]*\\[${id.replaceAll(".", "\\.")}\\]`);
  return [...SOURCES]
    .filter(([path, text]) => title.test(text) && !/\.(skip|todo|fails)\b/.test(text) && plays(path))
    .map(([path]) => path);
}
