import type { ReactNode } from "react";
import type { Banner } from "../../engine/banners.ts";

/** Each fills a square of 20 about the origin. */
export const DEVICES: Readonly<Record<Banner["flag"], string>> = {
  saltire: "M-7-5l2-2 5 5 5-5 2 2-5 5 5 5-2 2-5-5-5 5-2-2 5-5z",
  cross: "M-1.8-7h3.6v5.2h5.2v3.6h-5.2v5.2h-3.6v-5.2h-5.2v-3.6h5.2z",
  crown: "M-5.5 5l-1.5-9 4 3.5 3-6 3 6 4-3.5-1.5 9z",
  star: "M0-7.5l1.8 5.1h5.4l-4.3 3.3 1.6 5.3-4.5-3.1-4.5 3.1 1.6-5.3-4.3-3.3h5.4z",
  lily: "M0-8q4 4 1 9q3-6 6-2q0 3-4 3v1.5h-2l1 4h-4l1-4h-2v-1.5q-4 0-4-3q3-4 6 2q-3-5 1-9z",
  eagle: "M0-7l3 1.5-2 2 7-2.5-2 7-4 1 2 5-4-2-4 2 2-5-4-1-2-7 6.5 2.5z",
};

/** A side's mark, 20 across and about the origin. Its shape tells the sides apart on a plain printer. */
export function Emblem({ banner: { shape, colour, flag } }: { banner: Banner }): ReactNode {
  return (
    <>
      <rect x={-10} y={-10} width={20} height={20} rx={shape === "round" ? 10 : 0} fill={colour} />
      <path d={DEVICES[flag]} fill="var(--white)" />
    </>
  );
}

export function InlineEmblem({ banner }: { banner: Banner }): ReactNode {
  return (
    <svg className="badge" viewBox="-10 -10 20 20" aria-hidden="true">
      <Emblem banner={banner} />
    </svg>
  );
}
