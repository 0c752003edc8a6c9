import { type ReactNode, useMemo } from "react";
import { Frame } from "../../../web/game/Frame.tsx";
import { useGame } from "../../../web/game/useGame.ts";
import { BattleTable } from "../../../web/table/BattleTable.tsx";
import { landscapeOf } from "../geometry/bridges.ts";
import { fieldOf } from "../geometry/field.ts";
import type { StormTypes } from "../state.ts";
import { stormAdapter } from "./adapter.ts";
import { Outworks } from "./Outworks.tsx";
import { Standing } from "./Standing.tsx";
import { Tokens } from "./Tokens.tsx";
import { Works } from "./Works.tsx";

export default function StormScreen(): ReactNode {
  const { view, books, seat } = useGame<StormTypes>();
  const field = useMemo(() => fieldOf(view, books), [view, books]);
  const adapter = useMemo(
    () => ({
      ...stormAdapter(field, seat),
      landscape: landscapeOf(field.site, field.state.ruins),
      under: (
        <>
          <Works fortress={field.fortress} ground={field.ground} />
          <Outworks fortress={field.fortress} field={field} />
        </>
      ),
      over: <Tokens field={field} />,
    }),
    [field, seat],
  );
  return (
    <Frame board={<BattleTable adapter={adapter} />}>
      <Standing field={field} />
    </Frame>
  );
}
