import type { ReactNode } from "react";
import { type Attackers, attackersIn, ROLES, type Situation, situationOf } from "../../setup/situations.ts";
import { Tick } from "../parts/fields.tsx";

const BEFORE_A_SIEGE = [
  ["direct-attack", "An army attacks the place without laying siege"],
  ["resist-investment", "The defender comes out to prevent a siege"],
] as const;

const IN_A_SIEGE = {
  besieger: "The besieger assaults",
  garrison: "The garrison sallies out",
  outsider: "A relieving force attacks",
};

export function WhoAttacks({ value, onChange }: { value: Situation; onChange(situation: Situation): void }): ReactNode {
  const now = attackersIn(value);
  const choose = (attackers: Attackers): void => {
    // Somebody must attack, so the last tick stays.
    if (ROLES.some((role) => attackers[role])) onChange(situationOf(attackers));
  };
  return (
    <>
      <Tick
        label="The place is already besieged"
        value={now.besieged}
        onChange={(besieged) => choose({ besieged, besieger: true })}
      />
      <fieldset>
        <legend>Who is attacking?</legend>
        {now.besieged
          ? ROLES.toReversed().map((role) => (
              <Tick
                key={role}
                label={IN_A_SIEGE[role]}
                value={now[role] === true}
                onChange={(attacks) => choose({ ...now, [role]: attacks })}
              />
            ))
          : BEFORE_A_SIEGE.map(([situation, label]) => (
              <label key={situation} className="tick">
                <input
                  type="radio"
                  name="attacker"
                  checked={value === situation}
                  onChange={() => onChange(situation)}
                />
                <span>{label}</span>
              </label>
            ))}
        {now.besieged && <p className="aside">Tick all that do, and at least one.</p>}
      </fieldset>
    </>
  );
}
