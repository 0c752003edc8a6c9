import { z } from "zod";
import { capitalised } from "../base/words.ts";
import type { BotLevel } from "../engine/bot.ts";
import type { Play } from "../engine/game.ts";
import { FIGHT_KINDS, type Fortress, type PlaceTraits } from "../fight/fight.ts";
import type { Party } from "../fight/troops.ts";
import type { SiegeBooks } from "./book.ts";

export const ROLES = ["besieger", "garrison"] as const;
export type Role = (typeof ROLES)[number];

const trait = z.int().min(-2).max(2).optional();

/** What only some systems ask about a siege. */
export const circumstancesSchema = z.strictObject({
  /** The governor is timid or cowardly. */
  timid: z.boolean().optional(),
  popularity: trait,
  loyalty: trait,
  /** The garrison was reinforced, and so eats its stores sooner. */
  reinforced: z.boolean().optional(),
  /** Places that the besieger's side has stormed earlier in the year. It is read when the siege begins. */
  stormsThisYear: z.int().min(0).optional(),
});

/** Who faces whom, and where. The parties are the live forces: losses are written to them. */
export interface Lines {
  readonly place: string;
  readonly traits?: PlaceTraits;
  /** The besieger has no recruits to pay for a castle truce with, and so cannot offer one. */
  readonly noTruce?: boolean;
  readonly kind: Fortress;
  readonly besieger: Party;
  readonly garrison: Party;
  readonly circumstances?: z.infer<typeof circumstancesSchema>;
}

/** A decision that holds the siege up. The first option is what happens if nobody answers. */
export const questionSchema = z.object({
  id: z.string(),
  role: z.enum(ROLES),
  text: z.string(),
  /** The first option may be sent with words of the player's own. */
  written: z.boolean().optional(),
  options: z
    .array(
      z.object({
        id: z.string(),
        label: z.string(),
        note: z.string(),
        /** The fight that this answer brings on, so that its odds can be shown. */
        fight: z.enum(FIGHT_KINDS).optional(),
        /** The chance of success, as far as the side knows, where the system settles a storm by its own dice. */
        chance: z.number().optional(),
        /** Only the umpire may give this answer. */
        umpire: z.boolean().optional(),
      }),
    )
    .min(1),
});
export type Question = z.infer<typeof questionSchema>;

const endingSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("terms"), summons: z.literal([1, 2, 3]) }),
  z.object({
    kind: z.literal(["starved", "stormed", "evacuated", "lifted"]),
    /** How it fell, where a system has its own words for that: "without a fight". */
    how: z.string().optional(),
  }),
]);
export type Ending = z.infer<typeof endingSchema>;

const siegeFrame = z.object({
  system: z.string(),
  /** Counted from the first summons, which is day 0. */
  day: z.int(),
  question: questionSchema.nullable(),
  /** A fight that must be settled before the siege goes on. */
  fight: z.enum(FIGHT_KINDS).nullable(),
  ending: endingSchema.nullable(),
  breached: z.boolean(),
  /** The town below is being spared, by agreement. */
  truce: z.boolean(),
  /** The day of the last sally, under a system that allows one a week. */
  sallied: z.int().optional(),
  /** The question that a sally broke off, to be put again afterwards. */
  postponed: questionSchema.optional(),
});

/** What every siege system keeps. `progress` is the system's own. */
export type Siege<Progress = unknown> = z.infer<typeof siegeFrame> & { progress: Progress };

export function siegeSchema<Progress>(progress: z.ZodType<Progress>): z.ZodType<Siege<Progress>> {
  return siegeFrame.extend({ progress }) as z.ZodType<Siege<Progress>>;
}

export interface TimetableRow {
  readonly title: string;
  /** Days from the first summons, or null where the dice have yet to say. */
  readonly from: number | null;
  readonly to: number | null;
  readonly status: "done" | "now" | "ahead";
}

/** What there is to draw. */
export interface Works {
  /** From 0, when no ground is broken, to 1, when the batteries stand. */
  readonly dug: number;
  readonly firing: boolean;
}

/** A figure that the players watch, such as boxes or weeks of food. @public */
export interface Gauge {
  readonly label: string;
  readonly value: number | string;
  readonly outOf?: number;
}

/** A siege and its forces, as somebody knows them. */
export interface Sight<Progress = unknown> {
  readonly siege: Siege<Progress>;
  readonly lines: Lines;
}

export interface Counsel {
  readonly option: string;
  readonly why: string;
}

/** One way of playing a siege. A campaign and a siege played alone both drive it through these calls. */
export interface SiegeSystem<Progress = unknown, Books extends SiegeBooks = SiegeBooks> {
  readonly id: string;
  readonly title: string;
  readonly rolls: readonly string[];
  readonly progressSchema: z.ZodType<Progress>;
  /** Why this force cannot lay siege to that place, or null if it can. */
  refusal(lines: Lines, books: Books): string | null;
  /** `breached` is for walls that a siege left open. `earlier` is one lifted so lately that its answers still stand. */
  begin(lines: Lines, books: Books, breached: boolean, earlier?: Siege<Progress>): Siege<Progress>;
  /** One day. It is never called while there is a question, a fight or an ending. */
  passDay(siege: Siege<Progress>, lines: Lines, play: Play<Books>): void;
  answer(
    siege: Siege<Progress>,
    question: Question,
    option: string,
    lines: Lines,
    play: Play<Books>,
    words?: string,
  ): void;
  /** Called once the fight's losses are taken, and before `siege.fight` is cleared. */
  afterFight(siege: Siege<Progress>, victor: Role, lines: Lines, play: Play<Books>): void;
  timetable(siege: Siege<Progress>, lines: Lines, books: Books): TimetableRow[];
  works(siege: Siege<Progress>, lines: Lines, books: Books): Works;
  /** The exact chance that the place has fallen after each of the coming days, if nobody interferes. */
  chances(siege: Siege<Progress>, lines: Lines, books: Books): number[];
  /** What `chances` takes for granted, where that is more than waiting: "If the breach is stormed at once". */
  readonly premise?: string;
  /** What the system needs to be told when a siege is set up. */
  readonly asks?: readonly ("grades" | keyof z.infer<typeof circumstancesSchema>)[];
  /** A bot's answer to a question of the system's own, or null where the common counsel will do. */
  counsel?(question: Question, level: BotLevel): Counsel | null;
  gauges?(siege: Siege<Progress>, lines: Lines, books: Books): Gauge[];
  /** Called when the besieger has beaten off a relief. */
  afterRelief?(siege: Siege<Progress>, lines: Lines, play: Play<Books>): void;
  /** For a system that lets the garrison pick its day to sally: the days until it next may. */
  daysToSally?(siege: Siege<Progress>): number;
  /** Brings on that sally. */
  sally?(siege: Siege<Progress>, lines: Lines, play: Play<Books>): void;
  /** For a system that gives every fortress a militia: its points, which the siege, if given, then counts as regiments. */
  turnOutMilitia?(books: Books, siege?: Siege<Progress>): number;
  /** Answers that the other side learns nothing from. */
  readonly secretAnswers?: readonly string[];
  /** For a system that hides a garrison's numbers: what the besieger takes them to be, once he has counted. */
  believedMen?(siege: Siege<Progress>): number | null;
  /** For a system with secrets: what one role knows, or with null what everybody does. */
  seenBy?(sight: Sight<Progress>, role: Role | null): Sight<Progress>;
}

export function hasFallen(ending: Ending | null): boolean {
  return ending !== null && ending.kind !== "lifted";
}

/** §siege.withdrawal The besieger may go at any time. His works are lost. */
export function withdraw(siege: Siege, { besieger, place }: Lines, play: Play<SiegeBooks>): void {
  Object.assign(siege, { question: null, fight: null, ending: { kind: "lifted" } });
  play.tell(`${capitalised(besieger.name)} gives up the siege of ${place}.`, {
    rule: "siege.withdrawal",
    weight: "major",
    about: [place],
  });
}
