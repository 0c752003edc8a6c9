import { type ReactNode, useMemo } from "react";
import { Frame } from "../../../web/game/Frame.tsx";
import { useGame } from "../../../web/game/useGame.ts";
import { BattleTable } from "../../../web/table/BattleTable.tsx";
import type { ClsTypes } from "../index.ts";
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
