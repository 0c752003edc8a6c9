import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { SPECTATOR } from "../../engine/scenario.ts";
import { Loading, Problem, Sheet } from "../parts/Sheet.tsx";
import { Kit } from "./Kit.tsx";
import { subjectIn } from "./subjects.ts";

/** The kit of a battle that is being played, or of a fight that is waiting to be settled. */
export default function GameKitPage(): ReactNode {
  const { id = "", seat = SPECTATOR, fight, system } = useParams<Record<string, string>>();
  const [, go] = useLocation();
  const { data: subject, error } = useQuery({
    queryKey: ["kit", id, seat, fight, system],
    queryFn: () => subjectIn(id, seat, fight, system),
  });
  const back = (
    // The game may have been at one shared screen, which this address does not say.
    <button type="button" onClick={() => (history.length > 1 ? history.back() : go(`/game/${id}/${seat}`))}>
      Back to the game
    </button>
  );
  if (!error) return subject ? <Kit subject={subject}>{back}</Kit> : <Loading />;
  return (
    <Sheet title="No kit to print">
      <Problem>{error.message}</Problem>
      {back}
    </Sheet>
  );
}
