import type { ReactNode } from "react";
import { listed } from "../../../base/words.ts";
import type { Field } from "../geometry/field.ts";

const DAMAGE = { usual: false, calibre: "calibre points", hits: "hits on structures" } as const;

export function OptionsInForce({ field }: { field: Field }): ReactNode {
  const { ladderContests, gateBattering, escalade, structureDamage } = field.book.options;
  const names = [
    ladderContests === "on" && "ladder contests",
    gateBattering === "on" && "battering",
    escalade === "on" && "escalade",
    DAMAGE[structureDamage],
  ].filter((name) => name !== false);
  return names.length > 0 && <p className="aside">Options in force: {listed(names)}.</p>;
}
