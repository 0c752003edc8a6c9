import { z } from "zod";
import { counted, percent } from "../../base/words.ts";
import { chanceOf } from "../../dice/odds.ts";
import { losePoints } from "../../fight/losses.ts";
import { pieces, points } from "../../fight/troops.ts";
import type { Lines, Question } from "../../siege/siege.ts";
import { outnumbering, type Scene, stagedSiege, WEEK } from "../../siege/staged.ts";
import { surrenderOnTerms } from "../../siege/terms.ts";
import { summonsToSurrender } from "../formal/questions.ts";
import { type BatteryBook, batteryPages } from "./book.ts";
import { bombard, firstBreach, loneBatteryRule, loneStormRule, stormWalls } from "./rules.ts";

const progressSchema = z.object({
  placed: z.boolean(),
  bombardments: z.int().min(0),
  /** The siege has been laid before, so no storm is offered at its opening. */
  resumed: z.boolean().optional(),
  /** The last day on which guns that a sally has spiked are silent. */
  silentUntil: z.int().optional(),
});
type Progress = z.infer<typeof progressSchema>;

function repulseCost({ besieger }: Lines, { battery }: BatteryBook): number {
  return Math.ceil((points(besieger.troops) * battery.repulse) / 100);
}

function stormOr(
  other: Question["options"][number],
  text: string,
  { siege, lines, book }: Scene<Progress, BatteryBook>,
): Question {
  const chance = chanceOf((dice) => stormWalls(siege.breached, dice, book));
  const storm = {
    id: "storm",
    label: siege.breached ? "Storm the breach" : "Storm the walls",
    note: `${percent(chance)} to succeed. A failure costs ${counted(repulseCost(lines, book), "point")}.`,
    chance,
  };
  // Once there is a breach the guns can do no more, so the storm is what happens if nobody answers.
  return { id: "storm-or-batter", role: "besieger", text, options: siege.breached ? [storm, other] : [other, storm] };
}

function askAtBreach(scene: Scene<Progress, BatteryBook>): void {
  const wait = { id: "wait", label: "Wait", note: "The breach will still be there next week." };
  scene.siege.question = stormOr(wait, `The breach at ${scene.lines.place} is the only way in. Storm it?`, scene);
}

function placeBattery({ progress, lines, say }: Scene<Progress, BatteryBook>): void {
  progress.placed = true;
  say("lone-battery", `The battery is placed before ${lines.place}, for good.`);
}

function day(scene: Scene<Progress, BatteryBook>): void {
  const { siege, progress, lines, book, play, dice, say } = scene;
  const { place } = lines;
  if (siege.breached) {
    if ((siege.day === 1 && !progress.resumed) || siege.day % WEEK === 0) askAtBreach(scene);
  } else if (!progress.placed) {
    const site = { id: "place", label: "Place the battery", note: "It fires daily, and can never be moved." };
    if (siege.day < book.battery.arrivalDays) return;
    if (progress.resumed) placeBattery(scene);
    else siege.question = stormOr(site, `The guns have reached ${place}.`, scene);
  } else if (siege.day > (progress.silentUntil ?? 0)) {
    progress.bombardments += 1;
    siege.breached = bombard(dice("besieger"), book);
    if (siege.breached) {
      say("lone-battery", `The battery opens a breach at ${place}.`, { weight: "major" });
      const text = `${place} is breached, and summoned. What is the answer?`;
      siege.question = { ...summonsToSurrender(3, lines, play.books.siege), text };
      return;
    }
    say("lone-battery", `The wall of ${place} stands another bombardment.`);
    const batter = { id: "wait", label: "Batter on", note: "Each day is another die." };
    if (progress.bombardments % WEEK === 0)
      siege.question = stormOr(batter, `${place} is still whole. Batter on?`, scene);
  }
}

function storm({ siege, lines, book, dice, say, fall }: Scene<Progress, BatteryBook>): void {
  if (stormWalls(siege.breached, dice("besieger"), book)) {
    fall("stormed", "lone-storm", "by storm");
    return;
  }
  const cost = repulseCost(lines, book);
  say("lone-storm", `The storm of ${lines.place} is thrown back, at a cost of ${counted(cost, "point")}.`);
  losePoints(lines.besieger.troops, cost);
}

const system = stagedSiege<Progress, BatteryBook>({
  id: "one-battery",
  title: "One battery",
  rolls: ["works.lone-battery", "works.lone-storm"],
  progressSchema,
  stages: ["the guns come up", "a bombardment a day", "the storm"],
  stage: ({ breached, progress }) => (breached ? 2 : Number(progress.placed)),
  firingFrom: 1,
  lack: (lines) => (pieces(lines.besieger.troops) > 0 ? outnumbering(lines) : "It takes a gun or mortar."),
  premise: "If the breach is stormed once, as soon as it opens, and nobody sallies, yields or leaves",
  open: (_lines, _book, _breached, earlier) => ({
    question: null,
    progress: { placed: false, bombardments: 0, ...(earlier && { resumed: true }) },
  }),
  day,
  answer(scene, question, option) {
    const { siege, lines, play } = scene;
    if (option === "storm") storm(scene);
    if (option === "surrender") surrenderOnTerms(siege, 3, lines, play);
    if (option === "hold") askAtBreach(scene);
    // A storm that fails as the guns come up leaves nothing but to place them, so it cannot be tried again next day.
    if (question.options.some(({ id }) => id === "place") && !siege.ending) placeBattery(scene);
  },
  setBack({ siege, progress, book }) {
    if (siege.breached || !progress.placed) return "finds no battery at work";
    progress.silentUntil = siege.day + book.battery.arrivalDays;
    return `silences the battery for ${counted(book.battery.arrivalDays, "day")}`;
  },
  forecast({ breached, progress, day: today }, _lines, days, dice, book) {
    const wait = breached
      ? 0
      : Math.max(0, (progress.placed ? (progress.silentUntil ?? 0) : book.battery.arrivalDays) - today);
    const battering = breached ? 0 : firstBreach(days, dice, book);
    return battering !== null && stormWalls(true, dice, book) ? wait + battering : null;
  },
  gauges: ({ progress }) => [{ label: "Bombardments", value: progress.bombardments }],
});

export const batterySiege = { ...system, pages: { battery: batteryPages }, rules: [loneBatteryRule, loneStormRule] };
