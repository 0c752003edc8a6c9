import { refuse } from "../base/rule-error.ts";
import { gameOf } from "../catalogue/saves.ts";
import { storedScenario } from "../catalogue/scenarios.ts";
import type { General } from "../engine/banners.ts";
import { noted } from "../engine/log.ts";
import { runOn } from "../engine/play.ts";
import { hasOnePerson, type Save } from "../engine/save.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";

/** The umpire gives a commander a seat: a new one, as the most junior, or that of a player who has lost his own. */
export function appoint(from: Save, by: Seat, general: General): Save {
  const { generals = [] } = from.scenario;
  if (by !== UMPIRE) refuse("Only the umpire can appoint a general.");
  if (!generals.some(({ side }) => side === general.side)) refuse("That side is played as one team.");
  if (from.waiting) refuse("Finish the roll in hand first.");
  const old = generals.find(({ seat }) => seat === general.seat);
  if (old && old.side !== general.side) refuse("A seat cannot change sides: its player knows too much.");
  const scenario = storedScenario({
    ...from.scenario,
    generals: [...generals.filter((each) => each !== old), general],
  });
  const players = { ...from.players, [general.seat]: from.players[general.seat] ?? "person" };
  const save = { ...from, scenario, players, solo: from.solo && hasOnePerson(players) };
  const text = old
    ? `The player of ${old.commander} now commands as ${general.commander}.`
    : `The umpire gave ${general.commander} a seat.`;
  return runOn(gameOf(save), noted(gameOf(save), save, text));
}
