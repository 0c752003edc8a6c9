import { type Seat, SPECTATOR, UMPIRE } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { holdsEverySeat, invitationTo } from "../keyring.ts";

/** A game's file, which every seat may have once it is over. */
export async function fileOf(id: string): Promise<string> {
  const { result, umpired } = await desk.look(id, SPECTATOR);
  const seat: Seat = result || (umpired && holdsEverySeat(id)) ? UMPIRE : (invitationTo(id)?.seat ?? SPECTATOR);
  return desk.export(id, seat);
}
