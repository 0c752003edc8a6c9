import { type KeyboardEvent, useMemo, useRef, useState } from "react";
import { middleOf } from "../../table/convex.ts";
import { bearing, between, type Point, type Pose, turnBetween } from "../../table/measure.ts";
import { distanceTo, type Rect, standing } from "../../table/rect.ts";
import type { Stand, TableAdapter, Target } from "./adapter.ts";
import { dressed, gestureOf, handleOf, lineOf, STILL, standAt, type Trial } from "./picking.ts";
import type { Grip, Touch } from "./Surface.tsx";
import { asFarAsMayBe, forgiving, standsInPlay, type Verdict, verdictOn } from "./verdict.ts";

export const ARROW_KEYS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
export const PIVOT_KEYS: Readonly<Record<string, number>> = { q: -1, e: 1 };

/** What the player has in hand at the table, and the ways to change it. */
export interface Command<Action> {
  readonly stands: readonly Stand[];
  readonly selected: readonly Stand[];
  /** Those of the selection that can be given orders. */
  readonly movers: readonly Stand[];
  readonly targets: readonly Target<Action>[];
  readonly verdict: Verdict<Action> | null;
  /** The most that could be done of a refused move. */
  readonly fallback: Verdict<Action> | null;
  /** The unit in hand where it would end, which carries the pivot handle. */
  readonly held: Rect | null;
  readonly lasso: readonly [Point, Point] | null;
  readonly dragging: boolean;
  /** A move has been laid out, and neither confirmed nor cancelled. */
  readonly unconfirmed: boolean;
  select(stands: readonly Stand[]): void;
  toggle(stand: Stand): void;
  pivot(degrees: number): void;
  cancel(): void;
  send(actions: readonly Action[]): Promise<void>;
  onPress(at: Touch): Grip | null;
  onTap(at: Touch, again: boolean): void;
  onKey(event: KeyboardEvent): boolean;
}

/** Whatever is in hand is put down when `phase` changes. */
export function useCommand<Action>(
  adapter: TableAdapter<Action>,
  live: boolean,
  act: (actions: readonly Action[]) => Promise<boolean>,
  turned: boolean,
  phase: string,
): Command<Action> {
  const [ids, setIds] = useState<readonly string[]>([]);
  const [trial, setTrial] = useState<Trial | null>(null);
  const [lasso, setLasso] = useState<[Point, Point] | null>(null);
  const [dragging, setDragging] = useState(false);
  const [sent, setSent] = useState<Verdict<Action> | null>(null);
  const sending = useRef(false);
  const [heldIn, setHeldIn] = useState(phase);
  if (heldIn !== phase) {
    setHeldIn(phase);
    setIds([]);
    setTrial(null);
  }

  const stands = useMemo(() => standsInPlay(adapter, live), [adapter, live]);
  const selected = useMemo(() => ids.flatMap((id) => stands.find((stand) => stand.id === id) ?? []), [ids, stands]);
  const movers = selected.filter(({ ready }) => ready);
  const judge = (tried: Trial, group = movers): Verdict<Action> | null => verdictOn(tried, group, stands, adapter);
  const verdict = sent ?? (trial && forgiving(trial, judge));
  const fallback = trial && verdict?.refusal ? asFarAsMayBe(trial, judge) : null;
  const inBattle = live && adapter.deploying.length === 0;
  // Odds are dear, and a drag draws the table many times a second.
  const targets = useMemo(
    () => (inBattle && selected.length > 0 ? (adapter.targets?.(selected) ?? []) : []),
    [adapter, inBattle, selected],
  );
  const lead = movers.find(({ id }) => id === trial?.lead) ?? movers[0];
  const place = trial && gestureOf(trial, movers, stands)?.lead;
  const held =
    lead && lead.figures !== "commander" && judge({ lead: lead.id, shift: STILL, turn: 15, pointer: null })
      ? standing(lead, place ?? lead, (place ?? lead).facing)
      : null;
  const begun = (stand: Stand): Trial =>
    trial?.lead === stand.id ? trial : { lead: stand.id, shift: STILL, turn: 0, pointer: null };

  const cancel = (): void => {
    setTrial(null);
    setLasso(null);
    setDragging(false);
  };
  const select = (chosen: readonly Stand[]): void => {
    setIds(chosen.map(({ id }) => id));
    cancel();
  };
  const toggle = (stand: Stand): void =>
    select(
      ids.includes(stand.id)
        ? selected.filter(({ id }) => id !== stand.id)
        : [...selected.filter(({ side }) => side === stand.side), stand],
    );
  const send = async (actions: readonly Action[], shown: Verdict<Action> | null = null): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    cancel();
    setSent(shown);
    await act(actions);
    setSent(null);
    sending.current = false;
  };
  /** A refused move stays on the table with its reason, to be mended or dropped. */
  const finish = (tried: Trial, group = movers): void => {
    const ruling = forgiving(tried, (each) => judge(each, group));
    setDragging(false);
    if (ruling && ruling.refusal === null) void send(ruling.actions, ruling);
    else setTrial(ruling && tried);
  };
  const gripOf = (tryAt: (at: Touch) => Trial, group: readonly Stand[], sendsOnDrop: boolean): Grip => ({
    move(at) {
      setIds((before) => (group.every(({ id }, index) => id === before[index]) ? before : group.map(({ id }) => id)));
      setDragging(true);
      setTrial(tryAt(at));
    },
    drop: (at) => (sendsOnDrop ? finish(tryAt(at), [...group]) : setDragging(false)),
    cancel,
  });
  const pivot = (degrees: number): void => {
    if (lead) setTrial({ ...begun(lead), turn: turnBetween(0, begun(lead).turn + degrees) });
  };

  const isOnHandle = (at: Touch): boolean =>
    held !== null && between(at, handleOf(held, at.pixel)) < 9 * at.pixel + at.slop;
  const isOnPlace = (pose: Pose, at: Touch): boolean =>
    lead !== undefined && distanceTo(standing(lead, pose, pose.facing), at) <= at.slop;
  const isOnGhost = (at: Touch): boolean => Boolean(place && isOnPlace(place, at));

  const onPress = (from: Touch): Grip | null => {
    if (lead && held && isOnHandle(from)) {
      const start = begun(lead);
      const hub = { x: middleOf(movers).x + start.shift.x, y: middleOf(movers).y + start.shift.y };
      const zero = bearing(hub, handleOf(held, from.pixel)) - start.turn;
      const turnAt = (at: Touch): number => Math.round(turnBetween(zero, bearing(hub, at)) / 5) * 5 + 0;
      return gripOf((at) => ({ ...start, turn: turnAt(at) }), movers, trial === null);
    }
    const grabbed = isOnGhost(from) ? lead : standAt(stands, from, from.slop);
    if (grabbed?.ready) {
      const start = isOnGhost(from) ? begun(grabbed) : { ...begun(grabbed), shift: STILL };
      const shiftAt = (at: Touch): Point =>
        dressed(grabbed, { x: start.shift.x + at.x - from.x, y: start.shift.y + at.y - from.y });
      const group = movers.includes(grabbed) ? movers : [grabbed];
      return gripOf((at) => ({ ...start, shift: shiftAt(at), pointer: { x: at.x, y: at.y } }), group, true);
    }
    if (!from.shift) return null;
    const caught = (to: Point): Stand[] =>
      stands.filter(({ x, y, ready }) => ready && (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0);
    return { move: (to) => setLasso([from, to]), drop: (to) => select(caught(to)), cancel };
  };

  const onTap = (at: Touch, again: boolean): void => {
    const stand = standAt(stands, at, at.slop);
    const aimed = targets.filter(({ id, shape }) =>
      shape ? !stand && distanceTo(shape, at) <= at.slop : id === stand?.id,
    );
    const aim = (mover: Stand): Trial => ({
      ...begun(mover),
      shift: dressed(mover, { x: at.x - mover.x, y: at.y - mover.y }),
      pointer: { x: at.x, y: at.y },
    });
    if (stand && at.shift) toggle(stand);
    else if (fallback?.places.some((each) => isOnPlace(each, at))) void send(fallback.actions, fallback);
    else if (trial && isOnGhost(at) && !(stand && movers.includes(stand))) finish(trial);
    else if (aimed[0] && aimed.length === 1) void send(aimed[0].actions);
    else if (aimed.length > 1) cancel();
    else if (stand?.ready && again) select(lineOf(stand, stands));
    else if (stand) select(selected.length === 1 && selected[0] === stand && !trial ? [] : [stand]);
    else if (lead && judge(aim(lead))) setTrial(aim(lead));
    else select([]);
  };

  const onKey = ({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => {
    if (ctrlKey || metaKey || altKey) return false;
    const letter = key.toLowerCase();
    const [way, hand, stride] = [ARROW_KEYS[key], PIVOT_KEYS[letter], (shiftKey ? 10 : 100) * (turned ? -1 : 1)];
    const ready = stands.filter((stand) => stand.ready);
    if (letter === "n" && ready.length > 0) {
      const next = ready.findIndex(({ id }) => id === ids[0]) + (shiftKey ? -1 : 1);
      select([ready.at(next % ready.length) ?? []].flat());
    } else if (key === "Escape" && selected.length > 0) select(trial ? selected : []);
    else if (!lead) return false;
    else if (way) {
      const { shift } = begun(lead);
      setTrial({ ...begun(lead), shift: { x: shift.x + way.x * stride, y: shift.y + way.y * stride }, pointer: null });
    } else if (hand) pivot(hand * (shiftKey ? 1 : 15));
    else if (letter === "l") select(lineOf(lead, stands));
    else if (key === "Enter" && fallback) void send(fallback.actions, fallback);
    else if (key === "Enter" && trial) finish(trial);
    else return false;
    return true;
  };

  return {
    stands,
    selected,
    movers,
    targets,
    verdict,
    fallback,
    held,
    lasso,
    dragging,
    unconfirmed: verdict !== null && sent === null,
    select,
    toggle,
    pivot,
    cancel,
    send,
    onPress,
    onTap,
    onKey,
  };
}
