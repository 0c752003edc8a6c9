import { type ReactNode, useMemo } from "react";
import type { ClsTypes } from "../../rules/cls/game.ts";
import { Frame } from "../game/Frame.tsx";
import { useGame } from "../game/useGame.ts";
import { BattleTable } from "../table/BattleTable.tsx";
import { adapterFor } from "./adapter.ts";
import { Fortunes, OrderSheet } from "./Panels.tsx";
import "./cls.css";

export default function ClsScreen(): ReactNode {
  const { view, books } = useGame<ClsTypes>();
  const adapter = useMemo(() => adapterFor(view, books), [view, books]);
  return (
    <Frame board={<BattleTable adapter={adapter} />}>
      <OrderSheet />
      <Fortunes />
    </Frame>
  );
}
