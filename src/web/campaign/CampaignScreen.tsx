import "./campaign.css";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { isOrder } from "../../rules/campaign/actions.ts";
import type { CampaignTypes } from "../../rules/campaign/view.ts";
import { FightPanel } from "../fight/FightPanel.tsx";
import { LossPicker } from "../fight/LossPicker.tsx";
import { Frame } from "../game/Frame.tsx";
import { useGame } from "../game/useGame.ts";
import { Board } from "./Board.tsx";
import { ForceCard } from "./ForceCard.tsx";
import { MarchCard } from "./MarchCard.tsx";
import { MusterRoll } from "./MusterRoll.tsx";
import { pickedForce, stillValid } from "./picking.ts";
import type { Picked, Tent } from "./tent.ts";
import { type Beliefs, BeliefsChoice, UmpireCard, withBeliefs } from "./UmpireCard.tsx";

const BROAD = "screen and (min-width: 1200px)";

function watchBreadth(changed: () => void): () => void {
  const query = matchMedia(BROAD);
  query.addEventListener("change", changed);
  return () => query.removeEventListener("change", changed);
}

/** What goes under the decision line: losses first, then a fight, then a march to confirm. */
function Controls({ tent }: { tent: Tent }): ReactNode {
  const { view, picked, act } = tent;
  const owing = view.forces.find(({ side, troops }) => side === view.seat && troops.owed > 0);
  const [fight] = view.fights;
  const force = pickedForce(tent);
  if (owing)
    return (
      <LossPicker
        key={owing.id}
        troops={owing.troops}
        onChoose={(units) => act({ type: "lose", force: owing.id, units })}
      />
    );
  if (fight) return <FightPanel key={fight.id} fight={fight} />;
  return force && picked.march && <MarchCard tent={tent} force={force} march={picked.march} />;
}

export default function CampaignScreen(): ReactNode {
  const { view: whole, books, live, act } = useGame<CampaignTypes>();
  const broad = useSyncExternalStore(watchBreadth, () => matchMedia(BROAD).matches);
  const [touched, setTouched] = useState<Picked>({});
  const [leaf, showSiege] = useState<string | null>(null);
  const [beliefs, setBeliefs] = useState<Beliefs>("none");
  const view = withBeliefs(whole, beliefs);

  const asked = view.decisions.find(({ kind, side }) => kind === "siege" && side === view.seat)?.spot.at;
  useEffect(() => {
    if (asked) showSiege(asked);
  }, [asked]);

  const pick = (picked: Picked): void => {
    setTouched(picked);
    showSiege(null);
  };
  const tent: Tent = { view, books, live, act, pick, showSiege, picked: stillValid({ view, books, picked: touched }) };
  const force = pickedForce(tent);
  const roll = <MusterRoll tent={tent} open={broad} />;
  return (
    <Frame<CampaignTypes>
      board={
        <div className="campaign">
          {broad && roll}
          <Board tent={tent} leaf={leaf} />
        </div>
      }
      controls={<Controls tent={tent} />}
      offers={({ action }) => !isOrder(action) && !tent.picked.march}
    >
      {view.beliefs && (
        <div className="panel">
          <BeliefsChoice value={beliefs} onChange={setBeliefs} />
        </div>
      )}
      {view.beliefs && live && <UmpireCard tent={tent} />}
      {force && !tent.picked.march && <ForceCard key={force.id} tent={tent} force={force} />}
      {!broad && roll}
    </Frame>
  );
}
