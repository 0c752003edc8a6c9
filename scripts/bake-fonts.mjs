// Writes src/web/fonts: each face cut down to the characters of plain English, and the style sheet that names them.
// A browser fetches the whole face only for an accented name, and takes other alphabets from the system's own type.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const FACES = [
  ["EB Garamond", 400, "normal"],
  ["EB Garamond", 400, "italic"],
  ["EB Garamond", 600, "normal"],
  ["IM Fell English", 400, "normal"],
  ["IM Fell English", 400, "italic"],
  ["IM Fell English SC", 400, "normal"],
];
const PLAIN = "U+20-7E, U+A0, U+B7, U+D7, U+2013-2014, U+2018-201D, U+2026, U+2033, U+2212";
const ACCENTED = "U+A1-B6, U+B8-D6, U+D8-2FF, U+2020-2022, U+2039-203A, U+20AC";

const characters = PLAIN.split(", ").flatMap((range) => {
  const [first, last = first] = range
    .slice(2)
    .split("-")
    .map((code) => Number.parseInt(code, 16));
  return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
});

let css = "/* Written by scripts/bake-fonts.mjs. */\n";
for (const [family, weight, style] of FACES) {
  const name = family.toLowerCase().replaceAll(" ", "-");
  const whole = `@fontsource/${name}/files/${name}-latin-${weight}-${style}.woff2`;
  const cut = `${name}-${weight}-${style}.woff2`;
  const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "liga", "lnum", "tnum"] };
  writeFileSync(
    `src/web/fonts/${cut}`,
    await subsetFont(readFileSync(`node_modules/${whole}`), characters.join(""), options),
  );
  for (const [file, range] of [
    [`./${cut}`, PLAIN],
    [whole, ACCENTED],
  ])
    css += `@font-face {
  font-family: "${family}";
  font-style: ${style};
  font-weight: ${weight};
  font-display: swap;
  src: url("${file}");
  unicode-range: ${range};
}\n`;
}
writeFileSync("src/web/fonts/fonts.css", css);
