import { type ReactNode, useMemo } from "react";
import { fieldOf } from "../../rules/storm/field.ts";
import { landscapeOf } from "../../rules/storm/optional/bridges.ts";
import type { StormTypes } from "../../rules/storm/state.ts";
import { Frame } from "../game/Frame.tsx";
import { useGame } from "../game/useGame.ts";
import { BattleTable } from "../table/BattleTable.tsx";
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
