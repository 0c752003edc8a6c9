import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Link, useParams } from "wouter";
import { type Seat, SPECTATOR, theSide, UMPIRE } from "../../engine/scenario.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { desk, isOnServer } from "../desk.ts";
import { keyFor } from "../keyring.ts";
import { Badge, War } from "../parts/Badge.tsx";
import { holdAfterPress } from "../parts/double-taps.ts";
import { Loading, Problem, Sheet, useTitle } from "../parts/Sheet.tsx";
import { screenFor } from "../screen.ts";
import { Frame } from "./Frame.tsx";
import { SittingContext } from "./useGame.ts";
import { useSitting } from "./useSitting.ts";

const RealScreen = lazy(() => import("../real/RealScreen.tsx"));

function Barred({ reason }: { reason: string }): ReactNode {
  return (
    <Sheet title="No way in">
      <Problem>{reason}</Problem>
      <Link to="/">Go to the first screen</Link>
    </Sheet>
  );
}

function people({ players }: Snapshot): Seat[] {
  return Object.keys(players).filter((seat) => players[seat] === "person");
}

/** The seat that one shared screen should move to, if it is not this one. */
function seatToFollow(snapshot: Snapshot): Seat | undefined {
  const { due, seat } = snapshot;
  if (due.includes(seat)) return undefined;
  // A general is not told who is waited for, so the screen goes round them all.
  const all = people(snapshot);
  if (snapshot.generals && snapshot.secret && all.length > 1) return all[(all.indexOf(seat) + 1) % all.length];
  const waitedFor = [...people(snapshot), UMPIRE].find((each) => due.includes(each));
  return waitedFor ?? (seat === UMPIRE ? people(snapshot)[0] : undefined);
}

function Seated({ id, seat, onPass }: { id: string; seat: Seat; onPass?(to: Seat, secret: boolean): void }): ReactNode {
  const { sitting, barred } = useSitting(id, seat);
  const snapshot = sitting?.snapshot;
  const next = snapshot && onPass && seatToFollow(snapshot);
  const curtain = Boolean(snapshot?.secret && people(snapshot).length > 1);
  const waited = Boolean(snapshot?.due.includes(snapshot.seat) && !snapshot.solo);
  useTitle(snapshot ? `${waited ? "● Your turn · " : ""}${snapshot.title}` : "Chamade");
  useEffect(() => {
    if (next && !curtain) onPass?.(next, false);
  }, [next, curtain, onPass]);

  if (barred) return <Barred reason={barred} />;
  if (!sitting) return <Loading />;
  const Screen = sitting.snapshot.table ? RealScreen : (screenFor(sitting.snapshot.system)?.Screen ?? Frame);
  const handOver = (to: Seat): void => {
    holdAfterPress();
    onPass?.(to, true);
  };
  const pass = next && curtain ? { to: next, go: () => handOver(next) } : undefined;
  return (
    <SittingContext value={{ ...sitting, pass }}>
      <War value={sitting.snapshot}>
        <Suspense fallback={<Loading />}>
          <Screen />
        </Suspense>
      </War>
    </SittingContext>
  );
}

/** A game played at one screen, which goes to whoever must decide. Secrets get a curtain between seats. */
function OneScreen({ id }: { id: string }): ReactNode {
  const [passed, setPlace] = useState<{ seat: Seat; curtain: boolean } | null>(null);
  const { data: first, error } = useQuery({
    queryKey: ["first seat", id],
    async queryFn() {
      const snapshot = await desk.look(id, SPECTATOR);
      const seat = seatToFollow(snapshot) ?? people(snapshot)[0] ?? (snapshot.umpired ? UMPIRE : SPECTATOR);
      return { war: snapshot, seat, curtain: snapshot.secret && people(snapshot).length > 1 };
    },
  });
  const place = passed ?? first;

  if (error) return <Barred reason={error.message} />;
  if (!place) return <Loading />;
  if (!place.curtain)
    return (
      <Seated key={place.seat} id={id} seat={place.seat} onPass={(seat, curtain) => setPlace({ seat, curtain })} />
    );
  return (
    <main className="curtain">
      <Badge side={place.seat} war={first?.war} />
      <h1>For the eyes of {theSide(place.seat, first?.war)} only</h1>
      <button type="button" className="primary" onClick={() => setPlace({ ...place, curtain: false })}>
        Break the seal
      </button>
    </main>
  );
}

function Admitted({ id, seat }: { id: string; seat?: Seat }): ReactNode {
  // Asked once, so that somebody whose link is withdrawn while he plays is told just that.
  const [isStranger] = useState(() => isOnServer(id) && keyFor(id) === null);
  if (isStranger)
    return (
      <Barred reason="You need a link from the umpire to come in. If this server is yours, open the address that it printed when it started." />
    );
  return seat ? <Seated key={seat} id={id} seat={seat} /> : <OneScreen id={id} />;
}

export default function GamePage(): ReactNode {
  const { id = "", seat } = useParams<{ id: string; seat?: string }>();
  return <Admitted key={id} id={id} seat={seat} />;
}
