import { copy } from "../base/json.ts";
import { range, sumOf } from "../base/numbers.ts";
import { capitalised } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import type { Play, Telling } from "../engine/game.ts";
import { points } from "../fight/troops.ts";
import type { SiegeBooks } from "./book.ts";
import { hasFallen, type Lines, type Question, type Role, type Siege, type SiegeSystem } from "./siege.ts";
import { fallWithoutTerms } from "./terms.ts";

export const WEEK = 7;
const DAYS_CHARTED = 120;

/** Each of the library's sieges has its own pages of the `works` book. */
export type StagedBooks<Book> = SiegeBooks & { readonly works: Book };

/** A siege at one moment, with all that is needed to move it on. */
export interface Scene<Progress, Book> {
  readonly siege: Siege<Progress>;
  readonly progress: Progress;
  readonly lines: Lines;
  readonly book: Book;
  readonly play: Play<StagedBooks<Book>>;
  /** Dice thrown by one role, or by the game-master. */
  dice(role?: Role, audience?: readonly string[]): Dice;
  say(rule: string, text: string, telling?: Telling): void;
  /** The place falls, and its garrison gets no terms. */
  fall(kind: "starved" | "stormed", rule: string, how: string): void;
  lift(rule: string, why: string): void;
}

type Shared =
  | "id"
  | "title"
  | "rolls"
  | "progressSchema"
  | "premise"
  | "asks"
  | "counsel"
  | "gauges"
  | "turnOutMilitia"
  | "secretAnswers"
  | "believedMen"
  | "seenBy";

/** What sets one of the library's sieges apart. The rest is the same for all. */
export interface Stages<Progress, Book> extends Pick<SiegeSystem<Progress, StagedBooks<Book>>, Shared> {
  readonly stages: readonly string[];
  /** Which of the stages is in hand. */
  stage(siege: Siege<Progress>, book: Book): number;
  /** The first stage at which guns are firing. */
  readonly firingFrom: number;
  /** Why this force cannot keep the siege up. Unless given, it must outnumber the garrison. */
  lack?(lines: Lines): string | null;
  open(
    lines: Lines,
    book: Book,
    breached: boolean,
    earlier?: Progress,
  ): { progress: Progress; question: Question | null };
  day(scene: Scene<Progress, Book>): void;
  answer(scene: Scene<Progress, Book>, question: Question, option: string, words: string): void;
  afterRelief?(scene: Scene<Progress, Book>): void;
  /** Does what a victorious sally does, and returns the words for it: "burns the depot". */
  setBack(scene: Scene<Progress, Book>): string;
  /** Days from now until the place falls, or null if it does not within so many. */
  forecast(siege: Siege<Progress>, lines: Lines, days: number, dice: Dice, book: Book): number | null;
}

export function outnumbering({ besieger, garrison }: Lines): string | null {
  const [outside, inside] = [points(besieger.troops), points(garrison.troops)];
  return outside > inside
    ? null
    : `It takes more points than the garrison's ${inside}, and the attacker has ${outside}.`;
}

/** Days from now to the end of the given week to come, where 1 is the week in hand. */
export function daysToWeek({ day }: Siege, week: number): number {
  return week * WEEK - (day % WEEK);
}

function sceneOf<Progress, Book>(
  siege: Siege<Progress>,
  lines: Lines,
  play: Play<StagedBooks<Book>>,
): Scene<Progress, Book> {
  const { place, besieger } = lines;
  const say: Scene<Progress, Book>["say"] = (rule, text, telling) =>
    play.tell(capitalised(text), { rule: `works.${rule}`, about: [place], ...telling });
  return {
    siege,
    progress: siege.progress,
    lines,
    book: play.books.works,
    play,
    say,
    dice: (role, audience) =>
      play.dice.by({ owner: role && lines[role].side, subject: lines.traits?.placeId ?? place, audience }),
    fall(kind, rule, how) {
      Object.assign(siege, { question: null, ending: { kind, how } });
      say(rule, `${place} falls ${how}.`, { weight: "major" });
    },
    lift(rule, why) {
      Object.assign(siege, { question: null, ending: { kind: "lifted" } });
      say(rule, `${besieger.name} must lift the siege of ${place}. ${why}`, { weight: "major" });
    },
  };
}

const SALLY = {
  id: "sally",
  label: "Sally",
  note: "A victory sets the siege back. Once a week.",
  fight: "sally",
} as const;

function daysToSally({ day, sallied }: Siege): number {
  return sallied === undefined ? 0 : Math.max(0, sallied + WEEK - day);
}

/** Whenever the garrison is in council it may sally before it answers. A question for the umpire is no council. */
function offeringSally<Progress>(siege: Siege<Progress>): Siege<Progress> {
  const { question } = siege;
  if (question?.role !== "garrison" || daysToSally(siege) > 0) return siege;
  if (!question.options.some(({ fight, umpire }) => fight || umpire)) question.options.push({ ...SALLY });
  return siege;
}

function sally<Progress, Book>({ siege, lines, say }: Scene<Progress, Book>): void {
  Object.assign(siege, { fight: "sally", sallied: siege.day });
  say("sally", `The garrison of ${lines.place} sallies out against the lines.`);
}

/** §works.sally §works.sieges */
export function stagedSiege<Progress, Book>(own: Stages<Progress, Book>): SiegeSystem<Progress, StagedBooks<Book>> {
  const { id, title, rolls, progressSchema, premise, gauges, turnOutMilitia, secretAnswers, believedMen, seenBy } = own;
  const { asks, counsel, lack = outnumbering } = own;
  const goesOn = ({ siege, lines, lift }: Scene<Progress, Book>): boolean => {
    const why = siege.ending ? null : lack(lines);
    if (why !== null) lift("sieges", why);
    return siege.ending === null;
  };
  return {
    ...{ id, title, rolls, progressSchema, premise, gauges, turnOutMilitia, secretAnswers, believedMen, seenBy },
    asks,
    counsel,
    refusal: lack,
    begin: (lines, { works }, breached, earlier) =>
      offeringSally({
        ...{ system: id, day: 0, fight: null, ending: null, breached, truce: false },
        ...own.open(lines, works, breached, earlier?.progress),
      }),
    passDay(siege, lines, play) {
      siege.day += 1;
      const scene = sceneOf(siege, lines, play);
      if (goesOn(scene)) own.day(scene);
      offeringSally(siege);
    },
    answer(siege, question, option, lines, play, words = "") {
      const scene = sceneOf(siege, lines, play);
      if (option === SALLY.id) {
        siege.postponed = { ...question, options: question.options.filter(({ fight }) => !fight) };
        sally(scene);
        return;
      }
      own.answer(scene, question, option, words);
      goesOn(scene);
      offeringSally(siege);
    },
    daysToSally,
    sally: (siege, lines, play) => sally(sceneOf(siege, lines, play)),
    // A fight here is a sally, or an assault made in the face of a relief.
    afterFight(siege, victor, lines, play) {
      const scene = sceneOf(siege, lines, play);
      const { place, besieger, garrison } = lines;
      const assault = siege.fight !== "sally";
      siege.question = siege.postponed ?? null;
      delete siege.postponed;
      const unmanned = points(garrison.troops) === 0 && !turnOutMilitia?.(play.books, copy(siege));
      if (points(besieger.troops) > 0 && ((assault && victor === "besieger") || unmanned)) {
        siege.question = null;
        fallWithoutTerms(siege, "stormed", lines, play);
      }
      if (!goesOn(scene)) return;
      if (assault) scene.say("sieges", `The assault on ${place} is thrown back.`);
      else if (victor === "besieger") scene.say("sally", `The sally is beaten back into ${place}.`);
      else scene.say("sally", `The sally from ${place} ${own.setBack(scene)}.`);
    },
    afterRelief(siege, lines, play) {
      const scene = sceneOf(siege, lines, play);
      if (goesOn(scene)) own.afterRelief?.(scene);
    },
    timetable(siege, _lines, { works }) {
      const now = own.stage(siege, works);
      return own.stages.slice(0, siege.ending ? now + 1 : undefined).map((stage, at) => ({
        title: capitalised(stage),
        from: null,
        to: null,
        status: at > now ? "ahead" : at < now || siege.ending ? "done" : "now",
      }));
    },
    works(siege, _lines, { works }) {
      const reached = own.stage(siege, works) / own.firingFrom;
      return { dug: siege.ending?.kind === "lifted" ? 0 : Math.min(1, reached), firing: !siege.ending && reached >= 1 };
    },
    chances(siege, lines, { works }) {
      if (siege.ending) return [Number(hasFallen(siege.ending))];
      const { outcomes } = oddsOf((dice) => own.forecast(siege, lines, DAYS_CHARTED, dice, works));
      return range(DAYS_CHARTED + 1).map((day) =>
        sumOf(outcomes, ({ result, probability }) => (result !== null && result <= day ? probability : 0)),
      );
    },
  };
}
