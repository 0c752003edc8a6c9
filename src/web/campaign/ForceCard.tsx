import type { ReactNode } from "react";
import { capitalised, grouped, listed } from "../../base/words.ts";
import { forceRefusal, siegeAt } from "../../rules/campaign/order-checks.ts";
import { paceOf } from "../../rules/campaign/routes.ts";
import { men, strengthInWords } from "../../rules/fight/troops.ts";
import { FlagIcon } from "./Flag.tsx";
import { type ForceProps, Orders } from "./Orders.tsx";
import { forceFlag } from "./overlay.tsx";
import { Pieces, Regiments } from "./Regiments.tsx";
import { doingInWords } from "./rows.tsx";
import { bondsInWords } from "./words.ts";

export function ForceCard({ tent, force }: ForceProps): ReactNode {
  const { view, books } = tent;
  const { troops, spot } = force;
  const mayOrder = tent.live && view.morning && force.side === view.seat && forceRefusal(force) === null;
  const pace = paceOf(force, { snow: view.weather === "snow" }, books.campaign).level;
  const leaders = troops.commanders.length > 0 ? `, under ${listed(troops.commanders.map(({ name }) => name))}` : "";
  return (
    <section className="panel tent-card" aria-label={capitalised(force.name)}>
      <h2>
        <FlagIcon {...forceFlag(force)} /> {capitalised(force.name)}
      </h2>
      <p role="status">
        <strong>{doingInWords(tent, force)}.</strong>
      </p>
      {bondsInWords(force, view.date).map((bond) => (
        <p key={bond} className="tent-warning">
          {bond}
        </p>
      ))}
      {siegeAt(view, spot.at)?.forces.includes(force.id) && (
        <button type="button" className="quiet" onClick={() => tent.showSiege(spot.at)}>
          See the works, the timetable and the odds
        </button>
      )}
      {mayOrder && <Orders tent={tent} force={force} />}
      <p className="aside">
        {strengthInWords(troops)}
        {leaders}. Some {grouped(men(troops, books.fight))} men, at {pace} miles a day.
      </p>
      <Regiments tent={tent} force={force} mayOrder={mayOrder} />
      {mayOrder && <Pieces tent={tent} force={force} />}
    </section>
  );
}
