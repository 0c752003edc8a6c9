import { z } from "zod";
import { counted, signed } from "../../base/words.ts";
import { losePoints } from "../../fight/losses.ts";
import { type Party, points } from "../../fight/troops.ts";
import type { Lines, Question } from "../../siege/siege.ts";
import { daysToWeek, type Scene, stagedSiege, WEEK } from "../../siege/staged.ts";
import { type BoxesBook, boxesPages } from "./book.ts";
import { boxesRule, boxesStormRule, boxesWeekRule, type City, siegeWeek } from "./rules.ts";

const progressSchema = z.object({
  depot: z.boolean(),
  boxes: z.int().min(0),
  bonus: z.int(),
  militia: z.int().min(0),
  /** Figures that the garrison's regiments have lost, short of a whole point. */
  worn: z.int().min(0),
});
type Progress = z.infer<typeof progressSchema>;

const figuresOf = ({ troops }: Party, book: BoxesBook): number => points(troops) * book.boxes.figuresToAPoint;

function cityOf({ boxes, militia, worn }: Progress, { garrison }: Lines, book: BoxesBook): City {
  return { boxes, garrison: militia + Math.max(0, figuresOf(garrison, book) - worn) };
}

function stormOrSurrender({ place }: Lines): Question {
  return {
    id: "storm-or-surrender",
    role: "garrison",
    text: `${place} is breached. Surrender, or stand a storm?`,
    options: [
      { id: "stand", label: "Stand", note: "A storm kills the whole garrison, and as many of the enemy." },
      { id: "surrender", label: "Surrender", note: "The garrison become prisoners of war." },
    ],
  };
}

function stormOrWait({ progress, lines, book }: Scene<Progress, BoxesBook>): Question {
  const { garrison } = cityOf(progress, lines, book);
  const strong = figuresOf(lines.besieger, book) > garrison;
  const note = `It cannot fail, and costs ${counted(garrison, "figure")}. Later sieges this year roll at ${signed(book.boxes.stormBonus)}.`;
  return {
    id: "storm-or-wait",
    role: "besieger",
    text: `The ${counted(garrison, "figure")} in ${lines.place} will not yield. ${strong ? "Storm the breach?" : "You are too few to storm."}`,
    options: [
      { id: "wait", label: "Wait a week", note: "The garrison loses another D6 figures." },
      ...(strong ? [{ id: "storm", label: "Storm", note, chance: 1 }] : []),
    ],
  };
}

function week({ siege, progress, lines, book, dice, say, fall }: Scene<Progress, BoxesBook>): void {
  const before = cityOf(progress, lines, book);
  const after = siegeWeek(before, progress.bonus, dice("besieger"), book);
  const lost = before.garrison - after.garrison;
  const fromMilitia = Math.min(progress.militia, lost);
  const worn = progress.worn + lost - fromMilitia;
  const { figuresToAPoint } = book.boxes;
  Object.assign(progress, {
    boxes: after.boxes,
    militia: progress.militia - fromMilitia,
    worn: worn % figuresToAPoint,
  });
  losePoints(lines.garrison.troops, Math.floor(worn / figuresToAPoint));
  const walls = after.boxes < before.boxes ? "a box and " : "";
  say("boxes-week", `${lines.place} loses ${walls}${counted(lost, "figure")}.`);
  if (after.boxes === 0 && !siege.breached) {
    siege.breached = true;
    say("boxes", `The last box is gone, and there is a breach at ${lines.place}.`, { weight: "major" });
  }
  if (after.garrison === 0) fall("starved", "boxes-week", "for want of defenders");
  else if (siege.breached) siege.question = stormOrSurrender(lines);
}

const system = stagedSiege<Progress, BoxesBook>({
  id: "four-boxes",
  title: "Four boxes",
  rolls: ["works.boxes", "works.boxes-week"],
  progressSchema,
  asks: ["stormsThisYear"],
  counsel: ({ id }, level) =>
    id === "storm-or-surrender" && level === "drilled"
      ? { option: "surrender", why: "A storm would kill the garrison, and speed the enemy's next siege." }
      : null,
  stages: ["the depot", "weekly siege dice", "storm or surrender"],
  stage: ({ progress }) => (progress.depot ? 1 + Number(progress.boxes === 0) : 0),
  firingFrom: 1,
  premise: "If the breach is stormed as soon as it can be, and nobody sallies, yields or leaves",
  open: ({ circumstances, place }, { boxes }, breached, earlier) => ({
    question: {
      id: "depot",
      role: "besieger",
      text: `${place} calls out its militia. No siege can begin without a depot.`,
      options: [{ id: "depot", label: "Establish a depot", note: "It takes a week, and then the siege dice begin." }],
    },
    progress: {
      depot: false,
      boxes: breached ? 0 : boxes.boxes,
      bonus: (circumstances?.stormsThisYear ?? 0) * boxes.stormBonus,
      militia: earlier?.militia ?? boxes.militia,
      worn: earlier?.worn ?? 0,
    },
  }),
  day(scene) {
    const { siege, progress, lines, say } = scene;
    if (siege.day % WEEK !== 0) return;
    if (progress.depot) week(scene);
    else say("depot", `${lines.besieger.name} has its depot before ${lines.place}.`);
    progress.depot = true;
  },
  answer(scene, _question, option) {
    const { siege, progress, lines, book, say, fall } = scene;
    if (option === "depot") say("depot", `${lines.besieger.name} begins a depot, and ${lines.place} arms its militia.`);
    if (option === "surrender") fall("starved", "boxes-storm", "by the surrender of its garrison as prisoners");
    if (option === "stand") siege.question = stormOrWait(scene);
    if (option !== "storm") return;
    const { garrison } = cityOf(progress, lines, book);
    const { troops } = lines.besieger;
    say("boxes-storm", `The storm kills the ${counted(garrison, "defender")} and as many attackers.`);
    losePoints(troops, Math.min(points(troops) - 1, Math.round(garrison / book.boxes.figuresToAPoint)));
    losePoints(lines.garrison.troops, points(lines.garrison.troops));
    progress.militia = 0;
    fall("stormed", "boxes-storm", "by storm");
  },
  setBack({ progress }) {
    progress.depot = false;
    return "burns the depot, which takes a week to make good";
  },
  turnOutMilitia({ works: { boxes } }, siege) {
    const figures = siege?.progress.militia ?? boxes.militia;
    if (siege) siege.progress.militia %= boxes.figuresToAPoint;
    return Math.floor(figures / boxes.figuresToAPoint);
  },
  forecast(siege, lines, days, dice, book) {
    const attackers = figuresOf(lines.besieger, book);
    const until = ({ boxes, garrison }: City): boolean => garrison === 0 || (boxes === 0 && attackers > garrison);
    const { state, rounds } = dice.countRounds(cityOf(siege.progress, lines, book), {
      round: (city, weekly) => siegeWeek(city, siege.progress.bonus, weekly, book),
      until,
      limit: Math.ceil(days / WEEK),
    });
    const weeks = rounds + Number(!siege.progress.depot);
    return until(state) ? Math.max(0, daysToWeek(siege, weeks)) : null;
  },
  gauges: ({ progress }, lines, { works }) => [
    { label: "Boxes", value: progress.boxes, outOf: works.boxes.boxes },
    { label: "Defenders", value: counted(cityOf(progress, lines, works).garrison, "figure") },
    ...(progress.militia > 0 ? [{ label: "Of whom militia", value: progress.militia }] : []),
    { label: "The year's bonus", value: signed(progress.bonus) },
  ],
});

/** §works.depot */
export const boxesSiege = {
  ...system,
  pages: { boxes: boxesPages },
  rules: [boxesRule, boxesWeekRule, boxesStormRule],
};
