import type { ReactNode } from "react";
import type { SiegeTypes } from "../../rules/siege/alone.ts";
import { partyOwingLosses } from "../../rules/siege/decisions.ts";
import { formalSiege } from "../../rules/siege/formal.ts";
import { FightPanel } from "../fight/FightPanel.tsx";
import { LossPicker } from "../fight/LossPicker.tsx";
import { PartyPanel } from "../fight/Roster.tsx";
import { Frame } from "../game/Frame.tsx";
import { useGame } from "../game/useGame.ts";
import { SiegePanel } from "./SiegePanel.tsx";

export default function SiegeScreen(): ReactNode {
  const { view, books, seat, act } = useGame<SiegeTypes>();
  const { lines, siege, summoned, fight } = view;
  const owing = partyOwingLosses(lines);
  const controls = owing
    ? owing.side === seat && <LossPicker troops={owing.troops} onChoose={(units) => act({ type: "lose", units })} />
    : fight && <FightPanel fight={fight} />;
  return (
    <Frame
      scrolls
      board={<SiegePanel system={formalSiege} siege={siege} lines={lines} summoned={summoned} books={books} />}
      controls={controls}
    >
      <PartyPanel party={lines.besieger} />
      <PartyPanel party={lines.garrison} />
    </Frame>
  );
}
