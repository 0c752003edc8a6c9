import type { ReactNode } from "react";
import type { Banner } from "../../../engine/banners.ts";
import { DEVICES } from "../Emblem.tsx";
import type { Army } from "../muster.ts";
import { PAINT } from "./dress.ts";
import { Gun, Mortar, Rider } from "./Horses.tsx";
import { Drum, Highlander, Musket, Pipes, Rod, Soldier, Sword, Targe, type View } from "./Men.tsx";

/** It flies from a raised right hand. */
function Colours({ device, regimental }: { device: Banner["flag"]; regimental: boolean }): ReactNode {
  return (
    <>
      <g transform="translate(-19 -133)">
        <path d="M0 0q11-4 23 0t23 0v32q-11 4-23 0t-23 0z" fill={regimental ? "var(--colours)" : "var(--side)"} />
        {regimental && <circle cx="23" cy="16" r="10.5" fill="var(--side)" stroke={PAINT.brass} strokeWidth="2" />}
        <path
          d={DEVICES[device]}
          transform={`translate(23 16) scale(${regimental ? 1 : "2.3 1.8"})`}
          fill={PAINT.linen}
          stroke="none"
        />
      </g>
      <Rod d="M-19-30v-106" colour={PAINT.wood} width={1.2} />
    </>
  );
}

/** What a man carries in front of him is behind him when he is seen from the back. */
function carrying({ back }: View, man: ReactNode, load: ReactNode): ReactNode {
  return (
    <>
      {back ? load : man}
      {back ? man : load}
    </>
  );
}

function drawingsOf(view: View, device: Banner["flag"]) {
  const mounted: View = { ...view, hat: view.hat === "bonnet" ? "tricorne" : view.hat };
  const sworded = (man: ReactNode): ReactNode => carrying({ ...view, back: true }, man, <Sword />);
  const bearing = (man: ReactNode, regimental: boolean): ReactNode =>
    carrying({ ...view, back: true }, man, <Colours device={device} regimental={regimental} />);
  return {
    private: carrying(view, <Soldier {...view} />, <Musket />),
    officer: sworded(<Soldier {...mounted} raised sash />),
    drummer: carrying(view, <Soldier {...view} />, <Drum />),
    ensign: bearing(<Soldier {...view} raised sash />, false),
    "second-ensign": bearing(<Soldier {...view} raised sash />, true),
    swordsman: carrying(view, sworded(<Highlander {...view} raised />), <Targe {...view} />),
    clansman: carrying(view, <Highlander {...view} />, <Musket />),
    piper: carrying(view, <Highlander {...view} />, <Pipes />),
    bannerman: bearing(<Highlander {...view} raised />, true),
    trooper: <Rider {...mounted} />,
    general: <Rider {...mounted} general />,
    gunner: <Soldier {...view} />,
    rammer: carrying(
      view,
      <Soldier {...view} raised />,
      <Rod d="M-19-2v-112M-20-114v-10h2v10z" colour={PAINT.buff} width={1.6} />,
    ),
    gun: <Gun />,
    mortar: <Mortar />,
  };
}

export type Drawing = keyof ReturnType<typeof drawingsOf>;

export function drawingId(army: number, drawing: string, back: boolean): string {
  return `paper-${army}-${drawing}-${back ? "back" : "front"}`;
}

/** Every figure of both armies, drawn once for all the pages. */
export function Drawings({ armies }: { armies: readonly Army[] }): ReactNode {
  return (
    <svg className="kit-drawings" aria-hidden="true">
      <defs>
        {armies.flatMap(({ banner: { uniform, flag } }, at) =>
          [false, true].flatMap((back) =>
            Object.entries(drawingsOf({ back, hat: uniform.hat }, flag)).map(([name, drawing]) => (
              <g
                key={drawingId(at, name, back)}
                id={drawingId(at, name, back)}
                stroke={PAINT.ink}
                strokeWidth="0.95"
                strokeLinejoin="round"
                strokeLinecap="round"
              >
                {drawing}
              </g>
            )),
          ),
        )}
      </defs>
    </svg>
  );
}
