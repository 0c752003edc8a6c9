import { z } from "zod";
import { counted, grouped, percent } from "../../base/words.ts";
import { chanceOf } from "../../dice/odds.ts";
import { losePoints } from "../../fight/losses.ts";
import { type Commander, men, type Party, points } from "../../fight/troops.ts";
import type { Lines, Question, Siege } from "../../siege/siege.ts";
import { daysToWeek, type Scene, stagedSiege, WEEK } from "../../siege/staged.ts";
import { surrenderOnTerms } from "../../siege/terms.ts";
import { type NerveBook, nervePages } from "./book.ts";
import {
  type Assault,
  assaultCity,
  betrayalRule,
  cityAssaultRule,
  type Governor,
  isShaky,
  menToAssault,
  nerveRule,
  RUSES,
  type Ruse,
  rollBetrayal,
  scoutsReport,
  scoutsRule,
  suppliesRule,
  testNerve,
  weeksOfSupply,
} from "./rules.ts";

const progressSchema = z.object({
  invested: z.boolean(),
  reinforced: z.boolean(),
  reliefsDefeated: z.int().min(0),
  /** Weeks of food that sallies have brought in. */
  foraged: z.int().min(0).optional(),
  /** The garrison's secrets: its show, and its points when last counted, so that a reinforcement is noticed. */
  ruse: z.enum(RUSES).nullable(),
  mouths: z.int().nullable(),
  /** The besieger's secrets. */
  believed: z.int().nullable(),
  betrayed: z.boolean().nullable(),
});
type Progress = z.infer<typeof progressSchema>;

const SHOWS: Readonly<Record<Ruse, { label: string; note: string; doing: string }>> = {
  none: { label: "Drop the pretence", note: "Let the scouts see what is there.", doing: "makes no special show" },
  parade: { label: "Parade every man", note: "Secret. Look stronger, and put off an assault.", doing: "is parading" },
  "lie-low": { label: "Lie low", note: "Secret. Look weaker, and tempt a costly assault.", doing: "is lying low" },
};

const gradeOf = ({ troops }: Party): Commander["grade"] => troops.commanders[0]?.grade ?? "C";

function weeksOfStores({ reinforced, foraged = 0 }: Progress, book: NerveBook): number {
  return weeksOfSupply(reinforced, book) + foraged;
}

function governorOn(day: number, progress: Progress, lines: Lines, book: NerveBook): Governor {
  return {
    grade: gradeOf(lines.garrison),
    timid: lines.circumstances?.timid ?? false,
    reliefsDefeated: progress.reliefsDefeated,
    hungryWeeks: Math.max(0, Math.floor(day / WEEK) - weeksOfStores(progress, book) + 1),
  };
}

function council(ruse: Ruse | null, { place }: Lines): Question {
  const shows = RUSES.filter((other) => other !== ruse).map((id) => ({
    id,
    label: SHOWS[id].label,
    note: SHOWS[id].note,
  }));
  return {
    id: "council",
    role: "garrison",
    text: `The garrison of ${place} ${SHOWS[ruse ?? "none"].doing}. What are your orders for the week?`,
    options: [{ id: "hold", label: "Hold out", note: "The enemy's scouts then count you." }, ...shows],
  };
}

/** Whether the governor fights on. */
function nerveHolds(
  { siege, progress, lines, book, play, dice, say, fall }: Scene<Progress, NerveBook>,
  why: string,
): boolean {
  const governor = governorOn(siege.day, progress, lines, book);
  if (!isShaky(governor) && governor.hungryWeeks === 0) return true;
  const outcome = testNerve(governor, dice("garrison"), book);
  const name = lines.garrison.troops.commanders[0]?.name ?? "the governor";
  say("nerve", `${why}, ${outcome === "fights-on" ? `but ${name} fights on` : `and ${name} loses his nerve`}.`);
  if (outcome === "unconditional") fall("starved", "nerve", "by unconditional surrender");
  if (outcome === "safe-conduct") surrenderOnTerms(siege, 1, lines, play);
  if (siege.ending) siege.question = null;
  return outcome === "fights-on";
}

function plot({ progress, lines, book, dice, say }: Scene<Progress, NerveBook>): void {
  const { popularity = 0, loyalty = 0 } = lines.circumstances ?? {};
  const to = [lines.besieger.side];
  const outcome = rollBetrayal(popularity + loyalty, dice("besieger", to), book);
  if (outcome === "quiet") {
    say("betrayal", `No new offer comes from within ${lines.place}.`, { to });
    return;
  }
  progress.betrayed = outcome === "betrayed";
  if (progress.betrayed) say("betrayal", `A traitor offers to open a gate of ${lines.place}.`, { to, weight: "major" });
  else say("betrayal", `A plot to betray ${lines.place} is uncovered.`);
}

function assaultOn(garrison: number, { progress, lines, play }: Scene<Progress, NerveBook>): Assault {
  return {
    attacker: men(lines.besieger.troops, play.books.fight),
    garrison,
    attackerGrade: gradeOf(lines.besieger),
    defenderGrade: gradeOf(lines.garrison),
    betrayed: progress.betrayed ?? false,
  };
}

function scout(scene: Scene<Progress, NerveBook>): void {
  const { siege, progress, lines, book, play, dice, say } = scene;
  const garrison = men(lines.garrison.troops, play.books.fight);
  const believed = scoutsReport(garrison, progress.ruse ?? "none", dice(undefined, []), book);
  progress.believed = believed;
  say("scouts", `The scouts count ${grouped(believed)} men in ${lines.place}.`, { to: [lines.besieger.side] });
  const assault = assaultOn(believed, scene);
  const needed = menToAssault(believed, book);
  const strong = assault.attacker >= needed;
  const chance = chanceOf((each) => assaultCity(assault, each, book).taken);
  const note = `${percent(chance)} to take it. Your losses depend on who is really inside.`;
  siege.question = {
    id: "assault-or-blockade",
    role: "besieger",
    text: `You believe that ${grouped(believed)} men hold ${lines.place}, and you have ${grouped(assault.attacker)}. ${strong ? "Assault?" : `An assault needs ${grouped(needed)}.`}`,
    options: [
      { id: "wait", label: "Keep up the blockade", note: "Hunger or treachery may do the work." },
      ...(strong ? [{ id: "assault", label: "Assault", note, chance }] : []),
    ],
  };
}

function assault(scene: Scene<Progress, NerveBook>): void {
  const { progress, lines, book, play, dice, say, fall } = scene;
  const { besieger, garrison, place } = lines;
  const { fight } = play.books;
  const { taken, losses } = assaultCity(assaultOn(men(garrison.troops, fight), scene), dice("besieger"), book);
  const entry = progress.betrayed ? ", by a traitor's gate," : "";
  progress.betrayed = false;
  const end = taken ? "breaks in" : "is thrown back";
  say("city-assault", `${besieger.name} assaults ${place}${entry} and ${end}, losing ${grouped(losses)} men.`);
  // Somebody is always left to take possession.
  const most = points(besieger.troops) - Number(taken);
  losePoints(besieger.troops, Math.min(most, Math.round(losses / fight.menToAPoint.foot)));
  if (taken) fall("stormed", "city-assault", "by storm");
}

function week(scene: Scene<Progress, NerveBook>): void {
  const { siege, progress, lines, book, say } = scene;
  const mouths = points(lines.garrison.troops);
  if (mouths > (progress.mouths ?? mouths)) progress.reinforced = true;
  progress.mouths = mouths;
  const weeks = siege.day / WEEK;
  const food = weeksOfStores(progress, book) - weeks;
  if (food > 0) say("supplies", `${lines.place} has food for ${counted(food, "more week")}.`);
  else if (!nerveHolds(scene, `${lines.place} is starving`)) return;
  if (weeks % book.nerve.betrayalWeeks === 0) plot(scene);
  siege.question = council(progress.ruse, lines);
}

function weeksOfFood({ day, progress }: Siege<Progress>, book: NerveBook): number {
  return Math.max(0, weeksOfStores(progress, book) - Math.floor(day / WEEK));
}

const system = stagedSiege<Progress, NerveBook>({
  id: "nerve-and-betrayal",
  title: "Nerve and betrayal",
  rolls: ["works.nerve", "works.betrayal", "works.scouts", "works.city-assault"],
  progressSchema,
  asks: ["grades", "timid", "popularity", "loyalty", "reinforced"],
  counsel: ({ id, options }, level) =>
    id === "council" && level === "veteran" && options.some((option) => option.id === "parade")
      ? { option: "parade", why: "A garrison that looks larger is stormed less often." }
      : null,
  stages: ["investment", "blockade", "starvation"],
  stage: (siege, book) => (siege.progress.invested ? 1 + Number(weeksOfFood(siege, book) === 0) : 0),
  firingFrom: 3,
  lack: ({ besieger }) => (points(besieger.troops) > 0 ? null : "There are no troops to hold the lines."),
  // A governor who has stood his investment is not tried again, and the next assault waits for the week's council.
  open: (lines, _book, _breached, earlier) => ({
    question: earlier?.invested ? null : council("none", lines),
    progress: {
      ...{ invested: false, reliefsDefeated: 0, ruse: "none", believed: null, betrayed: false },
      ...earlier,
      reinforced: lines.circumstances?.reinforced ?? false,
      foraged: 0,
      mouths: points(lines.garrison.troops),
    },
  }),
  day(scene) {
    if (scene.siege.day % WEEK === 0) week(scene);
  },
  answer(scene, _question, option) {
    const { siege, progress, lines, say } = scene;
    const ruse = RUSES.find((each) => each === option);
    if (ruse) {
      progress.ruse = ruse;
      siege.question = council(ruse, lines);
      say("scouts", `The garrison of ${lines.place} ${SHOWS[ruse].doing}.`, { to: [lines.garrison.side] });
    } else if (option === "assault") assault(scene);
    else if (option === "hold") {
      const steady = progress.invested || nerveHolds(scene, `${lines.place} is invested`);
      progress.invested = true;
      if (steady) scout(scene);
    }
  },
  afterRelief(scene) {
    scene.progress.reliefsDefeated += 1;
    if (isShaky(governorOn(scene.siege.day, scene.progress, scene.lines, scene.book)))
      nerveHolds(scene, "The relief is beaten");
  },
  setBack({ progress }) {
    progress.foraged = (progress.foraged ?? 0) + 1;
    return "brings in a week's food";
  },
  forecast(siege, lines, days, dice, book) {
    const yields = (wait: number): boolean =>
      dice.cached(
        `nerve ${wait}`,
        (each) => testNerve(governorOn(siege.day + wait, siege.progress, lines, book), each, book) !== "fights-on",
      );
    if (!siege.progress.invested && yields(0)) return 0;
    for (let wait = daysToWeek(siege, Math.max(1, weeksOfFood(siege, book))); wait <= days; wait += WEEK)
      if (yields(wait)) return wait;
    return null;
  },
  gauges(siege, _lines, { works }) {
    const { reinforced, reliefsDefeated, believed, betrayed, ruse } = siege.progress;
    return [
      {
        label: `Weeks of food${reinforced ? ", for a reinforced garrison" : ""}`,
        value: weeksOfFood(siege, works),
        outOf: weeksOfStores(siege.progress, works),
      },
      { label: "Reliefs beaten", value: reliefsDefeated },
      ...(believed === null ? [] : [{ label: "Believed garrison", value: `${grouped(believed)} men` }]),
      ...(betrayed === null ? [] : [{ label: "A traitor inside", value: betrayed ? "yes" : "no" }]),
      ...(ruse === null ? [] : [{ label: "The garrison", value: SHOWS[ruse].doing }]),
    ];
  },
  secretAnswers: RUSES,
  believedMen: ({ progress }) => progress.believed,
  seenBy({ siege, lines }, role) {
    const { ruse, mouths, believed, betrayed, ...known } = siege.progress;
    const progress = {
      ...known,
      ...(role === "garrison" ? { ruse, mouths } : { ruse: null, mouths: null }),
      ...(role === "besieger" ? { believed, betrayed } : { believed: null, betrayed: null }),
    };
    const { postponed: _council, ...unasked } = siege;
    const asked = siege.question?.role;
    const options = [{ id: "wait", label: "Wait", note: "" }];
    const question =
      asked && asked !== role
        ? { id: "secret", role: asked, text: `The ${asked} is in council.`, options }
        : siege.question;
    const { commanders } = lines.garrison.troops;
    const troops = { units: [], light: 0, heavy: 0, commanders, owed: 0, spread: false };
    return {
      siege: { ...unasked, question, progress },
      lines: role === "garrison" ? lines : { ...lines, garrison: { ...lines.garrison, troops } },
    };
  },
});

export const nerveSiege = {
  ...system,
  pages: { nerve: nervePages },
  rules: [nerveRule, suppliesRule, betrayalRule, scoutsRule, cityAssaultRule],
};
