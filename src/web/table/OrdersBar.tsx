import { type ReactNode, use, useState } from "react";
import { counted } from "../../base/words.ts";
import { seatName } from "../../engine/scenario.ts";
import { Badge, War } from "../parts/Badge.tsx";
import type { Stand, TableAdapter } from "./adapter.ts";
import { lineOf } from "./picking.ts";
import type { Command } from "./useCommand.ts";

interface BarProps<Action> {
  readonly adapter: TableAdapter<Action>;
  readonly command: Command<Action>;
  readonly live: boolean;
  /** What the dice have just done. It is told here, where it covers no troops. */
  readonly news: ReactNode;
  /** Hands the keyboard back to the table, looking at a unit. */
  attend(stand: Stand): void;
}

function stateOf({ detail, hits, markers = [] }: Stand): string {
  const unsaid = markers.filter((marker) => !detail?.toLowerCase().includes(marker.toLowerCase()));
  return [detail, hits && `hits\u00a0${hits.taken}/${hits.limit}`, ...unsaid].filter(Boolean).join(" · ");
}

function UnitList<Action>({ adapter, command, attend, close }: BarProps<Action> & { close(): void }): ReactNode {
  const war = use(War);
  const sides = adapter.sides.toSorted((a, b) => Number(b === adapter.seat) - Number(a === adapter.seat));
  const choose = (stand: Stand): void => {
    command.select([stand]);
    close();
    attend(stand);
  };
  return (
    <section className="unit-list" aria-label="Units on the table">
      {sides.map((side) => (
        <ul key={side} className="plain" aria-label={seatName(side, war)}>
          {command.stands
            .filter((stand) => stand.side === side)
            .map((stand) => (
              <li key={stand.id}>
                <input
                  type="checkbox"
                  aria-label={`Select ${stand.name} with others`}
                  checked={command.selected.includes(stand)}
                  onChange={() => command.toggle(stand)}
                />
                <button type="button" className={stand.ready ? "ready" : undefined} onClick={() => choose(stand)}>
                  <b>
                    <Badge side={side} /> {stand.name}
                  </b>
                  <small>{stateOf(stand)}</small>
                </button>
              </li>
            ))}
        </ul>
      ))}
      <p className="aside">
        Keys on the table: N next unit, L its whole line, arrows move, Q and E pivot (finely with Shift), Enter
        confirms, Escape cancels, + and − zoom. Shift and a drag lassoes units.
      </p>
    </section>
  );
}

function Caption<Action>({ command: { selected, stands, verdict }, adapter, news }: BarProps<Action>): ReactNode {
  const [first] = selected;
  if (verdict?.refusal) return <span className="refused">{verdict.refusal}</span>;
  if (news && !verdict) return news;
  if (!first && !stands.some(({ ready }) => ready)) return <i>Tap any unit to see its state and reach.</i>;
  if (!first)
    return (
      <i>Drag a lit unit, or tap it {adapter.deploying.length > 0 ? "and then its place" : "to see what it can do"}.</i>
    );
  return (
    <>
      <Badge side={first.side} /> <b>{selected.length > 1 ? counted(selected.length, "unit") : first.name}</b>{" "}
      {selected.length > 1 ? selected.map(({ name }) => name).join(", ") : stateOf(first)}
    </>
  );
}

function Orders<Action>({ adapter, command, live, attend }: BarProps<Action>): ReactNode {
  const { selected, movers, verdict, fallback, targets, send, held } = command;
  const [lead] = movers;
  const button = (label: string, run: () => unknown, className?: string, note?: string): ReactNode => {
    const click = (): void => {
      run();
      if (selected[0]) attend(selected[0]);
    };
    return (
      <button key={`${label} ${note}`} type="button" className={className} title={note} onClick={click}>
        {label}
        {note && <small>{note}</small>}
      </button>
    );
  };
  const pivots = held && [
    button("Pivot left", () => command.pivot(-15)),
    button("Pivot right", () => command.pivot(15)),
  ];
  if (verdict) {
    return [
      verdict.refusal === null && button(`Confirm: ${verdict.label}`, () => send(verdict.actions), "primary confirm"),
      fallback && button("Go as far as it can", () => send(fallback.actions), "primary confirm", fallback.label),
      button("Cancel", command.cancel),
      pivots,
    ];
  }
  const line = lead && lead.figures !== "commander" ? lineOf(lead, command.stands) : [];
  const all = command.stands.filter(({ ready }) => ready);
  // The button that is pressed goes away, so the table takes the focus and the keys work at once.
  const take = (group: readonly Stand[]): void => {
    command.select(group);
    if (group[0]) attend(group[0]);
  };
  const orders =
    live && selected.length > 0 && adapter.deploying.length === 0 ? (adapter.orders?.(selected) ?? []) : [];
  return [
    line.length > movers.length && button(`Whole line (${line.length})`, () => take(line)),
    selected.length === 0 && all[0] && button("First unit", () => take(all.slice(0, 1))),
    selected.length === 0 && all.length > 1 && button("Select all", () => take(all)),
    orders.map(({ label, note, action }) => button(label, () => send(action), undefined, note)),
    [...targets.entries()].map(([at, { label, odds, note, actions }]) => (
      <span key={at}>{button(label, () => send(actions), "aimed", note ?? odds)}</span>
    )),
    pivots,
    selected.length > 0 && button("Deselect", () => command.select([]), "quiet"),
  ];
}

/** Under the table: what is selected, and everything that a drag or a tap can do with it, as buttons. */
export function OrdersBar<Action>(props: BarProps<Action>): ReactNode {
  const [listing, setListing] = useState(false);
  // A row left scrolled would hide the next unit's first orders, or the button that confirms a move.
  const row = `${props.command.selected.map(({ id }) => id)} ${props.command.verdict !== null}`;
  return (
    <div className="orders-bar no-print">
      <p role="status">
        <Caption {...props} />
      </p>
      <button type="button" aria-expanded={listing} onClick={() => setListing(!listing)}>
        Units
      </button>
      {listing && <UnitList {...props} close={() => setListing(false)} />}
      <div
        key={row}
        className="order-buttons"
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        {!props.command.dragging && <Orders {...props} />}
      </div>
    </div>
  );
}
