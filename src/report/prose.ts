import { listed } from "../base/words.ts";
import { type Sentence, said } from "./report.ts";
import type { Line } from "./walk.ts";

// The log speaks in the present, and a dispatch in the past.

const IRREGULAR = `is:was are:were has:had have:had does:did goes:went go:went can:could cannot:could_not will:would may:might
  must:had_to lays:laid lay:laid falls:fell fall:fell takes:took take:took gives:gave give:gave comes:came come:came
  meets:met gets:got finds:found puts:put holds:held hold:held beats:beat rises:rose shuts:shut stands:stood stand:stood
  breaks:broke break:broke run:ran runs:ran costs:cost loses:lost lose:lost leaves:left leave:left brings:brought makes:made
  make:made blows:blew throws:threw sends:sent keeps:kept wins:won win:won tries:tried carries:carried undoes:undid
  sallies:sallied rallies:rallied slips:slipped draws:drew begins:began sets:set flies:flew bursts:burst burns:burned
  strikes:struck sees:saw says:said thinks:thought grows:grew spreads:spread lies:lay catches:caught catch:caught
  fights:fought fight:fought drives:drove drive:drove shoots:shot eats:ate cuts:cut stops:stopped hears:heard`;
const REGULAR = `refuses asks agrees opens open reaches musters lands attacks marches arrives surrenders belongs climbs climb
  fails gains turns scatter pour pours crews explodes collapses destroys rushes rush answers offers accepts sails joins
  demolishes slights abandons withers starves ends enters declares returns recalls lifts remains prevails charges fires reply
  assaults close closes count follows`;

const PAST: ReadonlyMap<string, string> = new Map([
  ...IRREGULAR.split(/\s+/).map((pair) => pair.replace("_", " ").split(":") as [string, string]),
  ...REGULAR.split(/\s+/).map((verb): [string, string] => [
    verb,
    `${verb.replace(/(?<=ch|sh)es$|e?s$|e$/, "").replace(/ly$/, "li")}ed`,
  ]),
]);
/** After one of these a word is a noun, an adjective or an infinitive. */
const NO_VERB = /^(to|will|may|can|cannot|must|not|a|an|the|its|their|his|no|of|and\/or|is|are|lies|stands|\d+|.*'s)$/;

export function past(text: string): string {
  return text.replace(/(?<=((?:no\. )?\S+) )[a-z]+\b(?!-)/g, (word, before: string) =>
    // A regiment such as Barrell's is the subject, but "the King's marches" is not a verb.
    NO_VERB.test(before) && !/^(are|have|take|break|lay|fall|stand|give)$/.test(before.endsWith("'s") ? word : "")
      ? word
      : (PAST.get(word) ?? word),
  );
}

/** A line as a dispatch would have it, without the figures that only the rules care for. */
export function retold(line: Line): Sentence {
  const words = line.text
    .replace(/, by \d+ hits? to \d+| \([+−]\d+\)/g, "")
    .replace(/ The batteries will be ready.*|^(Word spreads.*|.* is (won|lost again)): /, "")
    .replace(/\b(\d+) (light |heavy )?piece/g, "$1 $2gun")
    .replace(/, with safe passage.*|( with safe passage),? .*/, "$1.");
  return said(past(words), [line]);
}

/** "the Camerons", but "Barrell's" and "Clan Chattan". */
export function the(name: string): string {
  const [first = ""] = name.split(/ (?:&|and) /);
  const isBare = /^the /i.test(name) || (/'s?( |$)/.test(first) && !/^(Duke|Earl|King|Queen)\b/.test(first));
  const isBody =
    /^\S+s( of|$)|(s|Brigade|Regiment|Militia|militia|battery|gun|mortar|Horse|Foot|foot|Watch|men|company|pounder|'s)$/;
  return !isBare && isBody.test(first)
    ? `the ${name.replace(/^(Left|Right|Centre|North|South|East|West|First|Second|Third|Fourth|Fifth|Battery|Tower|Citadel)(?= [a-z])/, (word) => word.toLowerCase())}`
    : name;
}

const MOST_NAMED = 3;

export function namesOf(units: readonly { readonly name: string }[]): string {
  const names = [...new Set(units.map(({ name }) => the(name.replace(/ & others$/, ""))))];
  return listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), "others"] : names);
}

export function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** Sentences that run on with the same subject are made one. */
export function flowing(sentences: readonly Sentence[], names: readonly string[]): Sentence[] {
  const name = `(?:${
    names
      .toSorted((a, b) => b.length - a.length)
      .map((each) => each.replace(/[^\w ]/g, "\\$&"))
      .join("|") || "$^"
  })`;
  const subject = new RegExp(`^${name}(?:(?:, | and )${name})*(?= (?!and )[a-z])`, "i");
  const object = new RegExp(` (${name})(?=( from the field)?\\.$)`, "i");
  const flowed: Sentence[] = [];
  for (const sentence of sentences) {
    const last = flowed.at(-1);
    const [who] = subject.exec(sentence.text) ?? [];
    const rest = sentence.text.slice(who?.length);
    if (
      !last ||
      !who ||
      who !== subject.exec(last.text)?.[0] ||
      /, (and|but) |\. /.test(last.text.slice(who.length) + rest)
    ) {
      flowed.push(sentence);
      continue;
    }
    const whom = object.exec(rest)?.[1];
    const pronoun = /(gun|mortar|battery)$/.test(whom ?? "") || rest.includes(" into ") ? " it" : " them";
    const tail =
      whom && whom === object.exec(last.text)?.[1] && !/ (deep|tore) /.test(rest)
        ? rest.replace(object, pronoun)
        : rest;
    flowed[flowed.length - 1] = {
      text: `${last.text.slice(0, -1)}, and${tail}`,
      from: [...last.from, ...sentence.from],
    };
  }
  return flowed;
}

/** Puts some words before the first of these. */
export function opened(words: string, sentences: readonly Sentence[]): Sentence[] {
  const inside = (text: string): string =>
    text.replace(/^(The|An?|With|Word|Ground|Food|No|News|Panic|That|Half)\b/, (word) => word.toLowerCase());
  return sentences.map((sentence, at) =>
    at > 0 ? sentence : { ...sentence, text: `${words} ${inside(sentence.text)}` },
  );
}
