// Writes src/web/fonts: each face cut down to the characters of plain English, and the style sheet that names them.
// A browser fetches the whole face only for an accented name, and takes other alphabets from the system's own type.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const FACES = [
  ["EB Garamond", 400, "normal"],
  ["EB Garamond", 400, "italic"],
  ["EB Garamond", 600, "normal"],
  ["IM Fell English", 400, "normal"],
  ["IM Fell English SC", 400, "normal"],
];
const PLAIN = "U+20-7E, U+A0, U+B0, U+B7, U+BD, U+D7, U+2013-2014, U+2018-201D, U+2026, U+2033, U+2212";
const ACCENTED = "U+A1-AF, U+B1-B6, U+B8-BC, U+BE-D6, U+D8-2FF, U+2020-2022, U+2039-203A, U+20AC";

// IM Fell's rough outlines are heavy, and the first screen needs only its letters.
const LETTERS = "U+20, U+26-27, U+2C-2E, U+3A, U+41-5A, U+61-7A";
const FIGURES = "U+21-25, U+28-2B, U+2F, U+3B-40, U+A0, U+B7, U+2013-2014, U+2018-201D, U+2026, U+2033, U+2212";

function charactersIn(ranges) {
  const characters = ranges.split(", ").flatMap((range) => {
    const [first, last = first] = range
      .slice(2)
      .split("-")
      .map((code) => Number.parseInt(code, 16));
    return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
  });
  return characters.join("");
}

let css = "/* Written by scripts/bake-fonts.mjs. */\n";
for (const [family, weight, style] of FACES) {
  const name = family.toLowerCase().replaceAll(" ", "-");
  const whole = `@fontsource/${name}/files/${name}-latin-${weight}-${style}.woff2`;
  const cut = `./${name}-${weight}-${style}`;
  const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "liga", "lnum", "tnum"] };
  const digits = "U+30-39";
  const [letters, figures] = family.endsWith("SC")
    ? [LETTERS, `${FIGURES}, ${digits}`]
    : [`${LETTERS}, ${digits}`, FIGURES];
  const cuts = family.startsWith("IM Fell")
    ? [
        [`${cut}.woff2`, letters],
        [`${cut}-figures.woff2`, figures],
      ]
    : [[`${cut}.woff2`, PLAIN]];
  for (const [file, range] of cuts)
    writeFileSync(
      `src/web/fonts/${file}`,
      await subsetFont(readFileSync(`node_modules/${whole}`), charactersIn(range), options),
    );
  for (const [file, range] of [...cuts, [whole, ACCENTED]])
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
