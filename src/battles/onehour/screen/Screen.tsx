import { type ReactNode, useMemo } from "react";
import type { Choice } from "../../../engine/game.ts";
import { Frame } from "../../../web/game/Frame.tsx";
import { useGame } from "../../../web/game/useGame.ts";
import { BattleTable } from "../../../web/table/BattleTable.tsx";
import { dutiesOf } from "../geometry/headlong.ts";
import { fieldOf } from "../geometry/survey.ts";
import type { OnehourAction, OnehourTypes } from "../state.ts";
import { Armies } from "./Armies.tsx";
import { onehourAdapter } from "./adapter.ts";
import { FieldWorksInPlay } from "./FieldWorks.tsx";

export default function OnehourScreen(): ReactNode {
  const { view, books } = useGame<OnehourTypes>();
  const adapter = useMemo(
    () => ({ ...onehourAdapter(view, books), under: <FieldWorksInPlay field={fieldOf(view, books)} /> }),
    [view, books],
  );
  const field = fieldOf(view, books);
  const duties = dutiesOf(field).map(({ action }) => JSON.stringify(action));
  // Orders to single units are given on the table, except those that must be obeyed.
  const offers = ({ action }: Choice<OnehourAction>): boolean =>
    action.type === "charge" ? duties.includes(JSON.stringify(action)) : !("unit" in action);
  return (
    <Frame<OnehourTypes> board={<BattleTable adapter={adapter} />} offers={offers}>
      <Armies field={field} />
    </Frame>
  );
}
