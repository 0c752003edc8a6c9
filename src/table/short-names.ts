// A name that must be cut keeps the word that tells its unit from the others.

const ABBREVIATIONS: Readonly<Record<string, string>> = {
  ...{ first: "1st", second: "2nd", third: "3rd", fourth: "4th", fifth: "5th", sixth: "6th" },
  ...{ battery: "bty", battalion: "bn", company: "coy", brigade: "Bde", regiment: "Regt", dragoons: "Dns" },
  ...{
    guards: "Gds",
    grenadiers: "Grens",
    militia: "Mil.",
    volunteers: "Vols",
    highlanders: "Hldrs",
    fusiliers: "Fus.",
  },
  ...{ left: "L.", right: "R.", centre: "C.", north: "N.", south: "S.", east: "E.", west: "W." },
};
const TITLES =
  /^(the|lord|sir|duke|earl|count|marshal|general|colonel|brigadier|major|captain|lieutenant|prince|of|de|clan|royal)$/i;
const isPlain = (word: string): boolean => TITLES.test(word) || Object.hasOwn(ABBREVIATIONS, word.toLowerCase());

function* formsOf(name: string): Generator<string> {
  yield name;
  const all = (name.split(/ (?:&|and) /)[0] ?? name).split(" ");
  const words = all.slice(
    Math.max(
      0,
      all.findIndex((word) => !TITLES.test(word)),
    ),
  );
  yield words.join(" ");
  const owner = words.findIndex((word) => /'s?$/.test(word));
  const named = words.slice(Math.max(0, owner));
  const brief = named.map((word) => (isPlain(word) && ABBREVIATIONS[word.toLowerCase()]) || word);
  yield brief.join(" ");
  // "2nd company" tells more than "Guise's", where Guise has three.
  if (owner >= 0 && brief.some((word) => /^\d/.test(word))) yield brief.slice(1).join(" ");
  const [first = name] = named;
  // A man goes by his last name, and so does a unit whose first word is too short to stand alone.
  const isMan = all[0] !== words[0] && !/^(the|clan|royal)$/i.test(all[0] ?? "");
  const telling = isMan && owner < 0 ? (named.at(-1) ?? first) : first;
  if (!isPlain(telling) && (telling.length > 4 || named.length === 1)) {
    yield telling;
    yield telling.replace(/'s?$/, "");
  } else yield brief.join(" ").replace(/^([a-z])\w{2,} /i, "$1. ");
  if (/^\d/.test(brief[0] ?? "")) yield brief[0] ?? "";
}

export function shortened(name: string, letters: number): string {
  const forms = [...formsOf(name)];
  return (
    forms.find((form) => form.length <= letters) ??
    `${forms
      .at(-1)
      ?.slice(0, letters - 1)
      .trim()}…`
  );
}
