import type { Sided } from "../engine/banners.ts";
import type { BotLevel, Mind } from "../engine/bot.ts";
import { type Bot, type Bots, randomBot } from "../engine/bot.ts";
import type { Described, Game, Measure, Setting } from "../engine/game.ts";
import type { RuleSet } from "../engine/rule.ts";
import type { Side } from "../engine/scenario.ts";
import type { FightBooks } from "../fight/book.ts";
import type { Staging } from "../fight/staging.ts";
import type { Landscape } from "../table/ground.ts";
import type { PlacedUnit } from "../table/units.ts";
import type { Zone } from "../table/zones.ts";
import type { Place } from "./deployment.ts";
import { inWords } from "./describe.ts";
import { type Troops, unitEdits } from "./edits.ts";
import { decisionAt, type PhasedTypes, playedBy, type Sequence } from "./phases.ts";
import { realGame } from "./real/game.ts";
import type { RealTable } from "./real/table.ts";
import type { Battle } from "./scenario.ts";
import type { Sheet } from "./sheet.ts";

export interface BattleTypes extends PhasedTypes {
  readonly scenario: Battle;
  readonly state: { readonly turn: number };
  readonly progress: { readonly deploying: readonly Zone[] };
  readonly unit: PlacedUnit;
}

type Site = Landscape & Sided & Pick<Battle, "weather"> & { readonly sides: readonly [Side, Side] };

type Scene<T extends BattleTypes> = { readonly progress: T["progress"]; readonly site: Site };

export type Act = "fire" | "blow" | "charge" | "panic" | "rally";

/** What `Game` asks for that no other part can answer. */
type Own = "title" | "rolls" | "scenarioSchema" | "scenarioFaults" | "stateSchema" | "actionSchema";
type OwnPlay = "setUp" | "moment" | "view" | "result";

/** All that makes a battle system. */
export interface Parts<T extends BattleTypes, Set extends RuleSet, Board = never>
  extends Required<Pick<Game<T>, Own | OwnPlay>> {
  /** Its book and named rules. The set's id is the system's, and the name of its folder. */
  readonly set: Set;
  /** Follows "played under". */
  readonly rulesName: string;
  readonly sequence: { scene(view: T["view"]): Scene<T> } & Sequence<T>;
  readonly troops: Troops<T, T["unit"]>;
  readonly lossesIn: Measure["lossesIn"];
  lost(state: T["state"], side: Side, setting: Setting<T>): number;
  readonly bots: Omit<Bots<T>, "random"> & {
    /** Where the party that is deploying would rather stand. Left out, it stays as it is drawn up. */
    deploy?(view: T["view"], mind: Mind<T>, level: "drilled" | "veteran"): readonly Place[];
  };
  sheet(books: T["books"]): Sheet<T["scenario"]["units"][number], T["scenario"]>;
  readonly staging: Staging<T & { books: FightBooks }>;
  /** Given by a system that can be played with figures on a real table. */
  readonly real?: RealTable<T, Board>;
  /** How a report is to tell the lines that cite each of its clauses. The first unit of such a line does it to the second. */
  readonly story?: Readonly<Record<string, Act>>;
  /** An action in words, where the system has better ones than those that all battles share. */
  describe?(view: T["view"], action: T["action"], books: T["books"]): Described | null;
  /** Given only by a system with secrets. */
  readonly unseen?: Game<T>["unseen"];
}

/** A battle system, as the rest of Chamade knows it. */
export interface BattleSystem<T extends BattleTypes = BattleTypes, Set extends RuleSet = RuleSet>
  extends Pick<Parts<T, Set>, "set" | "rulesName" | "troops" | "staging" | "story"> {
  readonly id: string;
  readonly game: Game<T>;
  readonly bots: Bots<T>;
  /** The same battle on a real table. */
  readonly real: ReturnType<typeof realGame> | undefined;
  sheet(books: T["books"]): Sheet;
  scene(view: T["view"]): Scene<T>;
}

export function defineBattle<T extends BattleTypes, Set extends RuleSet, Board = never>(
  parts: Parts<T, Set, Board>,
): BattleSystem<T, Set> {
  const { set, rulesName, sequence, troops, lossesIn, lost, bots, staging, sheet, real, story, describe, ...own } =
    parts;
  const game: Game<T> = {
    ...own,
    ...playedBy(sequence),
    system: set.id,
    secretive: own.unseen !== undefined,
    describe(view, action, books) {
      const { progress, site } = sequence.scene(view);
      return describe?.(view, action, books) ?? inWords(action, troops.standing(progress), site);
    },
    edits: unitEdits(troops, sequence.scene),
    measure: (state, setting) => ({
      length: state.turn,
      lengthIn: "turns",
      losses: Object.fromEntries(setting.scenario.sides.map((side) => [side, lost(state, side, setting)])),
      lossesIn,
    }),
  };
  const general =
    (level: Exclude<BotLevel, "random">): Bot<T> =>
    (view, mind) => {
      const bot = bots[level];
      const action = decisionAt(sequence, sequence.scene(view).progress)?.routine;
      if (!action) return bot(view, mind);
      const places = level === "rash" ? [] : (bots.deploy?.(view, mind, level) ?? []);
      return places.length > 0 ? [{ action: { type: "deploy", places } as T["action"] }, { action }] : [{ action }];
    };
  return {
    id: set.id,
    set,
    rulesName,
    game,
    real: real && realGame(...([game, real] as unknown as Parameters<typeof realGame>)),
    troops,
    story,
    staging,
    sheet: sheet as BattleSystem<T>["sheet"],
    bots: { random: randomBot(game), rash: general("rash"), drilled: general("drilled"), veteran: general("veteran") },
    scene: sequence.scene,
  };
}
