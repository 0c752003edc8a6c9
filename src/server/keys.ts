import { randomBytes } from "node:crypto";
import { sure } from "../base/rule-error.ts";
import type { Seat } from "../engine/scenario.ts";
import { asText, type Database } from "./database.ts";

/** What a key opens: one seat in one game or, with no game, the whole server. */
export interface Holder {
  readonly game: string | null;
  readonly seat: Seat;
}

export const KEEPER: Holder = { game: null, seat: "keeper" };

const LOOK_EVERY_MS = 100;
const WHOLE_KEY = /^[\w-]{22}$/;

/** The secret links. They are kept apart from the games, so an exported game carries none. */
export class Keys {
  private readonly listeners = new Set<() => void>();
  private lookout?: NodeJS.Timeout;

  constructor(private readonly database: Database) {}

  holderOf(key: string): Holder | undefined {
    const [holder] = this.database.rows<{ game: string | null; seat: string | null }>(
      `SELECT ${asText("game")}, ${asText("seat")} FROM keys WHERE key = ?`,
      key,
    );
    // A damaged row opens nothing. Above all, a seat's key that has lost its game is not the host's.
    if (!holder?.seat || !WHOLE_KEY.test(key) || (holder.game === null && holder.seat !== KEEPER.seat))
      return undefined;
    return { game: holder.game, seat: holder.seat };
  }

  /** Makes one if need be. */
  keyFor(holder: Holder): string {
    let key = this.known(holder);
    if (key) return key;
    this.database.transaction(() => {
      // Another program may just have made it.
      key = this.known(holder) ?? randomBytes(16).toString("base64url");
      this.put(holder, key);
    });
    return sure(key);
  }

  /** Takes on the newer keys of the host and of these games, so that restoring a backup brings back no revoked link. */
  follow(newer: Keys, games: readonly { id: string }[]): void {
    this.database.transaction(() => {
      const hosts = newer.known(KEEPER);
      if (hosts) this.put(KEEPER, hosts);
      for (const { id: game } of games) {
        if (this.database.rows("SELECT 1 FROM games WHERE id = ?", game).length === 0) continue;
        this.database.run("DELETE FROM keys WHERE game = ?", game);
        const seats = newer.database.rows<Holder>(`SELECT ${asText("seat")} FROM keys WHERE game = ?`, game);
        for (const { seat } of seats) {
          const key = newer.known({ game, seat });
          if (key) this.put({ game, seat }, key);
        }
      }
    });
  }

  /** The games whose links have been made, and so are played from several devices. */
  linkedGames(): Set<string | null> {
    return new Set(this.database.rows<Holder>(`SELECT DISTINCT ${asText("game")} FROM keys`).map(({ game }) => game));
  }

  revoke({ game, seat }: Holder): void {
    this.database.run("DELETE FROM keys WHERE game IS ? AND seat = ?", game, seat);
    for (const listener of this.listeners) listener();
  }

  /** Calls back whenever a key may have been revoked, here or by `chamade key --new`. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    if (this.listeners.size === 0) {
      let seen = this.database.outsideWrites();
      this.lookout = setInterval(() => {
        const before = seen;
        seen = this.database.outsideWrites();
        if (seen !== before) for (const each of this.listeners) each();
      }, LOOK_EVERY_MS).unref();
    }
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) clearInterval(this.lookout);
    };
  }

  private known({ game, seat }: Holder): string | undefined {
    const sql = `SELECT ${asText("key")} FROM keys WHERE game IS ? AND seat = ? AND typeof(key) = 'text'`;
    return this.database.rows<{ key: string }>(sql, game, seat).find(({ key }) => WHOLE_KEY.test(key))?.key;
  }

  private put({ game, seat }: Holder, key: string): void {
    this.database.run("DELETE FROM keys WHERE game IS ? AND seat = ?", game, seat);
    this.database.run("INSERT OR REPLACE INTO keys VALUES (?, ?, ?)", key, game, seat);
  }
}
