import type { ReactNode } from "react";
import { dayAndMonth, weekday } from "../../base/calendar.ts";
import { capitalised, counted, listed } from "../../base/words.ts";
import { Tick } from "../../web/parts/fields.tsx";
import { forcedMarchRefusal, isLedBy, pointsOfArm } from "../forces.ts";
import { routeFor } from "../map/itinerary.ts";
import { paceOf } from "../map/routes.ts";
import { orderRefusal, siegeAt } from "../orders/order-checks.ts";
import { INTENTS } from "../state.ts";
import type { March } from "./controller.ts";
import { OneOf, PlaceList } from "./controls.tsx";
import { type ForceProps, StanceChoice, wallsTooStrong } from "./Orders.tsx";
import { PlaceFacts } from "./PlaceCard.tsx";
import { pickPlace } from "./picking.ts";

export function MarchCard({ controller, force, march }: ForceProps & { march: March }): ReactNode {
  const { view, books, picked, pick } = controller;
  const { route, miles, days, arrives } = routeFor(view, force, march, books);
  const amend = (change: Partial<March>): void => pick({ ...picked, march: { ...march, ...change } });
  const hostile = view.places[march.to]?.walls !== force.side;
  const intents = INTENTS.filter((intent) => intent === "hold" || hostile !== (intent === "garrison"))
    .filter((intent) => orderRefusal(view, { ...march, intent }, books) === null)
    .map((intent) => ({ id: intent, label: intent === "hold" ? "Halt" : capitalised(intent) }));
  const lifts = siegeAt(view, force.spot.at)?.forces.includes(force.id);
  const [pace, unburdened] = [force.troops.heavy, 0].map(
    (heavy) =>
      paceOf(view, { ...force, troops: { ...force.troops, heavy } }, { snow: view.weather === "snow" }, books.campaign)
        .level,
  );
  const unforced = forcedMarchRefusal(force, view.date, books.campaign);
  const sluggard = view.landmarks.sluggards.find((name) => isLedBy(force, name)) ?? force.heldBackBy;
  const warnings = [
    sluggard !== undefined && !force.underWay && `That is if ${sluggard} starts today, which he seldom does.`,
    pace !== unburdened && `Its heavy pieces hold it to ${pace} miles a day. Without them it would make ${unburdened}.`,
    lifts && `Marching lifts the siege of ${force.spot.at}.`,
    force.inside && `The garrison will leave ${force.spot.at}.`,
    wallsTooStrong({ controller, force }, march.to),
  ].filter((warning) => typeof warning === "string");
  const confirm = async (): Promise<void> => {
    if (await controller.act(march)) pick({ force: force.id });
  };
  return (
    <section className="campaign-card march-card" aria-label="Proposed march">
      <h3>
        {capitalised(force.name)} to {march.to}
      </h3>
      <p role="status">
        Arrives <strong>{`${weekday(arrives)} ${dayAndMonth(arrives)}`}</strong>: {counted(miles, "mile")} in{" "}
        {counted(days, "day")}
        {route.length > 1 && `, by ${listed(route.slice(0, -1))}`}.
      </p>
      {warnings.map((warning) => (
        <p key={warning} className="campaign-warning">
          {warning}
        </p>
      ))}
      <div className="row">
        <button type="button" className="primary" onClick={confirm}>
          March on {march.to}
        </button>
        <button type="button" onClick={() => pick({ force: force.id })}>
          Cancel
        </button>
      </div>
      {intents.length > 1 && (
        <OneOf
          legend="On arrival"
          options={intents}
          value={march.intent ?? "hold"}
          onChange={(intent) => amend({ intent })}
        />
      )}
      <StanceChoice
        controller={controller}
        force={force}
        value={march.stance ?? force.stance}
        onChange={(stance) => amend({ stance })}
      />
      {unforced !== null && pointsOfArm(force.troops, "highland") > 0 && <p className="aside">{unforced}</p>}
      {unforced === null && (
        <Tick
          label="Forced march: faster, but men fall out"
          value={march.forced ?? false}
          onChange={(forced) => amend({ forced })}
        />
      )}
      <Tick
        label={`Go on from ${march.to} to another town`}
        value={picked.onward ?? false}
        onChange={(onward) => pick({ ...picked, onward })}
      />
      {picked.onward && (
        <PlaceList
          label="Then to"
          places={view.map.places}
          value=""
          onChange={(place) => pick(pickPlace(controller, place))}
        />
      )}
      <PlaceFacts controller={controller} name={march.to} />
    </section>
  );
}
