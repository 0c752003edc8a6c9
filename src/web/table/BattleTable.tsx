import { type ReactNode, useEffect, useRef } from "react";
import { listed } from "../../base/words.ts";
import { deploysIn } from "../../battle/deployment.ts";
import { middleOf } from "../../table/convex.ts";
import { groundOf } from "../../table/ground.ts";
import type { Point } from "../../table/measure.ts";
import { distanceTo, type Rect, radiusOf } from "../../table/rect.ts";
import { useUnsent } from "../game/unsent.ts";
import { useGame } from "../game/useGame.ts";
import type { Stand, TableAdapter } from "./adapter.ts";
import type { Camera } from "./camera.ts";
import { Exits } from "./Exits.tsx";
import { Dispatch, isAwaited, Smoke, useFallen, useUntold } from "./Happenings.tsx";
import { ArrowMark, Ghosts, Outline, PivotHandle, ReachMarks } from "./Marks.tsx";
import { OddsTags } from "./OddsTags.tsx";
import { OrdersBar } from "./OrdersBar.tsx";
import { StandLabels, Stands } from "./Stands.tsx";
import { Pin, Surface, type SurfaceGrasp } from "./Surface.tsx";
import { pathThrough } from "./strokes.ts";
import { Tracks } from "./Tracks.tsx";
import { Turned } from "./turning.tsx";
import { useCommand } from "./useCommand.ts";
import { useTurned } from "./useTurned.ts";

/** The rules may put a ghost elsewhere than it was dragged, and the pivot handle would be left hanging in the air. */
function isHeldAt(held: Rect, ghost: Point | undefined): boolean {
  return !ghost || distanceTo(held, ghost) === 0;
}

/** A battle in play, for the `board` of a `Frame`. The adapter is all that it knows of the rules. */
export function BattleTable<Action extends { readonly type: string }>({
  adapter,
}: {
  adapter: TableAdapter<Action>;
}): ReactNode {
  const { mine, actInTurn, log, snapshot } = useGame();
  const [turned, turn] = useTurned(adapter.stands);
  const surface = useRef<SurfaceGrasp>(null);
  // The first choice is the one that ends the phase.
  const phase = JSON.stringify([snapshot.moment, adapter.deploying.length, snapshot.choices[0]?.action]);
  const command = useCommand(adapter, mine, actInTurn, turned, phase);
  const movers = listed(command.movers.map(({ name }) => name));
  useUnsent(command.unconfirmed ? `The move laid out for ${movers} is not confirmed, and will not be made.` : null);
  const { stands, selected, targets, verdict, fallback, held, lasso } = command;
  const untold = useUntold(log, selected.map(({ id }) => id).join());
  const [happening] = untold;
  const fallen = useFallen(adapter.stands, untold);
  const everyone = [...stands, ...fallen];
  // Units may have moved since an earlier turn's shot, and its smoke would be drawn in the wrong place.
  const fresh = happening?.when === log.at(-1)?.when;
  const sufferer = fresh ? everyone.find(({ id }) => id === happening?.about?.at(-1)) : undefined;
  const [x, y] = [sufferer?.x, sufferer?.y];
  useEffect(() => void (x !== undefined && y !== undefined && surface.current?.follow({ x, y })), [x, y]);
  const { deploying, arrows = [], screens = [] } = adapter;
  const [zone, ...later] = deploying;
  const alone = selected.length === 1 ? selected[0] : undefined;
  const reach = alone && adapter.reach?.(alone);
  const ghost = verdict?.places.find(({ unit }) => unit === command.movers[0]?.id) ?? verdict?.places[0];

  const moodOf = (stand: Stand): string => {
    if (fallen.includes(stand)) return isAwaited(stand, untold) ? "doomed" : "fallen";
    if (selected.includes(stand)) return "selected";
    if (stand.ready) return "ready";
    return later.some((party) => deploysIn(party, stand)) ? "waiting" : "";
  };
  const marks = ({ pixel }: Camera): ReactNode => (
    <>
      {adapter.under}
      <Exits table={adapter.landscape.table} pixel={pixel} />
      {zone && <path className="zone" d={pathThrough(zone.outline, true)} />}
      {alone && reach && (
        <ReachMarks
          stand={alone}
          reach={zone ? { ...reach, move: undefined } : reach}
          ground={groundOf(adapter.landscape)}
          others={[...stands.filter((other) => other !== alone && other.figures !== "commander"), ...screens]}
        />
      )}
      <Tracks stands={stands} />
      <Stands stands={everyone} moodOf={moodOf} />
      {adapter.over}
      {[...arrows.entries()].map(([at, arrow]) => (
        <ArrowMark key={at} arrow={arrow} pixel={pixel} />
      ))}
      {[...targets.entries()].map(([at, { id, shape }]) => {
        const rect = shape ?? stands.find((stand) => stand.id === id);
        return rect && <Outline key={at} rect={rect} className="target" />;
      })}
      <StandLabels stands={stands} pixel={pixel} />
      {happening && fresh && <Smoke line={happening} stands={everyone} />}
      {fallback && <Ghosts places={fallback.places} stands={stands} mood="fallback" />}
      {verdict && <Ghosts places={verdict.places} stands={stands} mood={verdict.refusal ? "refused" : "legal"} />}
      {held && isHeldAt(held, ghost) && <PivotHandle rect={held} pixel={pixel} />}
      {lasso && (
        <path className="lasso" d={`M${lasso[0].x} ${lasso[0].y}H${lasso[1].x}V${lasso[1].y}H${lasso[0].x}Z`} />
      )}
    </>
  );
  const pins = (camera: Camera): ReactNode => (
    <>
      {!verdict && <OddsTags command={command} camera={camera} />}
      {verdict && ghost && (
        <Pin camera={camera} at={ghost} clear={(held ? radiusOf(held) : 60) + 24 * camera.pixel}>
          <p className={verdict.refusal ? "ruling refused" : "ruling"}>{verdict.refusal ?? verdict.label}</p>
        </Pin>
      )}
    </>
  );

  return (
    <div className="battle-table">
      <Turned value={turned}>
        <Surface
          onTurn={turn}
          ref={surface}
          focus={held ?? selected[0]}
          opening={deploying.length > 0 ? undefined : middleOf(stands)}
          landscape={adapter.landscape}
          weather={adapter.weather}
          label="The table. Press N for the next unit, arrows to move it, Q and E to pivot and Enter to confirm."
          onPress={command.onPress}
          onTap={command.onTap}
          onKey={command.onKey}
          marks={marks}
          pins={pins}
        />
      </Turned>
      <OrdersBar
        adapter={adapter}
        command={command}
        live={mine}
        news={happening && <Dispatch line={happening} />}
        attend={(stand) => surface.current?.attend(stand)}
      />
    </div>
  );
}
