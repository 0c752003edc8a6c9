import type { Context } from "hono";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { NotAllowed, parentOf } from "../host/desk.ts";
import type { Holder, Keys } from "./keys.ts";

/**
 * Decides who a request comes from, and what they may see. Only a key counts, since behind a reverse proxy every
 * visitor seems to be at the keyboard. It is never read from the address, which proxies log.
 */
export class Door {
  constructor(private readonly keys: Keys) {}

  holder(context: Context): Holder {
    const key = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    const holder = key && this.keys.holderOf(key);
    if (holder) return holder;
    throw new NotAllowed(
      key
        ? "This link has been withdrawn. Ask the umpire for a new one."
        : "You need a link from the umpire to come in. A script sends its key as Authorization: Bearer KEY, and `chamade key` prints the host's.",
    );
  }

  keeper(context: Context): void {
    if (this.holder(context).game !== null) throw new NotAllowed("Only whoever runs this server can do that.");
  }

  /** The umpire may take any seat in his game. A key also opens the battles that its game gives rise to. */
  seat(context: Context, id: string, seat: Seat): void {
    const holder = this.holder(context);
    if (holder.game === null) return;
    const inGame = id === holder.game || parentOf(id) === holder.game;
    if (!inGame || (holder.seat !== seat && holder.seat !== UMPIRE))
      throw new NotAllowed("Your link is for another seat.");
  }
}
