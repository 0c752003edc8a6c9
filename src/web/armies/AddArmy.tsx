import { type ReactNode, use, useState } from "react";
import { fielded, isBattleSystem } from "../../armies/fielding.ts";
import { refuse } from "../../base/rule-error.ts";
import { counted } from "../../base/words.ts";
import { MOST_UNITS } from "../../battle/scenario.ts";
import { theSide } from "../../engine/scenario.ts";
import type { EditorToolProps } from "../editor/tools.ts";
import { War } from "../parts/Badge.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Pick } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { BringArmy } from "./BringArmy.tsx";
import { outcomeOf } from "./outcome.ts";
import { type Kept, useArmies, useBooks } from "./store.ts";
import { useSelection } from "./useSelection.tsx";

type Props = EditorToolProps & { onClose(): void };

const NEW = "new";

function Marching({ army, draft, side, addUnits, onClose }: Props & { army: Kept }): ReactNode {
  const books = useBooks();
  const [chosen, boxes] = useSelection(army.units);
  const { value, problem } = outcomeOf(() => {
    if (!isBattleSystem(draft.system)) refuse("Armies cannot be converted to these rules.");
    const converted = fielded(chosen, draft.system, books, side);
    const room = MOST_UNITS - draft.units.length;
    return converted.units.length > room ? refuse(`The table has room for ${counted(room, "more unit")}.`) : converted;
  });
  const units = value?.units ?? [];
  const add = (): void => {
    addUnits(units);
    onClose();
  };
  return (
    <>
      {boxes}
      {value && value.remarks.length > 0 && <p className="aside">{value.remarks.join(" ")}</p>}
      <Problem>{problem}</Problem>
      <div className="row army-accept">
        <button type="button" className="primary" disabled={units.length === 0} onClick={add}>
          Field {counted(units.length, "unit")}
        </button>
      </div>
    </>
  );
}

export default function AddArmy(props: Props): ReactNode {
  const war = use(War);
  const armies = useArmies();
  const [id, setId] = useState(armies.find(({ units }) => units[0]?.side === props.side)?.id ?? NEW);
  const army = armies.find((each) => each.id === id);
  const nameOf = (option: string): string =>
    armies.find((each) => each.id === option)?.name ?? "Paste or open a new list";
  return (
    <Dialog title={`An army for ${theSide(props.side, war)}`} onClose={props.onClose} wide>
      <div className="stack">
        <Pick label="Army" value={id} options={[...armies.map(({ id }) => id), NEW]} nameOf={nameOf} onChange={setId} />
        {army ? <Marching key={id} {...props} army={army} /> : <BringArmy onKept={setId} />}
      </div>
    </Dialog>
  );
}
