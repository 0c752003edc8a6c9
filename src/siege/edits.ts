import type { Edit } from "../engine/edits.ts";
import { troopEdits } from "../fight/edits.ts";
import type { SiegeTypes } from "./alone.ts";
import type { SiegeBooks } from "./book.ts";
import { ROLES } from "./siege.ts";

export function siegeEdits<Progress, Books extends SiegeBooks>(): Edit<SiegeTypes<Progress, Books>>[] {
  return troopEdits({
    refusal: ({ fight }) => fight && `${fight.title} must be settled first.`,
    listed: ({ lines }) => ROLES.map((role) => ({ ...lines[role], id: role })),
    drafted: (state) => new Map(ROLES.map((role) => [role, state[role]])),
    freshUnitId(_state, { side, troops }) {
      let number = 1;
      while (troops.units.some(({ id }) => id === `${side}-added-${number}`)) number++;
      return `${side}-added-${number}`;
    },
  });
}
