import type { ReactNode } from "react";
import type { BattleTypes } from "../../battle/define.ts";
import { battleNamed } from "../../battles/index.ts";
import { Frame } from "../game/Frame.tsx";
import { useGame } from "../game/useGame.ts";
import type { TableAdapter } from "./adapter.ts";
import { BattleTable } from "./BattleTable.tsx";

/** For a system with no screen of its own: the table shows the units and takes deployment, and the rest is buttons. */
export default function PlainScreen(): ReactNode {
  const { snapshot, view, books, seat } = useGame<BattleTypes>();
  const { game, troops, scene } = battleNamed(snapshot.system);
  const { site, progress } = scene(view);
  const adapter: TableAdapter<BattleTypes["action"]> = {
    landscape: site,
    weather: site.weather,
    sides: site.sides,
    seat,
    deploying: progress.deploying,
    stands: troops.standing(progress).map((unit) => {
      const wear = troops.wear(unit, books);
      return {
        ...unit,
        figures: wear ? "foot" : "commander",
        markers: wear ? [`${wear.label} ${wear.value}`] : [],
      };
    }),
    refusal: (action) => game.refusal(view, action, books),
    propose: () => null,
  };
  return <Frame board={<BattleTable adapter={adapter} />} />;
}
