import "./armies.css";
import type { ReactNode } from "react";
import { Link, useLocation, useParams } from "wouter";
import { Sheet } from "../parts/Sheet.tsx";
import { ArmyForm } from "./ArmyForm.tsx";
import { NoSuchArmy } from "./NoSuchArmy.tsx";
import { BUILT_IN, keep, useArmies } from "./store.ts";

export default function EditPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [, go] = useLocation();
  const army = useArmies().find((each) => each.id === id);
  if (!army) return <NoSuchArmy />;
  const copy = BUILT_IN.includes(army);
  return (
    <Sheet title={army.name} lead={<Link to={`/armies/${id}`}>Go back without saving</Link>} wide>
      <div className="card">
        <ArmyForm
          key={id}
          army={copy ? { ...army, name: `${army.name}, my own` } : army}
          accept={copy ? "Keep as my own" : "Save the changes"}
          onAccept={(changed) => go(`/armies/${keep(changed, id)}`)}
        />
      </div>
    </Sheet>
  );
}
