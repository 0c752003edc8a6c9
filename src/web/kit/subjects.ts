import { refuse } from "../../base/rule-error.ts";
import { capitalised, listed } from "../../base/words.ts";
import type { Draft } from "../../battle/sheet.ts";
import { planOf } from "../../battles/index.ts";
import type { Books } from "../../catalogue/books.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { staged } from "../../catalogue/tables.ts";
import type { Scenario, Seat } from "../../engine/scenario.ts";
import { type Fight, fightsIn, situationAt } from "../../fight/fight.ts";
import { tableSystemsFor } from "../../settling/systems.ts";
import { instructionsFor } from "../../setup/instructions.ts";
import { roleName } from "../../setup/layout.ts";
import { desk } from "../desk.ts";
import type { Subject } from "./muster.ts";

function subjectOf(scenario: Scenario, books: Books): Subject {
  return { battle: scenario as Draft, books, opening: systemNamed(scenario.system).game.setUp({ scenario, books }) };
}

/** A fight of a campaign or a siege: the same battle as would be played on screen, with who is who and where he retreats. */
function subjectOfFight(fight: Fight, system: string, books: Books): Subject {
  const { layout, contingents } = planOf(fight, system, books);
  const fortShown = situationAt(fight) && fight.kind !== "sally" && !layout.site.oneFront;
  const steps = instructionsFor(layout, books.setup).filter(
    ({ title }) => title !== "Bows" && (title !== "Fort" || fortShown),
  );
  const forces = contingents.map(({ role, name, commanders }) => {
    const under = commanders.length > 0 ? `, under ${listed(commanders.map((each) => each.name))}` : "";
    return capitalised(`the ${roleName(role, layout.site.situation)} is ${name}${under}.`);
  });
  return {
    ...subjectOf(staged(fight, system, books).scenario, books),
    notes: [{ title: "Forces", text: forces.join(" ") }, ...steps],
  };
}

/** A game's own battle or, if one is named, a fight that it waits on, as one seat may see it and under its books. */
export async function subjectIn(id: string, seat: Seat, fightId?: string, system = ""): Promise<Subject> {
  const snapshot = await desk.look(id, seat);
  const books = snapshot.books as Books;
  if (!fightId) return subjectOf(await desk.battle(id, seat), books);
  const fight = fightsIn(snapshot.view).find((each) => each.id === fightId);
  if (!fight || !tableSystemsFor(fight).includes(system))
    refuse("That fight is not waiting to be settled under those rules.");
  return subjectOfFight(fight, system, books);
}
