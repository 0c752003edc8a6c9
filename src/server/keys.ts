import { randomBytes } from "node:crypto";
import type { Seat } from "../engine/scenario.ts";
import type { Database } from "./database.ts";

/** What a key opens: one seat in one game or, with no game, the whole server. */
export interface Holder {
  readonly game: string | null;
  readonly seat: Seat;
}

export const KEEPER: Holder = { game: null, seat: "keeper" };

/** The secret links. They are kept apart from the games, so an exported game carries none. */
export class Keys {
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

  revoke({ game, seat }: Holder): void {
    this.database.run("DELETE FROM keys WHERE game IS ? AND seat = ?", game, seat);
  }
}
