import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { sizeInWords } from "../../armies/army.ts";
import { Sheet } from "../parts/Sheet.tsx";
import { BringArmy } from "./BringArmy.tsx";
import { BUILT_IN, useArmies } from "./store.ts";

export default function ArmiesPage(): ReactNode {
  const [, go] = useLocation();
  return (
    <Sheet
      title="Armies"
      lead="Open an army for its roster, its basing and what to paint, or to field it in a battle."
      wide
    >
      <div className="stack">
        <ul className="plain grid">
          {useArmies().map((army) => (
            <li key={army.id} className="card">
              <h2>
                <Link to={`/armies/${army.id}`}>{army.name}</Link>
              </h2>
              {sizeInWords(army.units)}
              <div className="aside">{BUILT_IN.includes(army) ? "Every regiment of the rising" : "Your own"}</div>
            </li>
          ))}
        </ul>
        <section className="card">
          <h2>Bring your own army</h2>
          <BringArmy onKept={(id) => go(`/armies/${id}`)} />
        </section>
      </div>
    </Sheet>
  );
}
