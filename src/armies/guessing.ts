import { TROOPS, type Traits } from "../battles/cls/rules/troops.ts";
import type { TroopType } from "../fight/troop-types.ts";
import { TROOP_TYPES } from "../fight/troop-types.ts";
import { ARMY_SIDES, type ArmySide } from "./army.ts";
import { folded } from "./reading/words.ts";

// Few lists say what sort of troops each unit is, so it is guessed from the words of the period for the owner to correct.

type Clues<Answer> = readonly (readonly [RegExp, Answer])[];

const SIDES_NAMED: Clues<ArmySide> = [
  [/\bjacobites?\b/, "jacobite"],
  [/\b(?:government|govt|hanoverians?|british|redcoats)\b/, "government"],
];
const SIDES_HINTED: Clues<ArmySide> = [
  [
    /dragoon|militia|grenadier|volunteer|fusilier|\d(?:st|nd|rd|th) foot|hawley|cumberland|\bcope|\bwade|huske|loudo|argyll|wolfe|barrell/,
    "government",
  ],
  [
    /\bma?c\w|\bclan|cameron|fraser|stewart|gordon|ogilvy|atholl|ecossais|picquet|hussar|life ?guard|prince|french/,
    "jacobite",
  ],
];
const ARMS: Clues<Traits["arm"]> = [
  [
    /\b(?:guns?|gunners|artillery|batter(?:y|ies)|mortars?|coehorns?|cannons?|howitzers?|\d*pounders?|\d*pdrs?)\b/,
    "guns",
  ],
  [/\b(?:dismounted|foot|infantry)\b/, "foot"],
  [/\b(?:horse|dragoons?|hussars?|cavalry|life ?guards?|squadrons?)\b/, "horse"],
  [/\b(?:clans?|line|battalions?|militia|highlanders)\b/, "foot"],
];
const TYPES: Readonly<Record<ArmySide, Record<Traits["arm"], readonly [TroopType, Clues<TroopType>]>>> = {
  jacobite: {
    guns: ["highland-artillery", [[/french/, "french-artillery"]]],
    horse: [
      "jacobite-horse",
      [
        [/life ?guard/, "lifeguard"],
        [/hussar|light/, "hussars"],
      ],
    ],
    foot: [
      "highlanders",
      [
        [/dismounted/, "dismounted"],
        [/manchester/, "manchester"],
        [/pioneer|engineer/, "pioneers"],
        [/pic?quet|irish/, "irish-picquets"],
        [/ecossais|royal scots/, "royal-ecossais"],
        [/atholl/, "atholl"],
      ],
    ],
  },
  government: {
    guns: ["government-artillery", []],
    horse: ["dragoons", [[/kingston|light|hussar/, "light-dragoons"]]],
    foot: [
      "line",
      [
        [/grenadier/, "grenadiers"],
        [/argyll|loudo|highland.*militia|independent compan/, "highland-militia"],
        [/highland|black watch|21st/, "government-highlanders"],
        [/militia|volunteer/, "militia"],
      ],
    ],
  },
};

/** The answer from the first of the texts that holds a clue. */
function answerIn<Answer>(texts: readonly string[], clues: Clues<Answer>): Answer | undefined {
  for (const text of texts.map(folded)) {
    const found = clues.find(([clue]) => clue.test(text));
    if (found) return found[1];
  }
  return undefined;
}

const ARMIES_NAMED: Clues<ArmySide> = [
  [/\b(?:rebels?|stuarts?)\b|\b(?:princes?|charles|charlies|pretenders|highland) (?:army|forces?|side)\b/, "jacobite"],
  [
    /^(?:the )?(?:gov|crown|loyalists?|whigs?)$|\b(?:royal|kings|crown|loyalist|cumberlands|copes|hawleys|wades) (?:army|forces?|side|troops)\b/,
    "government",
  ],
];

/** The side that a heading gives to all below it. In a column of sides, an initial will do. */
export function sideOfHeading(text: string, inColumn = false): ArmySide | undefined {
  const initial = inColumn && text ? ARMY_SIDES.find((side) => side.startsWith(folded(text) || "-")) : undefined;
  return sideNamedIn([text]) ?? answerIn([text], ARMIES_NAMED) ?? initial;
}

export function sideNamedIn(texts: readonly string[]): ArmySide | undefined {
  // "Jacobites against the Government" is a title, and names neither.
  const plain = texts.filter((text) => !SIDES_NAMED.every(([clue]) => clue.test(folded(text))));
  return answerIn(plain, SIDES_NAMED);
}

/** The side that most of a list's units sound as though they belong to. */
export function likelySide(units: readonly (readonly string[])[]): ArmySide {
  const votes = units.map((texts) => answerIn(texts, SIDES_HINTED));
  const count = (side: ArmySide): number => votes.filter((vote) => vote === side).length;
  return count("government") > count("jacobite") ? "government" : "jacobite";
}

const TYPES_NAMED = new Map(
  TROOP_TYPES.flatMap((type) => [[folded(type), type] as const, [folded(TROOPS[type].title), type] as const]),
);

export function typeNamed(text: string): TroopType | undefined {
  return TYPES_NAMED.get(folded(text));
}

/** `texts` are what is said of the unit, the most particular first: its type, its name, then its headings. */
export function likelyType(side: ArmySide, texts: readonly string[], arm = answerIn(texts, ARMS) ?? "foot"): TroopType {
  const [usual, clues] = TYPES[side][arm];
  return answerIn(texts, clues) ?? usual;
}
