import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import type { Draft } from "../../../battle/sheet.ts";
import type { Books } from "../../../catalogue/books.ts";
import { planOf, staged } from "../../../catalogue/tables.ts";
import { SPECTATOR } from "../../../engine/scenario.ts";
import { fightsIn } from "../../../fight/fight.ts";
import { tableSystemsFor } from "../../../settling/systems.ts";
import { desk } from "../../desk.ts";
import { Loading, Problem, Sheet } from "../../parts/Sheet.tsx";
import { Pack } from "./Pack.tsx";

/** The printed pack of a fight that is waiting to be settled, as one seat may see it. */
export default function PackPage(): ReactNode {
  const { id = "", seat = SPECTATOR, fight: wanted, system: rules } = useParams<Record<string, string>>();
  const [, go] = useLocation();
  const { data: snapshot, error } = useQuery({ queryKey: ["look", id, seat], queryFn: () => desk.look(id, seat) });
  if (!snapshot && !error) return <Loading />;

  const fight = snapshot && fightsIn(snapshot.view).find((each) => each.id === wanted);
  const system = fight && tableSystemsFor(fight).find((each) => each === rules);
  const back = (
    // The game may have been at one shared screen, which this address does not say.
    <button type="button" onClick={() => (history.length > 1 ? history.back() : go(`/game/${id}/${seat}`))}>
      Back to the game
    </button>
  );
  if (!fight || !system) {
    return (
      <Sheet title="No pack to print">
        <Problem>{error?.message ?? "That fight is not waiting to be settled under those rules."}</Problem>
        {back}
      </Sheet>
    );
  }
  const books = snapshot.books as Books;
  return (
    <Sheet title={fight.title}>
      <div className="row no-print">
        <button type="button" className="primary" onClick={() => window.print()}>
          Print
        </button>
        {back}
      </div>
      <Pack
        plan={planOf(fight, system, books)}
        system={system}
        books={books}
        battle={staged(fight, system, books).scenario as Draft}
      />
    </Sheet>
  );
}
