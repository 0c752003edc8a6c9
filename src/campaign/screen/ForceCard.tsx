import type { ReactNode } from "react";
import { capitalised, grouped, listed } from "../../base/words.ts";
import { men, strengthInWords } from "../../fight/troops.ts";
import { commands } from "../generals/checks.ts";
import { paceOf } from "../map/routes.ts";
import { forceRefusal, siegeAt } from "../orders/order-checks.ts";
import { Provisos } from "./club/standing.tsx";
import { FlagIcon } from "./Flag.tsx";
import { type ForceProps, Orders } from "./Orders.tsx";
import { forceFlag } from "./overlay.tsx";
import { Pieces, Regiments } from "./Regiments.tsx";
import { doingInWords } from "./rows.tsx";
import { bondsInWords } from "./words.ts";

function TakeIn({ controller: { view, act }, force }: ForceProps): ReactNode {
  const [into] = view.general?.commands ?? [];
  return (
    into && (
      <button type="button" onClick={() => act({ type: "join", force: force.id, into })}>
        Take it under your own command
      </button>
    )
  );
}

export function ForceCard({ controller, force }: ForceProps): ReactNode {
  const { view, books } = controller;
  const { troops, spot } = force;
  const mayOrder =
    controller.live &&
    view.morning &&
    commands(view, force) &&
    forceRefusal(force) === null &&
    !view.pinned.includes(force.id);
  const byLetter = view.general?.byLetter.includes(force.id);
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
      {mayOrder && byLetter && <p className="aside">Your orders will go by letter, and may be taken on the road.</p>}
      {view.general?.juniors.includes(force.id) && <TakeIn controller={controller} force={force} />}
      {mayOrder && <Orders controller={controller} force={force} />}
      {mayOrder && <Provisos controller={controller} force={force} />}
      <p className="aside">
        {strengthInWords(troops)}
        {leaders}. Some {grouped(men(troops, books.fight))} men, at {pace} miles a day.
      </p>
      <Regiments controller={controller} force={force} mayOrder={mayOrder && !byLetter} />
      {mayOrder && !byLetter && <Pieces controller={controller} force={force} />}
    </section>
  );
}
