import type { ReactNode } from "react";
import { range } from "../../../base/numbers.ts";
import { PAINT } from "./dress.ts";
import { Bust, FACINGS, Rod, Sword, type View } from "./Men.tsx";

// Horses and guns are seen from the side, as flats always were, and their men turn to the front.

const { ink, wood, brass, carriage, linen } = PAINT;

export function Rider({ general = false, ...view }: View & { general?: boolean }): ReactNode {
  return (
    <>
      <path d="M-35-60q-15-3-14 17q1 12-5 20q14-4 13-21q0-8 4-10z" fill={ink} />
      <g fill={general ? PAINT.grey : "var(--horse)"}>
        <path d="M-28-42l3 19l7 19h4.5l-5.5-19l7-17zM22-48l18 9q4 2 3 6l-5 16l-4-1.5l2.5-13.5l-15-3z" />
        <path d="M-36-60q10-7 26-2q14 2 24-4q8-18 22-23l2-8l3.5 7q4.5 4 7.5 12l6 11q-1 5.5-6 4l-10-8q-5 9-5.5 19q0 9-6.5 14l-4 17l-.5 17h-4.5l.5-17l-1.5-14q-18 2-33-3q-5 11-18 17l-.5 17h-4.5l-1-19l6-10q-10-14-2-27z" />
      </g>
      <path
        d="M-39.5-4h5.5l1.5 3.5h-7zM17.5-4h5.5l1.5 3.5h-7zM-18.5-4h5.5l2 3.5h-7zM33.5-18.5l5 2l-1.5 4l-5.5-3z"
        fill={ink}
      />
      <path d="M37-90q-17 2-26 25l6-2q7-15 20-20z" fill={general ? carriage : ink} />
      <path d="M44-81v.5" strokeWidth="2" />
      <path d="M39-87l2 15M47-66l5-5M48-66q-18 6-37-1M12-60q10 12 21 10" fill="none" strokeWidth="1" />
      <path d="M-25-64q18 5 37-2l1 21h-40z" fill={FACINGS} />
      <path d="M-23-61l-1.5 13.5h35l-.5-15" fill="none" stroke={general ? brass : "var(--coat)"} strokeWidth="1.6" />
      <path d="M-13-69h19l7 13l-7 3l-24-2z" fill="var(--coat)" />
      <path d="M4-58l9-1l-3 22l6 3v2h-11l-.5-14z" fill={ink} />
      <path d="M4.5-55l8-1" stroke={linen} strokeWidth="1.2" />
      <g transform="translate(-3 -16)">
        <Sword />
        <Bust {...view} raised sash={general} />
      </g>
    </>
  );
}

export function Gun(): ReactNode {
  return (
    <>
      <path d="M16-44l3 16l-36 8l-36 19h-10l-1-7l42-27z" fill={carriage} />
      <path d="M-26-32l4 13M-46-18l4 11" strokeWidth="2" />
      <circle cx="-25" cy="-44" r="3" fill={brass} />
      <path d="M-18-51l70-3l5-1.5v11l-5-1l-70 8q-8-6 0-13.5z" fill={brass} />
      <path d="M-14-51v13M6-52v12M48-53.5v8" />
      <g transform="translate(6 -27)">
        <Rod
          d="M0-24v48M-24 0h48M-12-20.8l24 41.6M12-20.8l-24 41.6M-20.8-12l41.6 24M-20.8 12l41.6-24"
          colour={carriage}
          width={1.6}
        />
        <circle r="24.5" fill="none" strokeWidth="6" />
        <circle r="24" fill="none" stroke={carriage} strokeWidth="3.2" />
        <circle r="5" fill={carriage} />
        <circle r="1.6" fill={ink} />
      </g>
      <Shot x={46} />
    </>
  );
}

function Shot({ x }: { x: number }): ReactNode {
  return range(3).map((at) => <circle key={at} cx={x + 3.5 * at} cy={at === 1 ? -9.5 : -3.5} r="3.2" fill={ink} />);
}

export function Mortar(): ReactNode {
  return (
    <>
      <g transform="translate(-8 -14) rotate(42)">
        <path d="M-8 0q-2-10-3-14v-20h-2v-4h26v4h-2v20q-1 4-3 14q-8 8-16 0z" fill={brass} />
        <path d="M-11-15h22M-11-34h22" />
      </g>
      <path d="M-32-.5v-10l12-7h24l6 5h16v12z" fill={wood} />
      <path d="M-18-17v16M2-17v16" strokeWidth="2" />
      <Shot x={36} />
    </>
  );
}
