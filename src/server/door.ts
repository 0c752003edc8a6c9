import type { Context } from "hono";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { NotAllowed } from "../host/desk.ts";
import { parentOf } from "../host/tables.ts";
import { type Holder, KEEPER, type Keys } from "./keys.ts";

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);
}

/** Decides who a request comes from, and what they may see. */
export class Door {
  /** `shared` is true when other machines can reach the server. */
  constructor(
    private readonly keys: Keys,
    private readonly shared: boolean,
  ) {}

  holder(context: Context): Holder {
    // An EventSource cannot send headers.
    const key = context.req.header("authorization")?.replace(/^Bearer /, "") ?? context.req.query("key");
    const holder = key ? this.keys.holderOf(key) : this.isAtTheKeyboard(context) ? KEEPER : undefined;
    if (holder) return holder;
    throw new NotAllowed(
      key
        ? "This link has been withdrawn. Ask the umpire for a new one."
        : "You need a link from the umpire to come in.",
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

  /** A private server needs no key, but a web page elsewhere or a forgotten proxy must not pass for its owner. */
  private isAtTheKeyboard({ req }: Context): boolean {
    const { hostname, host } = new URL(req.url);
    const origin = req.header("origin");
    const proxied = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"].some((name) => req.header(name));
    return !this.shared && isLoopback(hostname) && !proxied && (origin === undefined || origin === `http://${host}`);
  }
}
