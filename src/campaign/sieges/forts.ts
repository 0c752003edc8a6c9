import { points } from "../../fight/troops.ts";
import { siegeFight } from "../../siege/conduct.ts";
import { termsAt, termsInWords } from "../../siege/terms.ts";
import { summonsToSurrender } from "../../sieges/formal/questions.ts";
import { shortfall } from "../../sieges/formal/strength.ts";
import { openFight } from "../contact/battles.ts";
import { alertBoth, announce, type Day, forceById, garrisonOf, holdingOf, report } from "../day/day.ts";
import { sameSpot } from "../map/map.ts";
import type { Decision, Force } from "../state.ts";
import { capture, linesBetween } from "./capture.ts";
import { quarryOf } from "./sieges.ts";

// Forts and towers are not besieged under the printed rules: they are summoned, or stormed.

/** §campaign.forts */
export function moveAgainstFort(day: Day, force: Force, how: "summon" | "storm"): void {
  const { state, books, book } = day;
  const garrison = quarryOf(day, force);
  if (!garrison) return;
  const lines = linesBetween(day, force, garrison);
  const { place, kind } = lines;
  const holding = holdingOf(day, place);
  const last = holding[how === "storm" ? "stormed" : "summoned"];
  // A summons is answered before anybody else tries the walls.
  const busy = holding.summoned === state.date || holding.stormed === state.date;
  const lack =
    busy || (last !== null && state.date < last + book.contact.stormDays)
      ? "It has been tried too lately."
      : shortfall(
          { place: kind, attacker: points(force.troops), garrison: points(garrison.troops), pieces: 0 },
          books.siege,
        );
  force.order = { type: "hold" };
  if (lack !== null) {
    report(day, force, "forts", `${force.name} cannot ${how} ${place}. ${lack}`);
  } else if (how === "storm") {
    holding.stormed = state.date;
    announce(day, "forts", `${force.name} brings ladders against ${place}.`, { about: [place] });
    const fight = { ...siegeFight("", "storm", lines, state.weather), situation: "direct-attack" };
    openFight(day, fight, { about: "fort", spot: force.spot, forces: [force.id, garrison.id] });
  } else {
    holding.summoned = state.date;
    announce(day, "forts", `${force.name} summons ${place}.`, { about: [place] });
    const { options } = summonsToSurrender(1, lines, books.siege);
    const text = `${place} is summoned by ${force.name}, ${points(force.troops)} points strong. What is the answer?`;
    const asked = { id: `summons:${place}`, kind: "summons", side: garrison.side, text, options, odds: null } as const;
    state.decisions.push({ ...asked, spot: sameSpot(force.spot), forces: [garrison.id] });
    state.summoners[place] = force.id;
  }
}

export function answerSummons(day: Day, { spot }: Decision, option: string): void {
  const place = spot.at;
  const [garrison, captor] = [garrisonOf(day, place), forceById(day, day.state.summoners[place] ?? "")];
  delete day.state.summoners[place];
  if (option !== "surrender" || !garrison || !captor) {
    announce(day, "forts", `${place} refuses the summons.`, { about: [place] });
    alertBoth(day, `${place} has refused a summons.`);
    return;
  }
  const terms = termsInWords(termsAt(1, garrison.troops.units.length, day.books.siege));
  announce(day, "forts", `${place} opens its gate. The garrison marches out with ${terms}.`, {
    weight: "major",
    about: [place],
  });
  capture(day, captor, garrison, { kind: "terms", summons: 1 });
}
