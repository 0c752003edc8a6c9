import { useMemo } from "react";
import type { Fault } from "../../base/gate.ts";
import { isSame } from "../../base/json.ts";
import { RuleError } from "../../base/rule-error.ts";
import type { Draft } from "../../battle/sheet.ts";
import { type Books, booksWith } from "../../catalogue/books.ts";
import { type Trial, tryOut } from "../../catalogue/scenarios.ts";
import type { SystemSheet } from "../../catalogue/sheets.ts";
import { hasSheet, sheetFor } from "../../catalogue/sheets.ts";
import type { HouseRules } from "../../engine/house-rules.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { groundOf } from "../../table/ground.ts";
import { hitName, obstruction } from "../../table/moves.ts";
import { listedName } from "../../table/units.ts";
import { encloses, zoneOf } from "../../table/zones.ts";
import { useHouseRules } from "../house/store.ts";
import { type Posted, standOf, zoneFor } from "./draft.ts";
import { rulesFor } from "./shelf.ts";

/** A scenario as it would be played tonight. */
export interface Outlook extends Trial {
  readonly rules: Required<HouseRules>;
  readonly books: Books;
}

/** A game makes do with a commander who is listed in a bog or off the table. Somebody at an editor can put him right. */
function strays(draft: Draft, sheet: SystemSheet): Fault[] {
  return draft.units.flatMap((unit, at) => {
    const ground = { ground: groundOf(draft), barred: sheet.barred?.(unit) ?? [], units: [] };
    const hit = unit.at && obstruction(standOf(unit, at, draft, sheet), ground);
    return hit
      ? { path: ["units", at, "at"], message: `${listedName(unit, at)} cannot stand on ${hitName(hit)}.` }
      : [];
  });
}

/** Units that a game will not start where they are listed. */
export function outsiders(draft: Draft, sheet: SystemSheet, posted: Posted): Fault[] {
  return draft.units.flatMap((unit, at) => {
    const [zone, listed, there] = [zoneFor(unit, draft), standOf(unit, at, draft, sheet), posted.get(unit)];
    if (!zone || !unit.at || unit.fixed || !there || encloses(zoneOf(zone, draft.table).outline, listed)) return [];
    const message = `${listedName(unit, at)} will be drawn up inside the deployment zone, unless set to stay while the rest deploy.`;
    return listed.x === there.x && listed.y === there.y ? [] : { path: ["units", at, "at"], message };
  });
}

function rulesAndBooks(scenario: HouseRules, club: Required<HouseRules>): Pick<Outlook, "rules" | "books"> {
  const rules = rulesFor(scenario, club);
  try {
    return { rules, books: booksWith(scenario, rules) };
  } catch (error) {
    if (error instanceof RuleError) return { rules, books: booksWith() };
    throw error;
  }
}

export function outlookOf(
  scenario: Scenario,
  club: Required<HouseRules>,
  known = rulesAndBooks(scenario, club),
): Outlook {
  const { faults, opening } = tryOut(scenario, known.rules);
  const more = hasSheet(scenario.system) ? strays(scenario as Draft, sheetFor(scenario.system, known.books)) : [];
  const untold = more.filter(({ path }) => !faults.some((fault) => isSame(fault.path, path)));
  // A refusal to set the game up has no path, and may tell of one of these.
  const told = faults.filter(({ path }) => path.length > 0 || untold.length === 0);
  return { ...known, faults: [...told, ...untold], opening: untold.length > 0 ? null : opening };
}

export function useOutlook(scenario: Scenario): Outlook {
  const club = useHouseRules();
  const { rulings, house } = scenario;
  const known = useMemo(() => rulesAndBooks({ rulings, house }, club), [rulings, house, club]);
  return useMemo(() => outlookOf(scenario, club, known), [scenario, club, known]);
}
