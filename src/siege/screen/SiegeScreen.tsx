import type { ReactNode } from "react";
import { UMPIRE } from "../../engine/scenario.ts";
import { siegeSystemNamed, type WorksBooks } from "../../sieges/index.ts";
import { FightPanel } from "../../web/fight/FightPanel.tsx";
import { LossPicker } from "../../web/fight/LossPicker.tsx";
import { PartyPanel } from "../../web/fight/Roster.tsx";
import { Frame } from "../../web/game/Frame.tsx";
import { useGame } from "../../web/game/useGame.ts";
import type { SiegeTypes } from "../alone.ts";
import { partyOwingLosses } from "../decisions.ts";
import { Argument } from "./Argument.tsx";
import { SiegePanel } from "./SiegePanel.tsx";

export default function SiegeScreen(): ReactNode {
  const { view, books, seat, act, mine } = useGame<SiegeTypes<unknown, WorksBooks>>();
  const { lines, siege, summoned, fight } = view;
  const system = siegeSystemNamed(siege.system);
  const argument = mine && siege.question && (
    <Argument question={siege.question} onAnswer={(option, words) => act({ type: "answer", option, words })} />
  );
  const hidden = system.seenBy && !siege.ending && seat !== lines.garrison.side && seat !== UMPIRE;
  const owing = partyOwingLosses(lines);
  const controls = owing ? (
    owing.side === seat && <LossPicker troops={owing.troops} onChoose={(units) => act({ type: "lose", units })} />
  ) : fight ? (
    <FightPanel fight={fight} />
  ) : (
    argument
  );
  return (
    <Frame
      scrolls
      board={<SiegePanel system={system} siege={siege} lines={lines} summoned={summoned} books={books} />}
      controls={controls}
    >
      <PartyPanel party={lines.besieger} />
      {!hidden && <PartyPanel party={lines.garrison} />}
    </Frame>
  );
}
