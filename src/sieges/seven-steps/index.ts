import { z } from "zod";
import { sure } from "../../base/rule-error.ts";
import { capitalised, counted } from "../../base/words.ts";
import { points } from "../../fight/troops.ts";
import type { Lines, Question, Role } from "../../siege/siege.ts";
import { daysToWeek, type Scene, stagedSiege, WEEK } from "../../siege/staged.ts";
import { type StepsBook, stepsPages } from "./book.ts";
import { argue, argumentRule, RATINGS, rateByStrength, STEPS, sevenStepsRule, weekOfFall } from "./rules.ts";

const progressSchema = z.object({
  gained: z.int().min(0).max(STEPS.length),
  /** Arguments made so far this week, the besiegers' first. */
  made: z.int().min(0),
});
type Progress = z.infer<typeof progressSchema>;

/** For a player who has no words of his own: one for each step, to gain it and to undo it. */
const STOCK: Readonly<Record<Role, readonly string[]>> = {
  besieger: [
    "Our horse holds every road, so nothing gets in.",
    "We dig by night, out of musket shot.",
    "The country people have carted up our guns and gabions.",
    "The saps go forward under cover of the first battery.",
    "Our gunners have beaten down the fire on this front.",
    "At this range every shot tells on the same few stones.",
    "The breach is practicable, and the garrison knows it.",
  ],
  garrison: [
    "We know paths that their pickets do not.",
    "A night sally fills in their trench.",
    "Our guns stand higher, and dismount theirs.",
    "A countermine brings down the head of the sap.",
    "A party of volunteers spikes the battery.",
    "The townsfolk have built a new wall behind the breach.",
  ],
};

const RATED: Readonly<Record<number, string>> = RATINGS;

function needOf(role: Role, { besieger, garrison }: Lines, book: StepsBook): number {
  const [outside, inside] = [points(besieger.troops), points(garrison.troops)];
  return role === "besieger"
    ? rateByStrength(outside, inside, book)
    : rateByStrength(inside * book.steps.walls, outside, book);
}

const stepAtIssue = (role: Role, gained: number): number => gained - Number(role === "garrison");

function nextArgument({ progress: { gained, made }, lines, book }: Scene<Progress, StepsBook>): Question | null {
  const { attackers, defenders } = book.steps;
  const role = made < attackers ? "besieger" : "garrison";
  if (made >= attackers + defenders || stepAtIssue(role, gained) < 0) return null;
  const step = STEPS[stepAtIssue(role, gained)];
  const turn = role === "besieger" ? `${made + 1} of ${attackers}` : `${made - attackers + 1} of ${defenders}`;
  const need = needOf(role, lines, book);
  return {
    id: "argument",
    role,
    written: true,
    text: `Argument ${turn} this week: how will you ${role === "besieger" ? "gain" : "undo"} ${step}?`,
    options: [
      {
        id: "argue",
        label: "Make the usual case",
        note: `“${STOCK[role][stepAtIssue(role, gained)]}” It needs ${need}+.`,
      },
    ],
  };
}

function rating(role: Role, words: string, need: number): Question {
  return {
    id: "rating",
    role,
    text: `For the umpire to rate: “${words}”`,
    options: [
      { id: "by-strength", label: "No umpire: rate it by strength", note: `It needs ${need}+.` },
      ...Object.entries(RATINGS).map(([id, name]) => ({
        id,
        label: capitalised(name),
        note: `Needs ${id}+.`,
        umpire: true,
      })),
    ],
  };
}

function settle(scene: Scene<Progress, StepsBook>, role: Role, need: number): void {
  const { siege, progress, dice, say, fall } = scene;
  const before = progress.gained;
  const step = STEPS[stepAtIssue(role, before)];
  progress.gained = argue(before, role === "garrison", 1, need, dice(role));
  progress.made += 1;
  siege.breached = progress.gained > STEPS.indexOf("the breach");
  const effect = progress.gained === before ? "fails" : `${role === "besieger" ? "gains" : "undoes"} ${step}`;
  say("argument", `The argument is rated ${RATED[need]}, and ${effect}.`);
  if (progress.gained === STEPS.length) fall("starved", "seven-steps", "without a fight");
  else siege.question = nextArgument(scene);
}

const system = stagedSiege<Progress, StepsBook>({
  id: "seven-steps",
  title: "Seven steps",
  rolls: ["works.argument"],
  progressSchema,
  stages: STEPS,
  stage: ({ progress }) => progress.gained,
  firingFrom: 3,
  open: (_lines, _book, breached) => ({
    question: null,
    progress: { gained: breached ? STEPS.length - 1 : 0, made: 0 },
  }),
  day(scene) {
    const { siege, progress, book, lift } = scene;
    if (siege.day % WEEK !== 0) return;
    progress.made = 0;
    const { patience } = book.steps;
    if (siege.day > patience * WEEK) lift("by-strength", `It has lasted ${counted(patience, "week")}.`);
    else siege.question = nextArgument(scene);
  },
  answer(scene, { role }, option, words) {
    const { siege, progress, lines, book, say } = scene;
    const need = needOf(role, lines, book);
    if (option !== "argue") return settle(scene, role, option === "by-strength" ? need : Number(option));
    const spoken = words || sure(STOCK[role][stepAtIssue(role, progress.gained)]);
    say("argument", `${lines[role].name} argues: “${spoken}”`, words ? {} : { weight: "minor" });
    if (words) siege.question = rating(role, words, need);
    else settle(scene, role, need);
  },
  setBack(scene) {
    const { siege, progress } = scene;
    const step = STEPS[progress.gained - 1];
    progress.gained = Math.max(0, progress.gained - 1);
    siege.breached = progress.gained > STEPS.indexOf("the breach");
    siege.question &&= nextArgument(scene);
    return step ? `undoes ${step}` : "finds no works to wreck";
  },
  forecast(siege, lines, days, dice, book) {
    const { attackers, defenders, patience } = book.steps;
    const [attackNeed, defenceNeed] = [needOf("besieger", lines, book), needOf("garrison", lines, book)];
    const { made, gained } = siege.progress;
    const rest = {
      attackers: Math.max(0, attackers - made),
      defenders: Math.min(defenders, attackers + defenders - made),
    };
    let steps = siege.question ? argue(gained, false, rest.attackers, attackNeed, dice) : gained;
    if (steps === STEPS.length) return 0;
    if (siege.question) steps = argue(steps, true, rest.defenders, defenceNeed, dice);
    const weeks = Math.min(Math.ceil(days / WEEK), patience - Math.floor(siege.day / WEEK));
    const week = weekOfFall(steps, { attackers, defenders, attackNeed, defenceNeed }, weeks, dice);
    return week === null ? null : daysToWeek(siege, week);
  },
  gauges: ({ progress }) => [{ label: "Steps gained", value: progress.gained, outOf: STEPS.length }],
});

export const stepsSiege = { ...system, pages: { steps: stepsPages }, rules: [sevenStepsRule, argumentRule] };
