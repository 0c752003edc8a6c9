import type { CSSProperties, ReactNode } from "react";
import { sure } from "../../../base/rule-error.ts";
import { MARGIN } from "../measures.ts";
import type { Muster } from "../muster.ts";
import { Page } from "../Page.tsx";
import { Drawings } from "./Drawings.tsx";
import { FoldUp } from "./FoldUp.tsx";
import { pagesOf, type Room } from "./pieces.ts";

/** For the heading and the instructions, in millimetres. */
const HEAD = 22;
/** So that the outermost cutting lines are printed whole. */
const BLEED = 0.2;

/** The pieces lie along the paper's long side, where the widest fit. kit.css turns them for the printer. */
export function PaperArmies({ muster, paper }: { muster: Muster; paper: Room }): ReactNode {
  const { battle, armies, ground } = muster;
  const [long, short] = [paper.height - 2 * MARGIN - HEAD, paper.width - 2 * MARGIN];
  const pages = pagesOf(muster, { width: long - 2 * BLEED, height: short - 2 * BLEED });
  const bar = ground.metric ? "5cm" : "2in";
  return (
    <>
      <Drawings armies={armies} />
      {pages.map((pieces, at) => (
        <Page
          key={String(at)}
          name={`Paper armies, sheet ${at + 1}`}
          heading="Paper armies"
          aside={`${battle.title}, sheet ${at + 1} of ${pages.length}`}
          className="paper"
        >
          <p className="key">
            Cut on the solid line. Fold the middle up, glue the men back to back, and bend the base out flat.
            <span className="true-size" style={{ width: bar }}>
              {ground.metric ? "5 cm" : "2″"} when printed at 100%
            </span>
          </p>
          <div className="turned" style={{ "--long": `${long}mm`, "--short": `${short}mm` } as CSSProperties}>
            <svg
              role="img"
              aria-label={pieces.map(({ name }) => name).join(", ")}
              viewBox={`${-BLEED} ${-BLEED} ${long} ${short}`}
            >
              {pieces.map((piece) => (
                <FoldUp key={`${piece.x} ${piece.y}`} piece={piece} banner={sure(armies[piece.army]).banner} />
              ))}
            </svg>
          </div>
        </Page>
      ))}
    </>
  );
}
