import { RuleError } from "../base/rule-error.ts";
import type { NewGame } from "../catalogue/saves.ts";
import type { Player } from "../engine/bot.ts";
import type { LogLine } from "../engine/log.ts";
import type { Scenario, Seat } from "../engine/scenario.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import type { Command } from "./commands.ts";

export class NoSuchGame extends RuleError {}
export class OutOfTurn extends RuleError {}
export class NotAllowed extends RuleError {}

/** The game that a table belongs to. A table's id begins with its parent's. */
export function parentOf(id: string): string | null {
  return id.includes(".") ? id.slice(0, id.indexOf(".")) : null;
}

/** The books never change, so only a seat's first snapshot carries them. */
export type Update = Omit<Snapshot, "books">;

/** What the list of games shows. It holds nothing secret. */
export interface Summary {
  readonly id: string;
  /** Counts the writes, so that two hosts on one store cannot overwrite each other. */
  readonly revision: number;
  readonly title: string;
  readonly system: string;
  readonly moment: string;
  readonly players: Readonly<Record<string, Player>>;
  readonly umpired: boolean;
  /** On a server: whether its seat links have been made. */
  readonly linked?: boolean;
  /** Whether a person is waited for. */
  readonly waiting?: boolean;
  /** When its week will next run by itself. */
  readonly deadline?: number;
  /** How it ended, once it has. */
  readonly result: string | null;
  /** Milliseconds since 1970. */
  readonly updated: number;
}

/** What the screens can ask of a host. They cannot tell whether it is across a network. */
export interface Desk {
  games(): Promise<Summary[]>;
  /** Both return the new game's id. */
  start(request: NewGame): Promise<string>;
  import(text: string): Promise<string>;
  remove(id: string): Promise<void>;
  look(id: string, seat: Seat): Promise<Snapshot>;
  /** `number` is the snapshot's `next`. The command is stored before the promise resolves, and is never applied twice. */
  send(id: string, seat: Seat, number: number, command: Command): Promise<Update>;
  /** Calls back with the present snapshot, and again whenever it changes. Returns the way to stop. */
  watch(id: string, seat: Seat, show: (snapshot: Snapshot) => void, fail: (error: Error) => void): () => void;
  log(id: string, seat: Seat): Promise<LogLine[]>;
  /** The seat's view just after a line of its log. */
  replay(id: string, seat: Seat, line: number): Promise<object>;
  /** The scenario of a battle on a table, which both sides may know. */
  battle(id: string, seat: Seat): Promise<Scenario>;
  export(id: string, seat: Seat): Promise<string>;
}

export function tableId(parent: string, fight: { readonly id: string }): string {
  return `${parent}.${fight.id.replace(/[^\w-]/g, "-")}`;
}

export const RESULT_GOES_TOO = "The battle's result is taken back from the siege or campaign too.";

/** Tells whoever sends a command again, having lost the answer, that it went through the first time. */
export const ALREADY_DONE = "That was already done. Nothing more was changed.";
