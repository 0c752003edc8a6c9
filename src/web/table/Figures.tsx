import type { ReactNode } from "react";

// Each figure is about an inch tall, stands on the origin and faces right. Its stand sets the colours.
const COAT = "var(--coat)";
const FACINGS = "var(--facings)";
const SKIN = "#eec9a0";
const DARK = "#241c15";
const STEEL = "#e4e7e8";
const WOOD = "#6b4423";

function Tricorne(): ReactNode {
  return (
    <>
      <circle cy="-82" r="9.5" fill={SKIN} />
      <path d="M-17-96l9 2q8-9 16 0l10-2-6 10h-23z" fill={DARK} stroke="var(--lace)" strokeWidth="2" />
    </>
  );
}

function Rider({ horse }: { horse: string }): ReactNode {
  return (
    <>
      <path
        d="M-26-34l-8 16 2 18M-18-32l3 16-2 16M18-32v32M24-36l12 12-5 13"
        fill="none"
        stroke={DARK}
        strokeWidth="6"
      />
      <path d="M-34-52q-14 4-12 30" fill="none" stroke={DARK} strokeWidth="7" />
      <path d="M-34-50q4-10 22-7h24l16-24 5-7 3 7 16 17-5 7-13-6-5 24q-4 11-18 10h-30q-18-2-15-21z" fill={horse} />
      <path d="M-18-58h28v20h-28z" fill={FACINGS} />
      <path d="M-12-88h19l3 30-4 8h-22z" fill={COAT} />
      <path d="M0-56l6 10-2 18h7" fill="none" stroke={DARK} strokeWidth="7" />
      <path d="M14-74l8-42" stroke={DARK} strokeWidth="5.5" />
      <path d="M14-74l8-42" stroke={STEEL} strokeWidth="2.5" />
      <g transform="translate(-2 -14)">
        <Tricorne />
      </g>
    </>
  );
}

function Pole({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <path d="M0-20v-135" stroke={WOOD} strokeWidth="5" />
      <g transform="translate(2 -152) skewY(5)">
        <path d="M0 0h62v46H0z" fill="var(--flag)" />
        {children}
      </g>
    </>
  );
}

export function Figures(): ReactNode {
  return (
    <defs>
      <g id="figure-foot" stroke={DARK} strokeWidth="2.2">
        <path d="M-10-34h9l-1 34h-8zM2-34h9v34H3z" fill="#f4efe2" />
        <path d="M-11-1h11M2-1h13" strokeWidth="5" />
        <path d="M-13-72h26l5 44H-18z" fill={COAT} />
        <path d="M2-71h7l1 26H3zM-17-29l7-13 5 13z" fill={FACINGS} stroke="none" />
        <path d="M-11-70l22 28" stroke="#f4efe2" strokeWidth="4.5" />
        <path d="M17-34l3-62" stroke={WOOD} strokeWidth="4.5" />
        <path d="M20-96l1-18" stroke="#6f7578" strokeWidth="3" />
        <Tricorne />
      </g>
      <g id="figure-highlander" stroke={DARK} strokeWidth="2.2">
        <path d="M-11-28h8l-5 28h-8zM3-28h8l5 28H8z" fill={SKIN} />
        <path d="M-11-13l-2 13M11-13l2 13" stroke="#b8402f" strokeWidth="7" />
        <path d="M-13-72h26v24h-26z" fill={COAT} />
        <path d="M-14-50h28l5 27h-38zM-13-72h9l17 22H2z" fill="var(--tartan)" />
        <path d="M-16-42h32M-17-31h35M-8-50l-2 27M7-50l2 27" stroke="#15261d" strokeWidth="3.5" strokeOpacity="0.7" />
        <path d="M-17-36h34M0-50v27" stroke="#ecd26a" strokeWidth="1.6" />
        <path d="M-17-62l-7-48" strokeWidth="5.5" />
        <path d="M-17-62l-7-48" stroke={STEEL} strokeWidth="2.5" />
        <circle cx="12" cy="-55" r="12" fill="#8a5a30" />
        <circle cx="12" cy="-55" r="3" fill="#e3bd58" stroke="none" />
        <circle cy="-81" r="9.5" fill={SKIN} />
        <ellipse cy="-90" rx="15" ry="6.5" fill="#3563a8" />
        <circle cx="-8" cy="-91" r="4" fill="var(--cockade)" stroke="none" />
      </g>
      <g id="figure-horse" stroke={DARK} strokeWidth="2.2">
        <Rider horse="#7b4a28" />
      </g>
      <g id="figure-commander" stroke={DARK} strokeWidth="2.2">
        <Rider horse="#f3efe6" />
      </g>
      <g id="figure-gun" stroke={DARK} strokeWidth="3">
        <path d="M8-46l6 16-72 30-5-9z" fill="#8a8f92" />
        <path d="M-26-56q-8 10 0 18l84-14-2-14z" fill="#c79a3a" />
        <circle cx="8" cy="-26" r="25" fill="none" stroke={WOOD} strokeWidth="7" />
        <path d="M8-51v50M-17-26h50M-10-44l36 36M26-44l-36 36" stroke={WOOD} strokeWidth="4" />
      </g>
      <g id="figure-mortar" stroke={DARK} strokeWidth="3">
        <path d="M-20-22q-6-12 4-22l24-26 28 24-26 26z" fill="#c79a3a" />
        <path d="M8-70l28 24" strokeWidth="8" strokeLinecap="round" />
        <path d="M-36 0v-18l14-8h40l18 10V0z" fill={WOOD} />
      </g>
      <g id="flag-saltire" stroke={DARK} strokeWidth="2.2">
        <Pole>
          <path d="M3 3l56 40M59 3L3 43" stroke="#fff" strokeWidth="8" />
        </Pole>
      </g>
      <g id="flag-cross" stroke={DARK} strokeWidth="2.2">
        <Pole>
          <path d="M31 1v44M1 23h60" stroke="#fff" strokeWidth="15" />
          <path d="M31 1v44M1 23h60" stroke="#b02a1e" strokeWidth="8" />
        </Pole>
      </g>
    </defs>
  );
}
