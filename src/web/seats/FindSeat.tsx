import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode } from "react";
import { Redirect, useParams } from "wouter";
import { z } from "zod";
import { type Seat, SPECTATOR, UMPIRE } from "../../engine/scenario.ts";
import { parentOf } from "../../host/desk.ts";
import { desk, isOnServer } from "../desk.ts";
import { invitationTo } from "../keyring.ts";
import { Loading } from "../parts/Sheet.tsx";
import { stored } from "../parts/stored.ts";
import { hostKey } from "../server.ts";

const GamePage = lazy(() => import("../game/GamePage.tsx"));

const MOST_REMEMBERED = 200;

/** Games that began at this one screen. A link made for their spectators must not open the umpire's secrets to it. */
const sharedScreens = stored("shared-screens", z.array(z.string()), []);

async function isHandedOut(game: string): Promise<boolean> {
  if (!hostKey.get() || !isOnServer(game)) return false;
  const { linked, umpired } = (await desk.games()).find(({ id }) => id === game) ?? {};
  return Boolean(linked && umpired) && !(await desk.look(game, SPECTATOR)).solo;
}

/** Null for a game that is played at one screen. */
async function seatIn(game: string): Promise<Seat | null> {
  const invited = invitationTo(game)?.seat;
  if (!invited && sharedScreens.get().includes(game)) return null;
  if (await isHandedOut(game)) return UMPIRE;
  if (!invited) sharedScreens.set([...sharedScreens.get(), game].slice(-MOST_REMEMBERED));
  return invited ?? null;
}

/** A game's own address leads the umpire to his desk, and a team to its seat. */
export default function FindSeat(): ReactNode {
  const { id = "" } = useParams<{ id: string }>();
  const { data: seat, isFetching } = useQuery({
    queryKey: ["seat", id],
    // If the host cannot be asked, the game's own page says why.
    queryFn: () => seatIn(parentOf(id) ?? id).catch(() => invitationTo(id)?.seat ?? null),
  });
  if (isFetching) return <Loading />;
  return seat ? <Redirect to={`/game/${id}/${seat}`} replace /> : <GamePage />;
}
