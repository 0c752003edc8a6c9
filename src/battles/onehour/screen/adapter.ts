import { counted } from "../../../base/words.ts";
import type { Stand, TableAdapter, Target } from "../../../web/table/adapter.ts";
import type { OnehourBooks } from "../book.ts";
import { openingsOf } from "../decisions.ts";
import type { Field } from "../geometry/field.ts";
import { fieldOf } from "../geometry/survey.ts";
import { onehour } from "../index.ts";
import type { OnehourAction, OnehourView } from "../state.ts";
import { actorNamed, proposalFor } from "./gestures.ts";
import { reachOf, standsOn } from "./stands.ts";

/** One unit's openings with their odds; for several, the enemies that they can fire at together. */
function targetsFor(field: Field, selected: readonly Stand[]): Target<OnehourAction>[] {
  if (selected.length > 1 && field.state.phase !== "shooting") return [];
  const openings = selected.flatMap(({ id }) => {
    const actor = actorNamed(field, id);
    return actor ? openingsOf(field, actor) : [];
  });
  return openings.flatMap((opening) => {
    const together = openings.filter(({ target }) => target === opening.target);
    if (together[0] !== opening) return [];
    const prospect = together.length === 1 ? opening.prospect() : { odds: counted(together.length, "volley") };
    return { id: opening.target.id, label: opening.label, ...prospect, actions: together.map(({ action }) => action) };
  });
}

export function onehourAdapter(view: OnehourView, books: OnehourBooks): TableAdapter<OnehourAction> {
  const field = fieldOf(view, books);
  const { seat, sides, weather, state } = view;
  return {
    landscape: view,
    weather,
    sides,
    seat,
    stands: standsOn(field).map((stand) => ({ ...stand, ready: stand.ready && stand.side === seat })),
    deploying: state.phase === "deployment" ? state.deploying : [],
    refusal: (action) => onehour.game.refusal(view, action, books),
    reach: (stand) => reachOf(field, stand),
    propose: (gesture) => proposalFor(field, gesture),
    targets: (selected) => (seat === state.side ? targetsFor(field, selected) : []),
  };
}
