import type { Seat } from "../../engine/scenario.ts";
import type { Command } from "../../host/commands.ts";
import type { Desk, Update } from "../../host/desk.ts";
import { ALREADY_DONE } from "../../host/desk.ts";
import { OutOfTouch } from "../server.ts";

const RETRY_MS = 1500;

/** What a seat is being asked. Writing an order or changing a setting leaves it as it was. */
export function questionIn({ moment, prompt, choices, wanted }: Update): string {
  return JSON.stringify([moment, prompt, wanted, choices.map(({ label }) => label)]);
}

interface Listener {
  show(answer: Update): void;
  /** Told why a command has yet to get through, and then null. */
  delayed(cause: Error | null): void;
}

/** Takes one seat's commands to the host in order, each under the number of the decision that the player saw. */
export class Courier {
  private queue: Promise<unknown> = Promise.resolve();
  /** The answer to the last command, and the number on the screen when that was given. */
  private last: { seen: number; answer: Update } | null = null;
  /** The player has left the game, so nothing more is tried. */
  recalled = false;

  constructor(
    private readonly desk: Pick<Desk, "send" | "look">,
    private readonly id: string,
    private readonly seat: Seat,
    private readonly listener: Listener,
  ) {}

  /** Several commands from one gesture go on only while the decision stays with this seat. */
  send(seen: Update, commands: readonly Command[]): Promise<void> {
    const post = async (): Promise<void> => {
      const { last } = this;
      // The player's own last command may have been answered too late for him to see.
      let { next } = last?.seen === seen.next && questionIn(last.answer) === questionIn(seen) ? last.answer : seen;
      for (const command of commands) {
        const answer = await this.deliver(next, command);
        this.last = { seen: seen.next, answer };
        this.listener.show(answer);
        if (answer.rolling || answer.moment !== seen.moment || !answer.due.includes(this.seat)) return;
        next = answer.next;
      }
    };
    const posted = this.queue.then(post, post);
    this.queue = posted;
    return posted;
  }

  /** The host applies a number once, so it is safe to send again what may have arrived. */
  private async deliver(number: number, command: Command, again = false): Promise<Update> {
    try {
      return await this.desk.send(this.id, this.seat, number, command);
    } catch (error) {
      if (again && (error as Error).message === ALREADY_DONE) return await this.desk.look(this.id, this.seat);
      if (!(error instanceof OutOfTouch)) throw error;
      this.listener.delayed(error);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      if (this.recalled) throw error;
      return await this.deliver(number, command, true);
    } finally {
      this.listener.delayed(null);
    }
  }
}
