import { randomBytes } from "node:crypto";
import type { Seat } from "../engine/scenario.ts";
import type { Database } from "./database.ts";

/** What a key opens: one seat in one game or, with no game, the whole server. */
export interface Holder {
  readonly game: string | null;
  readonly seat: Seat;
}

export const KEEPER: Holder = { game: null, seat: "keeper" };

const LOOK_EVERY_MS = 100;

/** The secret links. They are kept apart from the games, so an exported game carries none. */
export class Keys {
  private readonly listeners = new Set<() => void>();
  private lookout?: NodeJS.Timeout;

  constructor(private readonly database: Database) {}

  holderOf(key: string): Holder | undefined {
    return this.database.rows<Holder>("SELECT game, seat FROM keys WHERE key = ?", key)[0];
  }

  keyFor({ game, seat }: Holder): string {
    const [known] = this.database.rows<{ key: string }>(
      "SELECT key FROM keys WHERE game IS ? AND seat = ?",
      game,
      seat,
    );
    if (known) return known.key;
    const key = randomBytes(16).toString("base64url");
    this.database.run("INSERT INTO keys VALUES (?, ?, ?)", key, game, seat);
    return key;
  }

  /** The games whose links have been made, and so are played from several devices. */
  linkedGames(): Set<string | null> {
    return new Set(this.database.rows<Holder>("SELECT DISTINCT game FROM keys").map(({ game }) => game));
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
}
