import { z } from "zod";
import { parentOf } from "../host/tables.ts";
import { stored } from "./parts/stored.ts";

const invitationSchema = z.object({
  key: z.string(),
  game: z.string().nullable(),
  seat: z.string(),
  title: z.string(),
});
export type Invitation = z.infer<typeof invitationSchema>;

/** The secret links that this browser has opened, newest first. The one with no game opens the whole server. */
export const keyring = stored("keys", z.array(invitationSchema), []);

export function invitationTo(game: string | undefined): Invitation | undefined {
  return keyring.get().find((each) => each.game !== null && game && each.game === (parentOf(game) ?? game));
}

export function keyFor(game: string | undefined): string | undefined {
  return (invitationTo(game) ?? keyring.get().find((each) => each.game === null))?.key;
}
