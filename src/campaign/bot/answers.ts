import { sure } from "../../base/rule-error.ts";
import { percent } from "../../base/words.ts";
import type { Line } from "../../fight/quick-battle.ts";
import { attackerChance } from "../../fight/quick-battle.ts";
import { counsel } from "../../siege/bot/counsel.ts";
import type { Counsel } from "../../siege/siege.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { CampaignBooks } from "../book.ts";
import { strength } from "../forces.ts";
import { isAt } from "../map/map.ts";
import { siegeAt } from "../orders/order-checks.ts";
import type { Decision } from "../state.ts";
import { type Council, oddsInWords, threatTo } from "./appraisal.ts";
import { VETERAN } from "./prospects.ts";

/** Face to face with an invader, it is better to strike at somewhat worse odds than to let him choose his day. */
const FORESTALLING = 0.8;

function hits({ highlanders, trained, raw }: Line, attacking: boolean): number {
  return highlanders * (attacking ? 1.5 : 1) + trained + raw / 2;
}

/** The chance of winning a quick battle by attacking, or by standing to receive an attack. */
function chanceInContact({ odds }: Decision, attacking: boolean, books: CampaignBooks): number {
  const { ours, theirs } = sure(odds);
  const [attacker, defender] = attacking ? [ours, theirs] : [theirs, ours];
  const chance = attackerChance({ attacker, defender, walls: false, bothAttack: false }, books.fight);
  return attacking ? chance : 1 - chance;
}

function atContact({ level, nerve, books, guarded, capital }: Council, decision: Decision): Counsel {
  const { ours, theirs } = sure(decision.odds);
  const onset = ["sortie", "attack"].find((id) => decision.options.some((option) => option.id === id));
  if (level === "rash") return { option: onset ?? "stand", why: "The enemy was in front of it." };
  const lastDitch = guarded && isAt(decision.spot, capital);
  if (level === "veteran") {
    const [attacking, standing] = [chanceInContact(decision, true, books), chanceInContact(decision, false, books)];
    if (onset && (attacking >= VETERAN.attack || (attacking > standing && attacking >= 0.5)))
      return { option: onset, why: `An attack stood to win ${percent(attacking)} of the time.` };
    return {
      option: standing >= VETERAN.stand || lastDitch ? "stand" : "avoid",
      why: `If attacked it stood to win ${percent(standing)} of the time.`,
    };
  }
  const odds = hits(ours, true) / hits(theirs, false);
  const against = hits(theirs, true) / hits(ours, false);
  // Highlanders who wait to be attacked throw away their charge.
  if (onset && (odds >= nerve * (guarded ? FORESTALLING : 1) || (odds >= 0.9 && ours.highlanders > 0 && against > 1)))
    return { option: onset, why: `The odds were ${oddsInWords(odds)}.` };
  return {
    // A force that cannot attack has been beaten lately, and gets away without a roll.
    option: against < (onset ? 1.3 : 1) || lastDitch ? "stand" : "avoid",
    why: `The enemy would have attacked at ${oddsInWords(against)}.`,
  };
}

export function answerTo(council: Council, decision: Decision): Counsel {
  const { view, books, level } = council;
  const own = strength(view.forces.filter(({ id }) => decision.forces.includes(id)));
  const siege = siegeAt(view, decision.spot.at);
  if (decision.kind === "siege" && siege?.siege.question) {
    const { id, role } = siege.siege.question;
    return counsel({
      system: siegeSystemNamed(siege.siege.system),
      question: { id, role, text: decision.text, options: decision.options },
      lines: siege.lines,
      books,
      level,
    });
  }
  if (decision.kind === "captured") {
    const worthHolding = council.atlas.place(decision.spot.at).fortress !== "tower" && !council.guarded && own >= 8;
    // An army that stays in its own country is never far from its walls.
    return worthHolding && level === "drilled" && council.plan !== "hold the homeland"
      ? { option: "garrison", why: "Empty walls would be lost to the first patrol." }
      : { option: "leave", why: "No men could be spared." };
  }
  if (decision.kind === "summons") {
    const hopeless = level !== "rash" && threatTo(council, decision.spot, 0) >= 8 * own;
    return hopeless
      ? { option: "surrender", why: "It could not have stood a storm." }
      : { option: "hold", why: "The walls were whole." };
  }
  return atContact(council, decision);
}
