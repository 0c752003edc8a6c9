import type { Look } from "../../../web/table/adapter.ts";
import type { Type } from "../scenario.ts";

export const LOOKS: Readonly<Record<Type, Look>> = {
  infantry: { figures: "foot" },
  highlanders: { figures: "highlanders" },
  skirmishers: { figures: "foot", formation: "loose" },
  cavalry: { figures: "horse" },
  artillery: { figures: "gun" },
  mortars: { figures: "mortar" },
  commander: { figures: "commander" },
  "sub-commander": { figures: "commander" },
};
