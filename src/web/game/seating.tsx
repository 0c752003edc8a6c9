import type { ReactNode } from "react";
import { use } from "react";
import { capitalised } from "../../base/words.ts";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import { type Player, playerSchema } from "../../engine/bot.ts";
import type { Typed } from "../../engine/save.ts";
import { type Side, theSide } from "../../engine/scenario.ts";
import { War } from "../parts/Badge.tsx";
import { Pick, Tick } from "../parts/fields.tsx";

const PLAYERS: Readonly<Record<Player, string>> = {
  person: "A person",
  random: "Random bot: anything legal",
  rash: "Rash bot: always attacks",
  drilled: "Drilled bot: sensible",
  veteran: "Veteran bot: looks ahead",
};

export function PlayerPick({
  side,
  player,
  onChange,
}: {
  side: Side;
  player: Player;
  onChange(player: Player): void;
}): ReactNode {
  const war = use(War);
  return (
    <Pick
      label={capitalised(theSide(side, war))}
      value={player}
      options={playerSchema.options}
      nameOf={(each) => PLAYERS[each]}
      onChange={onChange}
    />
  );
}

/** Which kinds of roll a seat throws by hand. */
export function RealDice({
  rolls,
  typed,
  onChange,
}: {
  rolls: readonly string[];
  typed: Typed;
  onChange(typed: Typed): void;
}): ReactNode {
  const chosen = typed === "all" ? rolls : typed;
  const toggle = (rule: string, on: boolean): void =>
    onChange(on ? [...chosen, rule] : chosen.filter((each) => each !== rule));
  return (
    <div>
      <Tick
        label="I will roll real dice and type them in"
        value={chosen.length > 0}
        onChange={(on) => onChange(on ? "all" : [])}
      />
      {chosen.length > 0 && (
        <details>
          <summary>Choose which rolls</summary>
          {rolls.map((rule) => (
            <Tick
              key={rule}
              label={CLAUSES.get(rule)?.title ?? rule}
              value={chosen.includes(rule)}
              onChange={(on) => toggle(rule, on)}
            />
          ))}
        </details>
      )}
    </div>
  );
}
