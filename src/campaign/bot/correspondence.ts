import { dayAndMonth, weekday } from "../../base/calendar.ts";
import { capitalised } from "../../base/words.ts";
import type { Move } from "../../engine/bot.ts";
import { type Seat, theSide } from "../../engine/scenario.ts";
import { points, strengthInWords } from "../../fight/troops.ts";
import { spareUnits } from "../forces.ts";
import { forceOf, postRefusal } from "../generals/checks.ts";
import { generalsOf } from "../generals/command.ts";
import type { CampaignView } from "../news/view.ts";
import { orderInWords, reportInWords } from "../news/wording.ts";
import type { OrderAction, PostAction } from "../orders/actions.ts";
import { siegeSystemFor } from "../sieges/siege-systems.ts";
import type { Paper } from "../state.ts";
import { type Council, type Counsel, MILES } from "./appraisal.ts";

// §generals.bots What a bot does that a team's need not: it obeys, reports, and gives a junior a command when asked.

function ranksOf(view: CampaignView): Seat[] {
  return generalsOf(view, view.side).flatMap(({ seat, commander }) => (view.prisoners.includes(commander) ? [] : seat));
}

/** The last to have reached him from a senior. He cannot tell a forgery. */
export function instructionTo(view: CampaignView): Paper | undefined {
  const ranks = ranksOf(view);
  const seniors = ranks.slice(0, Math.max(0, ranks.indexOf(view.seat)));
  return view.papers?.findLast(
    ({ how, from, instruction }) => how === "received" && instruction && seniors.includes(from),
  );
}

export const obey: Counsel = ({ view, atlas }, force) => {
  const letter = view.general && force === forceOf(view, view.seat) ? instructionTo(view) : undefined;
  if (!letter?.instruction) return null;
  const { to, place: named } = letter.instruction;
  const task = {
    stance: "stand",
    pressing: true,
    why: `${capitalised(theSide(letter.from, view))} had so instructed on ${dayAndMonth(letter.date)}.`,
  } as const;
  if (to === "decide" || to === "command") return null;
  const senior = to === "join" ? forceOf(view, letter.from) : force;
  const place = named ?? (senior ? atlas.nearest(senior.spot).name : letter.place);
  if (to !== "besiege") return { ...task, place };
  const kind = atlas.place(place).fortress;
  if (!kind || view.places[place]?.walls === view.side) return null;
  return { ...task, place, intent: siegeSystemFor(place, kind, view.siegeSystems) ? "besiege" : "storm" };
};

/** A third of the army, to a junior in it who has asked in this last week. */
export function commandsGiven({ view }: Council): Move<OrderAction>[] {
  const own = forceOf(view, view.seat);
  return (view.papers ?? []).flatMap(({ how, from, instruction, on }) => {
    const asked = how === "received" && instruction?.to === "command" && view.date - (on ?? 0) <= 7;
    if (!asked || !own || forceOf(view, from) !== own) return [];
    const units = spareUnits(own.troops, Math.max(2, Math.floor(points(own.troops) / 3)));
    return units.length > 0
      ? {
          action: { type: "detach", force: own.id, units, commanders: [theSide(from, view)] },
          why: "He had asked for a command.",
        }
      : [];
  });
}

function stateInWords({ view, enemies, atlas }: Council): string {
  const own = forceOf(view, view.seat);
  if (!own) return "I have not yet joined my troops.";
  const near = enemies.filter(({ spot, gone }) => !gone && atlas.between(spot, own.spot) <= MILES.errand);
  const news = near.slice(0, 5).map((report) => `${capitalised(report.name)} was ${reportInWords(report, view.date)}.`);
  return [
    `I have ${strengthInWords(own.troops)}, ${orderInWords(own)}.`,
    ...(news.length > 0 ? news : ["I hear of no enemy near me."]),
  ].join(" ");
}

/** Each Sunday and on contact a junior writes to his chief, and the chief to them all. Each sends his map. */
export function reportsDue(council: Council, contact: boolean): Move<PostAction>[] {
  const { view } = council;
  const { general, papers = [], seat, date } = view;
  if (!general || !(contact || weekday(date) === "Sunday")) return [];
  const [chief, ...juniors] = ranksOf(view);
  const isTold = (reader: Seat): boolean =>
    general.council.includes(reader) ||
    papers.some((paper) => paper.date === date && paper.how === "sent" && paper.to === reader);
  const text = `${contact ? "The enemy is before me. " : ""}${stateInWords(council)}`;
  return (seat === chief ? juniors : [chief ?? seat])
    .filter((reader) => !isTold(reader))
    .map((to) => ({ action: { type: "letter", to, text, map: true } as const }))
    .filter(({ action }) => postRefusal(view, action) === null);
}
