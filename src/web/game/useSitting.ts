import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { sure } from "../../base/rule-error.ts";
import type { Seat } from "../../engine/scenario.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import type { Command } from "../../host/commands.ts";
import type { Update } from "../../host/desk.ts";
import { desk } from "../desk.ts";
import { holdAfterPress, holdNow } from "../parts/double-taps.ts";
import { useAttempt } from "../parts/useAttempt.ts";
import { OutOfTouch } from "../server.ts";
import { Courier, questionIn } from "./courier.ts";
import type { Sitting } from "./useGame.ts";

/** Keeps one seat in step with the host. `barred` is a refusal that watching will not get past. */
export function useSitting(id: string, seat: Seat): { sitting: Sitting | null; barred: string | null } {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [trouble, setTrouble] = useState<Error | null>(null);
  const [replayLine, setReplayLine] = useState<number | null>(null);
  const [readingBack, setReadingBack] = useState(false);
  const [delay, setDelay] = useState<Error | null>(null);
  const { attempt, busy, problem } = useAttempt();
  const next = useRef(0);
  const seen = useRef<Snapshot | null>(null);
  const wasBusy = useRef(false);

  const show = useCallback((latest: Update & Partial<Snapshot>) => {
    next.current = latest.next;
    setTrouble(null);
    // The books never change, and rules keep their worked-out odds by the book's identity.
    setSnapshot((shown) => ({ ...latest, books: shown?.books ?? sure(latest.books) }));
  }, []);
  useEffect(
    () => desk.watch(id, seat, (latest) => latest.next >= next.current && show(latest), setTrouble),
    [id, seat, show],
  );

  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = snapshot;
    if (!before || !snapshot) return holdAfterPress();
    const wasAsked = before.choices.length > 0 || before.wanted !== null;
    const bidden = busy || wasBusy.current;
    wasBusy.current = busy;
    if (wasAsked && !bidden && questionIn(before) !== questionIn(snapshot)) holdNow();
  }, [snapshot, busy]);

  const courier = useMemo(() => {
    // The live stream may already have brought the answer, and a bot's reply to it.
    const answered = (answer: Update): unknown => answer.next > next.current && show(answer);
    return new Courier(desk, id, seat, { show: answered, delayed: setDelay });
  }, [id, seat, show]);
  useEffect(() => {
    courier.recalled = false;
    return () => {
      courier.recalled = true;
    };
  }, [courier]);

  const post = useCallback(
    (commands: readonly Command[]) => {
      holdAfterPress();
      return attempt(() => courier.send(sure(seen.current), commands));
    },
    [attempt, courier],
  );
  const send = useCallback((command: Command) => post([command]), [post]);
  const actInTurn = useCallback(
    (actions: readonly unknown[]) => post(actions.map((action) => ({ type: "act", action }))),
    [post],
  );
  const act = useCallback((action: unknown) => actInTurn([action]), [actInTurn]);

  // Somebody else's undo or rewind may strike out the line that the replay stands at.
  const lastLine = snapshot?.log.at(-1)?.number ?? 0;
  if (replayLine !== null && replayLine > lastLine) setReplayLine(lastLine);

  const recent = snapshot?.log;
  const { data: frame, error: noFrame } = useQuery({
    queryKey: ["replay", id, seat, replayLine],
    queryFn: () => desk.replay(id, seat, sure(replayLine)),
    enabled: replayLine !== null,
    placeholderData: replayLine === null ? undefined : keepPreviousData,
  });
  const needsWhole = (readingBack || replayLine !== null) && recent?.[0]?.number !== 1;
  const { data: wholeLog, error: noLog } = useQuery({
    queryKey: ["log", id, seat, snapshot?.next, recent?.at(-1)],
    queryFn: () => desk.log(id, seat),
    enabled: needsWhole,
    placeholderData: keepPreviousData,
  });
  const lines = useMemo(() => (needsWhole && wholeLog) || recent || [], [needsWhole, wholeLog, recent]);
  const log = useMemo(
    () => lines.filter(({ number }) => replayLine === null || number <= replayLine),
    [lines, replayLine],
  );

  const barred = trouble && !(snapshot && trouble instanceof OutOfTouch) ? trouble.message : null;
  if (!snapshot) return { sitting: null, barred };
  const live = replayLine === null && !snapshot.result && !snapshot.rolling;
  const away = delay ?? trouble;
  const sitting: Sitting = {
    id,
    seat: snapshot.seat,
    ownSeat: seat,
    books: snapshot.books,
    snapshot,
    view: (replayLine !== null && frame) || snapshot.view,
    log,
    stops: [0, ...lines.flatMap(({ when, number }, at) => (when === lines[at + 1]?.when ? [] : number))],
    live,
    mine: live && snapshot.due.includes(snapshot.seat),
    act,
    actInTurn,
    send,
    busy,
    problem: away ? `${away.message} Trying again…` : (problem ?? (noFrame ?? noLog)?.message ?? null),
    replayLine,
    replay: setReplayLine,
    readEarlier: () => setReadingBack(true),
  };
  return { sitting, barred };
}
