import type { ReactNode } from "react";
import { capitalised, grouped, listed } from "../../base/words.ts";
import { men, strengthInWords } from "../../fight/troops.ts";
import { paceOf } from "../map/routes.ts";
import { forceRefusal, siegeAt } from "../orders/order-checks.ts";
import { FlagIcon } from "./Flag.tsx";
import { type ForceProps, Orders } from "./Orders.tsx";
import { forceFlag } from "./overlay.tsx";
import { Pieces, Regiments } from "./Regiments.tsx";
import { doingInWords } from "./rows.tsx";
import { bondsInWords } from "./words.ts";

export function ForceCard({ controller, force }: ForceProps): ReactNode {
  const { view, books } = controller;
  const { troops, spot } = force;
  const mayOrder = controller.live && view.morning && force.side === view.seat && forceRefusal(force) === null;
  const pace = paceOf(view, force, { snow: view.weather === "snow" }, books.campaign).level;
  const leaders = troops.commanders.length > 0 ? `, under ${listed(troops.commanders.map(({ name }) => name))}` : "";
  return (
    <section className="panel campaign-card" aria-label={capitalised(force.name)}>
      <h2>
        <FlagIcon {...forceFlag(view, force)} /> {capitalised(force.name)}
      </h2>
      <p role="status">
        <strong>{doingInWords(controller, force)}.</strong>
      </p>
      {bondsInWords(force, view.date).map((bond) => (
        <p key={bond} className="campaign-warning">
          {bond}
        </p>
      ))}
      {siegeAt(view, spot.at)?.forces.includes(force.id) && (
        <button type="button" className="quiet" onClick={() => controller.showSiege(spot.at)}>
          See the works, the timetable and the odds
        </button>
      )}
      {mayOrder && <Orders controller={controller} force={force} />}
      <p className="aside">
        {strengthInWords(troops)}
        {leaders}. Some {grouped(men(troops, books.fight))} men, at {pace} miles a day.
      </p>
      <Regiments controller={controller} force={force} mayOrder={mayOrder} />
      {mayOrder && <Pieces controller={controller} force={force} />}
    </section>
  );
}
