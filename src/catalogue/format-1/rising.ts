import { isRecord } from "../../base/json.ts";
import type { Condition } from "../../campaign/war/vocabulary.ts";
import { type Fields, fieldsOf, recordsIn } from "./fields.ts";

// In format 1 every campaign was the rising of 1745, whose rules were code. Here they are written out as a scenario
// says them now. They use the book's numbers by their old names, so house rules change them as they always did.

const [J, G] = ["jacobite", "government"];
const SOUTH = "Southern England";
const SCOTLAND = ["Highlands", "Lowlands"];
const WITHDRAWALS = {
  Highlands: { [J]: "Lowlands", [G]: "Lowlands" },
  Lowlands: { [J]: "Highlands", [G]: "Northern England" },
  "Northern England": { [J]: "Lowlands", [G]: SOUTH },
  Midlands: { [J]: "Lowlands", [G]: SOUTH },
  Wales: { [J]: "Lowlands", [G]: SOUTH },
  [SOUTH]: { [J]: "Lowlands", [G]: "Midlands" },
};

const atLeast = (figure: string | number): Condition => ({ is: "track", track: "cause", atLeast: figure });
const not = (condition: Condition): Condition => ({ ...condition, not: true });
const shift = (by: string, why: string): object[] => [{ do: "shift", track: "cause", by, why }];

function regions(withdrawals: Fields): Fields {
  const described = Object.entries(WITHDRAWALS).map(([region, usual]) => {
    const where = SCOTLAND.includes(region) ? "scotland" : "south";
    const bySide = (value: (side: string) => unknown): Fields => ({ [J]: value(J), [G]: value(G) });
    const withdrawal = bySide((side) => fieldsOf(withdrawals[side])[region] ?? usual[side]);
    return [region, { withdrawal, news: bySide((side) => `news.${side}.${where}`) }];
  });
  return Object.fromEntries(described);
}

function recruiting(recruits: Fields): Fields {
  const levy = (side: string, region: string, more: Fields = {}): Fields => {
    const names = fieldsOf(recruits[side])[region];
    return { region, ...(region === "Highlands" && { arm: "highland" }), ...more, ...(names ? { names } : {}) };
  };
  const rolls = "recruits.homeRolls";
  return {
    [J]: {
      truce: true,
      modifiers: [{ by: 1, why: "the Cause stands high", when: [atLeast("recruits.highCause")] }],
      levies: [
        levy(J, "Highlands", { rolls, grade: "trained" }),
        levy(J, "Lowlands", { rolls }),
        ...["Northern England", "Midlands", "Wales", SOUTH].map((region) => levy(J, region, { ifPresent: true })),
      ],
    },
    [G]: { levies: ["Highlands", "Northern England", SOUTH].map((region) => levy(G, region)) },
  };
}

function france({ port, landings, beach, invasion }: Fields): Fields[] {
  const guarded: Condition = { is: "troops", side: G, atLeast: "france.guard", in: SOUTH, all: true };
  const bold = { is: "rolled", event: "france", atLeast: "france.invasion" };
  const events = [
    {
      id: "french-invasion",
      when: [{ is: "happened", event: "french-resolve", daysAgo: "france.crossingDays" }],
      effects: [{ do: "invade", side: J, place: beach, force: invasion }],
    },
    {
      id: "france",
      every: "month",
      fromMonth: "france.fromMonth",
      repeat: "always",
      roll: { label: "The mind of Versailles", dice: 2, track: "cause" },
    },
    {
      id: "french-resolve",
      when: [
        { is: "any", of: [guarded, bold] },
        { is: "any", of: [not(guarded), { ...bold, plus: "france.guarded" }] },
        { is: "troops", side: J, atLeast: "france.pointsInEngland", in: "England" },
      ],
      say: "France resolves to invade.",
      to: "umpire",
    },
    ...recordsIn(landings).map((force, at) => ({
      id: `french-landing-${at + 1}`,
      when: [
        { is: "rolled", event: "france", atLeast: "france.aid" },
        { is: "friendly", side: J, place: port },
        ...(at > 0 ? [{ is: "happened", event: `french-landing-${at}`, daysAgo: 1 }] : []),
      ],
      effects: [{ do: "arrive", side: J, place: port, bySea: true, force }],
    })),
  ];
  return events.map((event) => ({ ...event, clause: "france" }));
}

function fortunes(prince: string, capital: string, castles: readonly string[]): Fields[] {
  const there: Condition = { is: "present", commander: prince, in: SOUTH };
  const held: Condition = { is: "holds", side: J, place: capital };
  return [
    {
      id: "south-reached",
      when: [{ is: "troops", side: J, atLeast: "cause.southPoints", in: SOUTH }],
      effects: shift("cause.south", "A Jacobite army is in Southern England"),
    },
    { id: "prince-in-the-south", when: [{ is: "happened", event: "south-reached" }, there] },
    {
      id: "prince-turns-back",
      when: [{ is: "happened", event: "prince-in-the-south" }, not(there), not({ is: "taken", commander: prince })],
      effects: shift("-cause.south", `${prince} has turned his back on the south`),
    },
    {
      id: "capital-lost",
      repeat: "each-time",
      when: [not(held)],
      effects: shift("-cause.capital", `With ${capital} lost`),
    },
    {
      id: "capital-regained",
      repeat: "each-time",
      when: [held],
      effects: shift("cause.capital", `With ${capital} regained`),
    },
    {
      id: "waning",
      every: "month",
      fromMonth: "cause.wanesFromMonth",
      repeat: "always",
      when: [
        not({ is: "troops", side: J, atLeast: "cause.pointsInEngland", in: "England" }),
        {
          is: "any",
          of: [held, ...castles.map((place): Condition => ({ is: "holds", side: J, place, walls: true }))].map(not),
        },
      ],
      effects: shift("-cause.waning", "Another month has gone with little to show for it"),
    },
  ];
}

/** Where the holding of London stands among the aims. */
export const LONDON_AIM = 3;

function aims(prince: string, capital: string, london: string): Fields[] {
  const closing = "The campaign closes with the Cause at {cause}";
  const captive = prince.replace(/^./, (letter) => letter.toUpperCase());
  return [
    { winner: G, when: [{ is: "taken", commander: prince }], say: `${captive} is a prisoner, and the rising is over.` },
    { winner: G, when: [not(atLeast(1))], say: "The Cause is dead, and the clans go home." },
    {
      winner: J,
      when: [atLeast("cause.triumph")],
      say: "The Cause carries all before it: the country declares for King James.",
    },
    {
      winner: J,
      when: [
        { is: "holds", side: J, place: london },
        { is: "troops", side: J, atLeast: "cause.londonPoints", in: london },
      ],
      days: "cause.londonDays",
      say: `The Jacobites have held ${london} long enough, and the crown is theirs.`,
    },
    {
      winner: J,
      lastDay: true,
      when: [atLeast("cause.finalWin"), { is: "holds", side: J, place: capital }],
      say: `${closing} and the Jacobites masters of ${capital}.`,
    },
    {
      winner: "draw",
      lastDay: true,
      when: [atLeast("cause.finalDraw")],
      say: `${closing}: the rising is neither won nor put down.`,
    },
    { winner: G, lastDay: true, say: `${closing}, and the rising gutters out.` },
  ];
}

export function risingAsData(
  { france: help, recruits, landmarks, ...scenario }: Fields,
  map: readonly Fields[],
): Fields {
  const { prince: chief, loyal, notEngland, withdrawals, ...marks } = fieldsOf(landmarks);
  const [prince, capitals] = [String(chief), fieldsOf(marks.capitals)];
  const places = Array.isArray(scenario.places) ? scenario.places : map;
  const ownerOf = ({ name, region, fortress }: Fields): string =>
    SCOTLAND.includes(String(region)) && !fortress && !(Array.isArray(loyal) && loyal.includes(name)) ? J : G;
  const castles = recordsIn(places).flatMap(({ name, fortress }) => (fortress === "castle" ? String(name) : []));
  return {
    ...scenario,
    calendar: "old-style",
    places: places.map((place) => (isRecord(place) ? { ...place, owner: ownerOf(place) } : place)),
    landmarks: { ...marks, headquarters: { [J]: prince } },
    seasons: [{ name: "winter", months: [12, 1, 2], add: "weather.winter" }],
    regions: regions(fieldsOf(withdrawals)),
    areas: {
      Scotland: { regions: SCOTLAND },
      England: { regions: ["Northern England", "Midlands", SOUTH], except: notEngland ?? [] },
    },
    kinds: [
      { id: "highland", side: J, name: "clansmen" },
      { id: "foot", side: J, pace: "pace.jacobiteFoot" },
      { id: "foot", side: G, pace: "pace.governmentFoot" },
    ],
    shipping: { [G]: "shipping.points" },
    recruiting: recruiting(fieldsOf(recruits)),
    desertion: {
      hardships: [
        {
          why: "the long road from the glens",
          kind: "highland",
          in: "England",
          when: [not(atLeast("desertion.homesickBelow"))],
        },
        { why: "the Highlands", side: G, in: "Highlands" },
      ],
    },
    tracks: [
      {
        ...{ id: "cause", name: "the Cause", side: J, start: "cause.start", most: "cause.triumph" },
        ...{ fortress: "cause.fortress", prize: "cause.prize", battle: "cause.battle" },
        ...{ battlePoints: "cause.battlePoints", clause: "cause" },
      },
    ],
    events: [...france(fieldsOf(help)), ...fortunes(prince, String(capitals[J]), castles)],
    aims: aims(prince, String(capitals[J]), String(capitals[G])),
  };
}
