import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { LogLine } from "../../engine/log.ts";
import type { Seat } from "../../engine/scenario.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import type { Command } from "../../host/commands.ts";
import { desk } from "../desk.ts";
import { useAttempt } from "../parts/useAttempt.ts";
import { OutOfTouch } from "../server.ts";
import type { Sitting } from "./useGame.ts";

/** Keeps one seat in step with the host. `barred` is a refusal that watching will not get past. */
export function useSitting(id: string, seat: Seat): { sitting: Sitting | null; barred: string | null } {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [trouble, setTrouble] = useState<Error | null>(null);
  const [replayLine, setReplayLine] = useState<number | null>(null);
  const [frame, setFrame] = useState<object | null>(null);
  const [wholeLog, setWholeLog] = useState<readonly LogLine[] | null>(null);
  const [readingBack, setReadingBack] = useState(false);
  const { attempt, busy, problem, forget } = useAttempt();
  const next = useRef(0);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const show = useCallback((latest: Snapshot) => {
    next.current = latest.next;
    setTrouble(null);
    // The books never change, and rules keep their worked-out odds by the book's identity.
    setSnapshot((shown) => ({ ...latest, books: shown?.books ?? latest.books }));
  }, []);
  useEffect(
    () => desk.watch(id, seat, (latest) => latest.next >= next.current && show(latest), setTrouble),
    [id, seat, show],
  );

  // An order that found the server away must not go on saying so once it is back.
  useEffect(() => (trouble ? forget : undefined), [trouble, forget]);

  const send = useCallback(
    (command: Command) =>
      attempt(() => {
        const post = async (): Promise<void> => {
          const answer = await desk.send(id, seat, next.current, command);
          // The live stream may already have brought this snapshot, and a bot's reply to it.
          if (answer.next > next.current) show(answer);
        };
        queue.current = queue.current.then(post, post);
        return queue.current;
      }),
    [id, seat, attempt, show],
  );
  const act = useCallback((action: unknown) => send({ type: "act", action }), [send]);

  // Somebody else's undo or rewind may strike out the line that the replay stands at.
  const lastLine = snapshot?.log.at(-1)?.number ?? 0;
  if (replayLine !== null && replayLine > lastLine) setReplayLine(lastLine);

  useEffect(() => {
    if (replayLine === null) return setFrame(null);
    let wanted = true;
    desk.replay(id, seat, replayLine).then((view) => wanted && setFrame(view), setTrouble);
    return () => {
      wanted = false;
    };
  }, [id, seat, replayLine]);

  const needsWhole = readingBack || replayLine !== null;
  const recent = snapshot?.log;
  useEffect(() => {
    if (needsWhole && recent?.[0]?.number !== 1) desk.log(id, seat).then(setWholeLog, setTrouble);
    else setWholeLog(null);
  }, [id, seat, needsWhole, recent]);
  const log = useMemo(
    () => (wholeLog ?? recent ?? []).filter(({ number }) => replayLine === null || number <= replayLine),
    [wholeLog, recent, replayLine],
  );

  const barred = trouble && !(snapshot && trouble instanceof OutOfTouch) ? trouble.message : null;
  if (!snapshot) return { sitting: null, barred };
  const live = replayLine === null && !snapshot.result && !snapshot.rolling;
  const sitting: Sitting = {
    id,
    seat,
    books: snapshot.books,
    snapshot,
    view: (replayLine !== null && frame) || snapshot.view,
    log,
    live,
    mine: live && snapshot.due.includes(seat),
    act,
    send,
    busy,
    problem: trouble ? `${trouble.message} Trying again…` : problem,
    replayLine,
    replay: setReplayLine,
    readEarlier: () => setReadingBack(true),
  };
  return { sitting, barred };
}
