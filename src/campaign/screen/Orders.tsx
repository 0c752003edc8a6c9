import type { ReactNode } from "react";
import { capitalised } from "../../base/words.ts";
import type { Choice } from "../../engine/game.ts";
import { wallsOf } from "../forces.ts";
import { atlasOf } from "../map/atlas.ts";
import type { OrderAction } from "../orders/actions.ts";
import { investRefusal, isBesieged, orderRefusal, reportedGarrison } from "../orders/order-checks.ts";
import { ordersFor } from "../orders/order-choices.ts";
import { siegeSystemFor } from "../sieges/siege-systems.ts";
import { type Force, STANCES, type Stance } from "../state.ts";
import type { Controller } from "./controller.ts";
import { OneOf, PlaceList } from "./controls.tsx";
import { pickPlace } from "./picking.ts";

/** These have controls of their own, so they are not among the buttons. */
const ELSEWHERE = ["stance", "embark", "leave-pieces", "spike-pieces", "take-pieces"];

export interface ForceProps {
  readonly controller: Controller;
  readonly force: Force;
}

export function StanceChoice(props: ForceProps & { value: Stance; onChange(stance: Stance): void }): ReactNode {
  const { controller, force, value, onChange } = props;
  const options = STANCES.map((stance) => ({
    id: stance,
    label: capitalised(stance),
    disabled: orderRefusal(controller.view, { type: "stance", force: force.id, stance }, controller.books) !== null,
  }));
  return <OneOf legend="On contact" options={options} value={value} onChange={onChange} />;
}

/** Why a force could not take an enemy fortress, or null if it could or there is none. */
export function wallsTooStrong({ controller: { view, books }, force }: ForceProps, place: string): string | null {
  const kind = wallsOf(atlasOf(view.map).place(place), view.places[place]);
  if (!kind || !reportedGarrison(view, force, place)) return null;
  return investRefusal(view, force, place, siegeSystemFor(place, kind, view.siegeSystems) ? "besiege" : "storm", books);
}

function OrderButton({ controller, offer }: { controller: Controller; offer: Choice<OrderAction> }): ReactNode {
  const { action, label, note } = offer;
  const give = async (): Promise<void> => {
    if (await controller.act(action)) controller.pick({ force: action.type === "join" ? action.into : action.force });
  };
  return (
    <button type="button" className={`choice order-${action.type}`} onClick={give}>
      <b>{label}</b>
      {note && <small>{note}</small>}
    </button>
  );
}

export function Orders({ controller, force }: ForceProps): ReactNode {
  const { view, books, picked } = controller;
  const offers = ordersFor(view, force, books);
  const buttons = offers.filter(({ action }) => !ELSEWHERE.includes(action.type));
  const ports = view.map.places.filter(({ name }) =>
    offers.some(({ action }) => action.type === "embark" && action.to === name),
  );
  const baulked =
    force.spot.toward === null && !force.inside ? wallsTooStrong({ controller, force }, force.spot.at) : null;
  return (
    <div className="orders">
      <div className="choices">
        {buttons.map((offer) => (
          <OrderButton key={JSON.stringify(offer.action)} controller={controller} offer={offer} />
        ))}
      </div>
      {baulked && <p className="aside">{baulked}</p>}
      {!isBesieged(view, force) && (
        <PlaceList
          label="March to"
          places={view.map.places}
          value={picked.march?.to ?? ""}
          onChange={(place) => controller.point(pickPlace(controller, place))}
        />
      )}
      {ports.length > 0 && (
        <PlaceList
          label="Embark for"
          places={ports}
          value={force.order.type === "embark" ? force.order.to : ""}
          onChange={(to) => controller.act({ type: "embark", force: force.id, to })}
        />
      )}
      {!picked.march && (
        <StanceChoice
          controller={controller}
          force={force}
          value={force.stance}
          onChange={(stance) => controller.act({ type: "stance", force: force.id, stance })}
        />
      )}
    </div>
  );
}
