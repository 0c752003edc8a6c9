import "./armies.css";
import type { ReactNode } from "react";
import { Link, useLocation, useParams } from "wouter";
import { Sheet } from "../parts/Sheet.tsx";
import { ArmyForm } from "./ArmyForm.tsx";
import { armyDrafts } from "./drafts.ts";
import { NoSuchArmy } from "./NoSuchArmy.tsx";
import { BUILT_IN, keep, useArmies } from "./store.ts";

export default function EditPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [, go] = useLocation();
  const army = useArmies().find((each) => each.id === id);
  const unsaved = armyDrafts.use().find((each) => each.id === id)?.value;
  if (!army) return <NoSuchArmy />;
  const copy = BUILT_IN.includes(army);
  const fresh = {
    name: copy ? `${army.name}, my own` : army.name,
    rows: army.units.map((unit, key) => ({ key, unit })),
  };
  const leave = (to: string): void => {
    armyDrafts.remove(id);
    go(`/armies/${to}`);
  };
  return (
    <Sheet title={army.name} lead={<Link to={`/armies/${id}`}>Back to the army</Link>} wide>
      <div className="card stack">
        <ArmyForm
          key={id}
          draft={unsaved ?? fresh}
          accept={copy ? "Keep as my own" : "Save the changes"}
          onChange={(draft) => armyDrafts.put(id, draft)}
          onAccept={(changed) => leave(keep(changed, id))}
        />
        {unsaved && (
          <p className="aside">
            Your changes wait here until you save them.{" "}
            <button type="button" className="quiet" onClick={() => leave(id)}>
              Discard the changes
            </button>
          </p>
        )}
      </div>
    </Sheet>
  );
}
