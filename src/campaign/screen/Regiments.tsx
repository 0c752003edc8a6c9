import { type ReactNode, useState } from "react";
import { capitalised, counted } from "../../base/words.ts";
import { PIECE_KINDS, PIECE_NAMES, type Train, trainOf } from "../../fight/pieces.ts";
import { pieces, pointsOf } from "../../fight/troops.ts";
import { describeRegiment } from "../../web/fight/Roster.tsx";
import { Stepper, TextField, Tick } from "../../web/parts/fields.tsx";
import type { OrderAction } from "../orders/actions.ts";
import { orderRefusal, orderWarning, roomInside } from "../orders/order-checks.ts";
import type { ForceProps } from "./Orders.tsx";

type Battery = Required<Train>;

interface Share extends Battery {
  readonly units: string[];
  readonly commanders: string[];
}

const NOBODY: Share = { units: [], commanders: [], light: 0, mortars: 0, heavy: 0 };

function toggled(list: readonly string[], item: string): string[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** Buttons for orders that the player has made up, with the reason beside any that cannot be given. */
function Proposals({
  controller,
  orders,
  onGiven,
}: Pick<ForceProps, "controller"> & { orders: Record<string, OrderAction>; onGiven(): void }): ReactNode {
  const judged = Object.entries(orders).map(([label, order]) => ({
    label,
    order,
    refusal: orderRefusal(controller.view, order, controller.books),
  }));
  const warnings = judged.flatMap(
    ({ order, refusal }) => (refusal === null && orderWarning(controller.view, order, controller.books)) || [],
  );
  const give = async (order: OrderAction): Promise<void> => {
    if (await controller.act(order)) onGiven();
  };
  return (
    <>
      {[...new Set(warnings)].map((warning) => (
        <p key={warning} className="campaign-warning" role="status">
          {warning}
        </p>
      ))}
      <div className="row">
        {judged.map(({ label, order, refusal }) => (
          <button key={label} type="button" disabled={refusal !== null} onClick={() => give(order)}>
            {label}
          </button>
        ))}
      </div>
      <p className="aside">{[...new Set(judged.map(({ refusal }) => refusal))].join(" ")}</p>
    </>
  );
}

function PieceCounts({
  counts,
  most,
  onChange,
}: {
  counts: Battery;
  most: Train;
  onChange(counts: Battery): void;
}): ReactNode {
  return (
    <div className="row">
      {PIECE_KINDS.filter((kind) => most[kind]).map((kind) => (
        <Stepper
          key={kind}
          label={`${capitalised(PIECE_NAMES[kind])}s`}
          value={counts[kind]}
          most={most[kind]}
          onChange={(count) => onChange(trainOf((each) => (each === kind ? Math.round(count) : counts[each])))}
        />
      ))}
    </div>
  );
}

function Division({
  controller,
  force,
  share,
  onChange,
}: ForceProps & { share: Share; onChange(share: Share): void }): ReactNode {
  const { id, troops, spot } = force;
  const [name, setName] = useState("");
  const sheltered = spot.toward === null && !force.inside && controller.view.places[spot.at]?.walls === force.side;
  const orders: Record<string, OrderAction> = {
    Detach: { type: "detach", force: id, ...share, ...(name.trim() && { name: name.trim() }) },
    ...(sheltered &&
      roomInside(controller.view, force, controller.books) > 0 && {
        [`Garrison ${spot.at}`]: { type: "garrison", force: id, ...share },
      }),
  };
  return (
    <>
      {troops.commanders.map(({ name }) => (
        <Tick
          key={name}
          label={`With ${name}`}
          value={share.commanders.includes(name)}
          onChange={() => onChange({ ...share, commanders: toggled(share.commanders, name) })}
        />
      ))}
      <PieceCounts counts={share} most={troops} onChange={(counts) => onChange({ ...share, ...counts })} />
      <div className="row">
        <TextField label="Name for the detachment" value={name} placeholder="If you wish" onChange={setName} />
      </div>
      <Proposals controller={controller} orders={orders} onGiven={() => onChange(NOBODY)} />
    </>
  );
}

export function Regiments({ controller, force, mayOrder }: ForceProps & { mayOrder: boolean }): ReactNode {
  const { units } = force.troops;
  const [ticked, setShare] = useState(NOBODY);
  const share = { ...ticked, units: ticked.units.filter((id) => units.some((unit) => unit.id === id)) };
  const divisible = mayOrder && units.length > 1;
  return (
    <details className="fold">
      <summary>
        {counted(units.length, "regiment")}
        {divisible && <small> tick to detach or garrison</small>}
      </summary>
      <ul className="plain regiments">
        {units.map((unit) => (
          <li key={unit.id}>
            <label className="tick">
              <input
                type="checkbox"
                hidden={!divisible}
                disabled={!divisible}
                checked={share.units.includes(unit.id)}
                onChange={() => setShare({ ...share, units: toggled(share.units, unit.id) })}
              />
              <span>{unit.name}</span>
              <small>
                {describeRegiment(unit)}, {counted(pointsOf(unit), "point")}
              </small>
            </label>
          </li>
        ))}
      </ul>
      {divisible && share.units.length > 0 && (
        <Division controller={controller} force={force} share={share} onChange={setShare} />
      )}
    </details>
  );
}

export function Pieces({ controller, force }: ForceProps): ReactNode {
  const { id, troops, spot } = force;
  const [wanted, setWanted] = useState(trainOf(() => 0));
  const holding = spot.toward === null ? controller.view.places[spot.at] : undefined;
  const lying: Train = holding?.holder === force.side ? holding : {};
  const most = trainOf((kind) => Math.max(troops[kind] ?? 0, lying[kind] ?? 0));
  if (pieces(most) === 0) return null;
  const counts = { force: id, ...trainOf((kind) => Math.min(wanted[kind], most[kind])) };
  const orders: Record<string, OrderAction> = {
    ...(pieces(troops) > 0 && {
      "Leave here": { type: "leave-pieces", ...counts },
      Spike: { type: "spike-pieces", ...counts },
    }),
    ...(pieces(lying) > 0 && { "Take up": { type: "take-pieces", ...counts } }),
  };
  return (
    <details className="fold">
      <summary>
        {counted(pieces(troops), "piece")}
        <small> {pieces(lying) > 0 ? `and ${pieces(lying)} lying here` : "leave or spike"}</small>
      </summary>
      <PieceCounts counts={counts} most={most} onChange={setWanted} />
      <Proposals controller={controller} orders={orders} onGiven={() => setWanted(trainOf(() => 0))} />
    </details>
  );
}
