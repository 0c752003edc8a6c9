import { dayAndMonth } from "../base/calendar.ts";
import { copy } from "../base/json.ts";
import { tag } from "../base/markup.ts";
import { clamp, range } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { capitalised, counted, listed, spelledOut } from "../base/words.ts";
import { gameOf } from "../catalogue/saves.ts";
import { bannerOf } from "../engine/banners.ts";
import type { Save } from "../engine/save.ts";
import { UMPIRE } from "../engine/scenario.ts";
import { type Party, pieces, points } from "../fight/troops.ts";
import type { SiegeTypes, SiegeView } from "../siege/alone.ts";
import { CENTRE, engrave, TRENCHES } from "../siege/engraving.ts";
import { hasFallen } from "../siege/siege.ts";
import { siegeSystemNamed, type WorksBooks } from "../sieges/index.ts";
import {
  arrow,
  EARTH,
  FIRE,
  faint,
  GREEN,
  INK,
  lettered,
  PAPER,
  path,
  plate,
  SEA,
  smoke,
  swords,
  through,
  tree,
  WIDTH,
} from "./burin.ts";
import { flowing, opened, retold } from "./prose.ts";
import { ALWAYS, type Passage, type Sentence, type Story, said, type Table } from "./report.ts";
import { type Line, walk } from "./walk.ts";

type Siege = Save<SiegeTypes<unknown, WorksBooks>>;

interface Day {
  readonly when: string;
  readonly view: SiegeView;
  readonly lines: Line[];
}

const [PLAN_WIDTH, PLAN_HEIGHT] = [900, 400];
const HORIZON_DAYS = 28;
const BOOKKEEPING = /^fight\.(losses|on-screen)$/;
const ROUTINE = /gets away\.$|another day's|holds out\.$|are finished, and a drummer/;

function planOf({ scenario, books }: Siege, { view: { siege, lines }, lines: told }: Day, holder: Party): string {
  const { place, kind } = scenario;
  const { dug, firing } = siegeSystemNamed(siege.system).works(siege, lines, books);
  const { walls, towers, houses, hachures, trees, breach } = engrave(place, kind);
  const flag = ([x, y]: readonly number[], { side }: Party): string =>
    path(`M${x} ${y}v-44h30l-6 10l6 10h-30`, { fill: bannerOf(side, scenario).colour, "stroke-width": 1.5 });
  const count = Math.min(6, pieces(lines.besieger.troops));
  const guns = range(count).map((at) => {
    const y = 215 + (at - (count - 1) / 2) * 36;
    const [x, south] = dug >= 1 ? [358 + ((y - 215) / 21) ** 2, y] : [146, 262 + at * 16];
    const shot = firing || told.some(({ rule }) => /batter|breach/.test(rule ?? ""));
    const fire =
      shot && dug >= 1
        ? path(through([[x, y], breach]), { stroke: FIRE, "stroke-dasharray": "1.5 4" }) + smoke([x + 24, y])
        : "";
    return (
      path(`M${x - 12} ${south}h24m-19 -6h10m-10 12h10m-5 -12v12`, { "stroke-width": 3, "stroke-linecap": "round" }) +
      fire
    );
  });
  const fought = told.some(({ rule }) => rule === "fight.quick" || rule === "fight.table");
  const isAssault = told.some(({ text, rule }) => rule !== "works.argument" && /assault|storm/.test(text));
  const colour = bannerOf(lines.besieger.side, scenario).colour;
  const drawing = [
    path("M-10 392C140 330 260 420 470 392S760 350 910 398", { stroke: SEA, "stroke-width": 24 }),
    path(hachures, { "stroke-width": 0.6, ...faint(0.7) }),
    path(trees.map(tree).join(""), { fill: GREEN, "stroke-width": 0.7 }),
    kind === "castle" ? "" : path(walls, { stroke: SEA, "stroke-width": 30, "stroke-linejoin": "round" }),
    path(walls, { fill: "#efe2c0", "stroke-width": 9 }) + path(walls, { stroke: "#d6cdb8", "stroke-width": 6 }),
    ...towers.map(([cx, cy]) => tag("circle", { cx, cy, r: 9, fill: "#d6cdb8", stroke: INK, "stroke-width": 1.5 })),
    ...houses.map(({ at, width, turn }) =>
      tag("rect", {
        x: -width / 2,
        y: -5.5,
        width,
        height: 11,
        fill: "#c5907c",
        stroke: INK,
        "stroke-width": 0.6,
        transform: `translate(${at}) rotate(${turn})`,
      }),
    ),
    siege.breached
      ? path("M-22 -14l16 -6 18 3 4 16 -3 17 -19 4 -17 -7z", {
          fill: PAPER,
          "stroke-dasharray": "1 4",
          "stroke-width": 4,
          "stroke-linecap": "round",
          transform: `translate(${breach})`,
        })
      : "",
    ...TRENCHES.flatMap(({ to, path: d }) =>
      dug >= to ? path(d, { stroke: EARTH, "stroke-width": 8 }) + path(d, { "stroke-width": 1.5 }) : [],
    ),
    path(
      range(12)
        .map((at) => `M${34 + (at % 3) * 30} ${(at < 6 ? 168 : 226) + Math.floor(at / 3) * 28}l11 -17 11 17zm11 0v-17`)
        .join(""),
      { fill: "#fff" },
    ),
    ...guns,
    isAssault
      ? arrow(
          [
            [400, 215],
            [breach[0] - 24, breach[1]],
          ],
          colour,
          6,
        )
      : "",
    fought ? swords(isAssault ? breach : [260, 215], 1.5) : "",
    flag([138, 196], lines.besieger) + flag(CENTRE, holder),
    lettered([30, 46], "A Plan of the Attack upon", {
      "text-anchor": "start",
      "font-style": "italic",
      "font-size": 19,
    }),
    lettered([30, 76], place, { "text-anchor": "start", "font-size": 30 }),
  ];
  const scale = WIDTH / PLAN_WIDTH;
  return plate(PLAN_HEIGHT * scale, tag("g", { transform: `scale(${scale})` }, drawing.join("")));
}

export function partyInWords({ troops }: Party): string {
  const guns = pieces(troops);
  return listed([counted(troops.units.length, "regiment"), ...(guns > 0 ? [counted(guns, "gun")] : [])]);
}

function billOf(before: Party, after: Party, fate: string | null): Table {
  return {
    title: `${capitalised(before.name)}: ${counted(points(before.troops), "point")} at the start, ${fate ?? `${points(after.troops)} at the end`}`,
    rows: [
      ["Unit", "Kind", "Fate"],
      ...before.troops.commanders.map(({ name }) => [capitalised(name), "Commander", ""]),
      ...before.troops.units.map(({ id, name, size, arm, grade }) => {
        const left = after.troops.units.find((unit) => unit.id === id);
        const state = left ? (left.size === size ? "Whole" : "Reduced") : "Lost";
        return [
          name,
          capitalised(`${size === "S" ? "small, " : ""}${grade} ${spelledOut(arm)}`),
          left && fate ? capitalised(fate) : state,
        ];
      }),
    ],
  };
}

/** What a siege's lines come to, in a campaign or alone. A thing that happens day after day is told once. */
export function siegeInWords(lines: readonly Line[], subjects: readonly string[]): Sentence[] {
  const told = lines.filter(
    ({ weight, rule, text }) => weight !== "minor" && !BOOKKEEPING.test(rule ?? "") && !ROUTINE.test(text),
  );
  const once = told.filter((line, at) => told.findIndex(({ text }) => text === line.text) === at);
  // Of an argued siege's arguments, only the last to gain ground that day.
  const argued = once.findLast(({ rule, text }) => rule === "works.argument" && / gains /.test(text));
  const sentences = once.flatMap((line) => {
    if (line.rule !== "works.argument") return retold(line);
    return line === argued ? said(`the besiegers gained ${line.text.replace(/.* gains /, "")}`, [line]) : [];
  });
  return flowing(sentences, subjects);
}

const HEADINGS: readonly (readonly [RegExp, string])[] = [
  [/chamade|marches out/, "The chamade"],
  [/assault|storm/, "The assault"],
  [/relie(f|ve)/, "The relief"],
  [/sall(y|ies)/, "The sally"],
  [/breach opens/, "The breach"],
  [/batteries open|bombard/, "The batteries open"],
  [/Ground is broken/, "The trenches"],
];

export function siegeStory(save: Siege): Story {
  const { scenario, books } = save;
  const game = gameOf(save);
  const days: Day[] = [];
  for (const { state, lines } of walk(save)) {
    const view = copy(game.view(state, UMPIRE, save)) as SiegeView;
    const when = dayAndMonth(view.summoned + view.siege.day);
    const earlier = days.length > 1 && days.at(-1)?.when === when ? sure(days.pop()).lines : [];
    days.push({ when, view, lines: [...earlier, ...lines] });
  }
  const [first, last] = [sure(days[0]), sure(days.at(-1))];
  const { besieger, garrison } = first.view.lines;
  const { ending } = last.view.siege;
  const under = ({
    name: party,
    troops: {
      commanders: [chief],
    },
  }: Party): string => (chief && !party.includes(chief.name.split(" ").at(-1) ?? "") ? `, under ${chief.name},` : "");
  const forces = [
    said(`${besieger.name}${under(besieger)} came before ${scenario.place} with ${partyInWords(besieger)}.`),
    said(`${garrison.name}${under(garrison)} held the place with ${partyInWords(garrison)}.`),
  ];
  const told = new Set<string>();
  const passages = days.map((day, at): Passage => {
    const sentences =
      day === first
        ? forces
        : siegeInWords(
            day.lines.filter(({ text, weight }) => weight === "major" || !told.has(text)),
            [besieger.name, garrison.name, scenario.place],
          );
    for (const { text } of day.lines) told.add(text);
    const taken = day === last && hasFallen(ending);
    const heading = HEADINGS.find(([words]) =>
      day.lines.some(({ text, rule }) => rule !== "works.argument" && words.test(text)),
    )?.[1];
    return {
      ...{ id: `day-${at}`, when: day.when, sentences, brief: opened(`On ${day.when}`, sentences) },
      heading:
        day === first ? "The investment" : (heading ?? (day === last ? "The end of the siege" : "In the trenches")),
      weight:
        day === first || day === last
          ? ALWAYS
          : 5 * day.lines.filter(({ weight }) => weight === "major").length + (heading ? 2 : 0),
      plate: {
        caption: `The works before ${scenario.place} on ${day.when}.`,
        draw: async () => planOf(save, day, taken ? besieger : garrison),
      },
    };
  });
  const chanceOn = ({ view: { siege, lines } }: Day): number => {
    if (siege.ending) return 100 * Number(hasFallen(siege.ending));
    const chances = siegeSystemNamed(siege.system).chances(siege, lines, books);
    return 100 * (chances[clamp(HORIZON_DAYS, 0, chances.length - 1)] ?? 0);
  };
  // The exact odds take a while, so a long siege is sampled.
  const sampled = days.filter((day, at) => day === last || at % Math.ceil(days.length / 14) === 0);
  const fates: Record<string, string> = {
    terms: "marched out",
    starved: "taken",
    stormed: "taken",
    evacuated: "got away",
  };
  return {
    passages,
    swing: {
      caption: `The chance that ${scenario.place} would fall within four weeks, if nobody interfered.`,
      stops: sampled.map(({ when }) => when.replace(/( \w\w\w)\w*/, "$1")),
      lines: [{ name: "It falls", colour: bannerOf(besieger.side, scenario).colour, values: sampled.map(chanceOn) }],
      most: 100,
      unit: "%",
    },
    bill: [
      billOf(besieger, last.view.lines.besieger, null),
      billOf(garrison, last.view.lines.garrison, fates[ending?.kind ?? ""] ?? null),
    ],
  };
}
