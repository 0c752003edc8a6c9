import { capitalised, counted } from "../../base/words.ts";
import type { Play, Telling } from "../../engine/game.ts";
import { losePoints } from "../../fight/losses.ts";
import { points } from "../../fight/troops.ts";
import type { SiegeBooks } from "../../siege/book.ts";
import type { Lines, Question, Role, SiegeSystem } from "../../siege/siege.ts";
import { fallWithoutTerms, type Summons, surrenderOnTerms } from "../../siege/terms.ts";
import { type Course, enter, holdOn, nextDay, type Stage, startOf, surrenderRoll, trenchDays } from "./course.ts";
import { chances, timetable, works } from "./outlook.ts";
import { conditionsOf, type FormalSiege, progressSchema, strengthsOf } from "./progress.ts";
import {
  acceptTruce,
  assaultOrDig,
  assaultOrWait,
  evacuateHoldOrFight,
  offerTruce,
  summonsToSurrender,
} from "./questions.ts";
import { needsFormalSiege, shortfall } from "./strength.ts";

type SiegePlay = Play<SiegeBooks>;

function say(play: SiegePlay, { place }: Lines, rule: string, text: string, weight?: Telling["weight"]): void {
  play.tell(text, { rule: `siege.${rule}`, weight, about: [place] });
}

/** §siege.second-summons Moves the siege on, and raises whatever the new stage calls for. */
function reach(siege: FormalSiege, course: Course, lines: Lines, play: SiegePlay): void {
  const { place } = lines;
  const book = play.books.siege;
  const fresh = course.stage !== siege.progress.course.stage;
  siege.progress.course = course;
  if (!fresh) return;
  siege.progress.reached.push({ stage: course.stage, day: siege.day });
  switch (course.stage) {
    case "first-summons":
      siege.question = summonsToSurrender(1, lines, book);
      break;
    case "trenches": {
      const days = counted(trenchDays(conditionsOf(siege, lines, book), book), "day");
      say(play, lines, "trenches", `Ground is broken before ${place}. The batteries will be ready in ${days}.`);
      break;
    }
    case "second-summons":
      say(
        play,
        lines,
        "second-summons",
        `The batteries before ${place} are finished, and a drummer goes up to the gate.`,
      );
      siege.question = summonsToSurrender(2, lines, book);
      break;
    case "battery":
      say(play, lines, "battery", `The batteries open on ${place}, and its guns reply.`);
      break;
    case "bombardment":
      say(play, lines, "breach", `The batteries open on the walls of ${place}.`);
      break;
    case "third-summons":
      siege.breached = true;
      say(play, lines, "breach", `A breach opens in the walls of ${place}.`, "major");
      siege.question = summonsToSurrender(3, lines, book);
      break;
    case "breach":
      siege.breached = true;
      siege.question = assaultOrWait(lines);
      break;
    case "holdout":
      say(play, lines, "holdout", `Food and spirits are running low in ${place}.`);
      break;
    case "fallen":
      fallWithoutTerms(siege, "starved", lines, play);
      break;
  }
}

function goOn(siege: FormalSiege, lines: Lines, play: SiegePlay): void {
  reach(siege, holdOn(siege.progress.course, conditionsOf(siege, lines, play.books.siege)), lines, play);
}

/** §siege.too-weak */
function liftIfTooWeak(siege: FormalSiege, lines: Lines, play: SiegePlay): boolean {
  const lack = siege.ending ? null : shortfall(strengthsOf(lines), play.books.siege);
  if (lack === null) return false;
  Object.assign(siege, { question: null, ending: { kind: "lifted" } });
  say(
    play,
    lines,
    "too-weak",
    `${capitalised(lines.besieger.name)} must lift the siege of ${lines.place}. ${lack}`,
    "major",
  );
  return true;
}

/** §siege.attrition */
function passDay(siege: FormalSiege, lines: Lines, play: SiegePlay): void {
  siege.day += 1;
  if (liftIfTooWeak(siege, lines, play)) return;
  const book = play.books.siege;
  const conditions = conditionsOf(siege, lines, book);
  const before = siege.progress.course;
  const after = nextDay(before, conditions, play.dice.by({ subject: lines.traits?.placeId ?? lines.place }), book);
  if (before.stage === "bombardment" && after.stage === "bombardment") {
    say(play, lines, "breach", `The walls of ${lines.place} stand another day's battering.`);
  }
  if (before.stage === "holdout" && after.stage === "holdout" && surrenderRoll(after.days, conditions, book)) {
    say(play, lines, "holdout", `${lines.place} holds out.`);
  }
  reach(siege, after, lines, play);
  if (after.losses > before.losses) {
    losePoints(lines.besieger.troops, 1);
    say(play, lines, "attrition", `Another week in the trenches costs ${lines.besieger.name} a point.`);
    liftIfTooWeak(siege, lines, play);
  }
}

function refuseSummons(siege: FormalSiege, summons: Summons, lines: Lines, play: SiegePlay): void {
  const { course } = siege.progress;
  const ordinal = ["first", "second", "third"][summons - 1];
  say(play, lines, `${ordinal}-summons`, `${lines.place} refuses the ${ordinal} summons.`);
  if (summons === 2) goOn(siege, lines, play);
  else if (summons === 3 || siege.breached) reach(siege, enter(course, "breach"), lines, play);
  else if (lines.kind === "town") siege.question = assaultOrDig(lines, play.books.siege);
  else if (lines.noTruce) goOn(siege, lines, play);
  else siege.question = offerTruce(lines, play.books.siege);
}

function answer(siege: FormalSiege, question: Question, option: string, lines: Lines, play: SiegePlay): void {
  const { besieger, place } = lines;
  const summons = Number(question.id.at(-1)) as Summons;
  siege.fight = question.options.find(({ id }) => id === option)?.fight ?? null;
  switch (option) {
    case "evacuate":
      siege.ending = { kind: "evacuated" };
      say(play, lines, "approach", `The garrison abandons ${place} before it can be shut in.`, "major");
      break;
    case "fight":
      say(play, lines, "approach", `The garrison of ${place} marches out to give battle.`);
      break;
    case "hold":
      if (question.id === "approach") say(play, lines, "approach", `${place} shuts its gates.`);
      else refuseSummons(siege, summons, lines, play);
      break;
    case "surrender":
      surrenderOnTerms(siege, summons, lines, play);
      break;
    case "offer":
      say(play, lines, "truce", `${capitalised(besieger.name)} asks ${place} to spare the town.`);
      siege.question = acceptTruce(play.books.siege);
      break;
    case "agree":
    case "refuse":
      siege.truce = option === "agree";
      say(
        play,
        lines,
        "truce",
        `${place} ${siege.truce ? "agrees not to fire on the town" : "will make no such promise"}.`,
      );
      goOn(siege, lines, play);
      break;
    case "sally":
      say(play, lines, "sally", `The garrison of ${place} answers with a sally.`);
      break;
    case "assault":
      say(play, lines, "assault", `${capitalised(besieger.name)} goes forward to the assault of ${place}.`);
      break;
    default:
      goOn(siege, lines, play);
  }
}

/** §siege.battle-outside */
function afterFight(siege: FormalSiege, victor: Role, lines: Lines, play: SiegePlay): void {
  const { course } = siege.progress;
  const assault = siege.fight === "storm" || siege.fight === "breach";
  const repulsed = victor === "garrison";
  if (points(lines.besieger.troops) > 0 && ((assault && !repulsed) || points(lines.garrison.troops) === 0)) {
    fallWithoutTerms(siege, "stormed", lines, play);
  } else if (siege.fight === "field" && repulsed) {
    siege.ending = { kind: "lifted" };
    say(play, lines, "approach", `There will be no siege of ${lines.place}.`, "major");
  } else if (liftIfTooWeak(siege, lines, play)) {
    return;
  } else if (siege.fight === "field") {
    say(play, lines, "approach", `The garrison falls back into ${lines.place}.`);
  } else if (assault) {
    say(play, lines, "assault", `The assault on ${lines.place} is thrown back.`);
    goOn(siege, lines, play);
  } else if (repulsed) {
    say(play, lines, "sally", `The sally wrecks the works before ${lines.place}.`);
    reach(siege, enter(course, "trenches"), lines, play);
  } else if (lines.kind === "town") {
    say(play, lines, "sally", `The sally is beaten back, and leaves the gate of ${lines.place} open behind it.`);
    reach(siege, enter(course, "breach"), lines, play);
  } else {
    say(play, lines, "sally", `The sally is beaten back into ${lines.place}.`);
    goOn(siege, lines, play);
  }
}

/** A place that has refused its first summons is not asked again: the besieger digs anew, or waits at the breach. */
function openingStage({ kind }: Lines, breached: boolean, earlier: FormalSiege | undefined): Stage {
  if (earlier?.progress.reached.some(({ stage }) => stage !== "approach")) return breached ? "holdout" : "trenches";
  return kind === "town" ? "approach" : "first-summons";
}

/** The printed sieges of great castles and walled towns. */
export const formalSiege: SiegeSystem<FormalSiege["progress"]> = {
  id: "siege",
  title: "Formal siege",
  rolls: ["siege.breach", "siege.holdout"],
  progressSchema,
  refusal: (lines, books) =>
    needsFormalSiege(lines.kind)
      ? shortfall(strengthsOf(lines), books.siege)
      : "A fort or tower is stormed, not besieged.",
  begin(lines, books, open, earlier) {
    const breached = open && lines.kind === "town";
    const stage = openingStage(lines, breached, earlier);
    const day = stage === "approach" ? -1 : 0;
    const summons = stage === "first-summons" ? summonsToSurrender(1, lines, books.siege) : null;
    return {
      system: "siege",
      day,
      question: stage === "approach" ? evacuateHoldOrFight(lines) : summons,
      fight: null,
      ending: null,
      breached,
      truce: earlier?.truce ?? false,
      progress: { course: startOf(stage), reached: [{ stage, day }] },
    };
  },
  passDay,
  answer,
  afterFight,
  counsel({ options }, level) {
    const offered = (id: string): boolean => options.some((option) => option.id === id);
    if (offered("offer")) return { option: "offer", why: "A truce would halve the digging." };
    const agrees = offered("agree") && level === "drilled";
    return agrees ? { option: "agree", why: "It would spare the town and cool the enemy's friends." } : null;
  },
  timetable,
  works,
  chances,
};
