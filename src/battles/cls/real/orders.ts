import { sure } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import type { Deed } from "../../../battle/real/table.ts";
import type { Side } from "../../../engine/scenario.ts";
import { inInches } from "../../../table/measure.ts";
import { rangeOf } from "../rules/fire.ts";
import { formationsOf } from "../rules/formations.ts";
import { rateOf } from "../rules/movement.ts";
import { FORMATION_ORDERS, unfitFor } from "../rules/orders.ts";
import { reorganisation, withUnits } from "../rules/organising.ts";
import { enemiesOf, isBody, traitsOf } from "../rules/units.ts";
import type { At, Order, Unit } from "./board.ts";

// Orders are written without a question being asked, so that both sides can write at once and in secret.

export const SECRET = "order";

export function orderInWords({ board, books: { cls } }: At, unit: Unit, order: Order): string {
  const { formation } = unit;
  const rate = rateOf(unit, formation === "square" ? null : formation === "road" ? "column" : formation, board, cls);
  const target = board.units.find(({ id }) => id === order.target)?.name ?? "…";
  const words: Record<Order["kind"], string> = {
    hold: order.open || order.target ? `Fire on ${target}` : "Hold",
    advance: `Advance up to ${inInches(rate)}`,
    move:
      unit.troops === "leader"
        ? `Ride up to ${inInches(rate)}`
        : `Wheel up to ${cls.move.pivot}° and march ${inInches(rate)}`,
    retire: `Retire up to ${inInches(Math.round(rate * cls.move.backward))}`,
    face: "Change face",
    charge: `Charge ${target}${order.reinIn ? " and rein in" : ""}`,
    form: FORMATION_ORDERS[order.formation ?? formation],
    dismount: "Dismount",
  };
  return order.words ?? words[order.kind];
}

export function write({ board }: At, unit: Unit, order: Order): void {
  if (order.kind === "hold" && !order.open && !order.target) delete board.orders[unit.id];
  else board.orders[unit.id] = order;
}

export function commit(at: At, side: Side): Deed {
  const { board, scenario } = at;
  const organising = board.phase === "organising";
  const ordered = board.units.filter((unit) => unit.side === side && board.orders[unit.id]);
  return {
    id: "commit",
    label: organising ? "Take the field" : "Commit orders",
    note: organising ? undefined : `${counted(ordered.length, "unit")} under orders; the rest hold and fire.`,
    run() {
      if (board.committed.push(side) === scenario.sides.length) board.phase = organising ? "deploying" : "changes";
    },
  };
}

function ordersOpenTo({ board, books }: At, unit: Unit): Order[] {
  const plain = (["advance", "move", "retire", "face", "dismount"] as const).map((kind) => ({ kind }));
  const all: Order[] = [
    { kind: "charge", open: true },
    { kind: "charge", open: true, reinIn: true },
    ...plain,
    ...(rangeOf(unit, board, books.cls) > 0 ? [{ kind: "hold", open: true } as const] : []),
    ...formationsOf(unit).map((formation) => ({ kind: "form", formation }) as const),
    ...(board.orders[unit.id] ? [{ kind: "hold" } as const] : []),
  ];
  return all.filter((order) => unfitFor(unit, order, board, books.cls) === null);
}

export function orderDeeds(at: At, side: Side): Deed[] {
  const { board, books } = at;
  const own = board.units.filter((unit) => unit.side === side);
  const writing = own.find(({ id }) => board.orders[id]?.open);
  if (writing) {
    const { open: _open, ...order } = sure(board.orders[writing.id]);
    const aimed = enemiesOf(board, side).map(({ id }) => ({
      id: `${SECRET} target`,
      unit: id,
      label: `The target of ${writing.name}`,
      run: () => write(at, writing, { ...order, target: id }),
    }));
    return [{ id: `${SECRET} none`, label: "Never mind", run: () => write(at, writing, { kind: "hold" }) }, ...aimed];
  }
  const advance = { kind: "advance" } as const;
  const foot = own.filter(
    (unit) => traitsOf(unit).arm === "foot" && !board.orders[unit.id] && !unfitFor(unit, advance, board, books.cls),
  );
  const forward = (): void => {
    for (const unit of foot) write(at, unit, advance);
  };
  return [
    commit(at, side),
    ...(foot.length > 1 ? [{ id: `${SECRET} all`, label: "All other foot advance", run: forward }] : []),
    ...own.flatMap((unit) =>
      ordersOpenTo(at, unit).map((order) => ({
        id: [SECRET, order.kind, order.formation, order.open && "at", order.reinIn && "reined"]
          .filter(Boolean)
          .join(" "),
        unit: unit.id,
        label: orderInWords(at, unit, order),
        run: () => write(at, unit, order),
      })),
    ),
  ];
}

const REORGANISATIONS = { combine: "Combine with…", converge: "Converge grenadiers with…", detach: "Detach a company" };

export function organisingDeeds(at: At, side: Side): Deed[] {
  const { board, books, ask } = at;
  const own = board.units.filter((unit) => unit.side === side && isBody(unit));
  const deedOf = (unit: Unit, kind: keyof typeof REORGANISATIONS): Deed | [] => {
    const tried = (others: readonly Unit[]): ReturnType<typeof reorganisation<Unit>> =>
      reorganisation(
        kind,
        [unit, ...others].map(({ id }) => id),
        side,
        board.units,
        books.cls,
      );
    const partners =
      kind === "detach" ? [] : own.filter((other) => other !== unit && typeof tried([other]) !== "string");
    if (kind === "detach" ? typeof tried([]) === "string" : partners.length === 0) return [];
    const run = (): void => {
      const asked = { topic: kind, about: [unit], text: `Who joins ${unit.name}? They must stand side by side.` };
      const change = tried(ask.which(asked, partners));
      if (typeof change === "string") ask.instruct({ ...asked, text: change }, "Leave them as they are");
      else {
        board.units = withUnits(board.units, [...change.changed, change.made]);
        at.tell(change.story, { rule: "cls.organising" });
      }
    };
    return { id: kind, unit: unit.id, label: REORGANISATIONS[kind], run };
  };
  return [
    commit(at, side),
    ...own.flatMap((unit) => (["combine", "converge", "detach"] as const).flatMap((kind) => deedOf(unit, kind))),
  ];
}
