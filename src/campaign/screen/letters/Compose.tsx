import type { ReactNode } from "react";
import { z } from "zod";
import { dayAndMonth } from "../../../base/calendar.ts";
import { capitalised } from "../../../base/words.ts";
import { playingSeats, type Seat, sideOf, theSide, UMPIRE } from "../../../engine/scenario.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { Pick, Tick } from "../../../web/parts/fields.tsx";
import { Problem } from "../../../web/parts/Sheet.tsx";
import { stored } from "../../../web/parts/stored.ts";
import { forceOf } from "../../generals/checks.ts";
import { daysOnRoad } from "../../generals/couriers.ts";
import { atlasOf } from "../../map/atlas.ts";
import { spotInWords } from "../../map/map.ts";
import type { CampaignTypes } from "../../news/view.ts";
import { type CampaignAction, LONGEST_LETTER } from "../../orders/actions.ts";
import { instructionSchema } from "../../state.ts";

const NONE = "none";
export const INSTRUCTIONS = {
  ...{ [NONE]: "None", join: "Join me", march: "March to", hold: "Hold your ground", besiege: "Besiege" },
  ...{ decide: "Act as you see fit", command: "Give me a command of my own" },
} as const;

const draftSchema = z.object({
  from: z.string(),
  to: z.string(),
  text: z.string(),
  map: z.boolean(),
  twice: z.boolean(),
  instruction: instructionSchema.optional(),
});
type Draft = z.infer<typeof draftSchema>;
const BLANK: Draft = { from: "", to: "", text: "", map: false, twice: false };

/** By game and seat. A letter half written outlives a reload. */
const drafts = stored("letters", z.record(z.string(), draftSchema), {});

export function useDraft(): [Draft, (change: Partial<Draft>) => void] {
  const { id, seat } = useGame();
  const key = `${id} ${seat}`;
  const draft = drafts.use()[key] ?? BLANK;
  return [draft, (change) => drafts.set({ ...drafts.get(), [key]: { ...draft, ...change } })];
}

function useForecast(to: Seat): string {
  const { view, books } = useGame<CampaignTypes>();
  const [own, reader] = [view.general, forceOf(view, to)];
  if (!own) return view.seat === UMPIRE ? "It will be read tomorrow." : "";
  if (sideOf(to, view) !== view.side) return "It goes under a drum, and cannot be taken.";
  if (own.council.includes(to)) return "He is with you, and reads it at once.";
  if (!reader) return "You have had no word of him. It goes to where he is expected.";
  const days = daysOnRoad(atlasOf(view.map).between(own.post, reader.spot), view.weather, books.campaign);
  return `He was last heard of ${spotInWords(reader.spot)}. It should reach him by ${dayAndMonth(view.date + days)}.`;
}

/** A general's letter, or the umpire's forgery. */
export function Compose({ onSent }: { onSent(): void }): ReactNode {
  const { view, seat, act, busy, problem } = useGame<CampaignTypes>();
  const [draft, change] = useDraft();
  const { text, map, twice } = draft;
  const seats = playingSeats(view).filter((each) => !view.prisoners.includes(theSide(each, view)));
  const from = seat === UMPIRE ? (seats.find((each) => each === draft.from) ?? seats[0] ?? "") : seat;
  const readers = seats
    .filter((each) => each !== from)
    .sort((a, b) => Number(sideOf(b, view) === view.side) - Number(sideOf(a, view) === view.side));
  const to = readers.find((each) => each === draft.to) ?? readers[0] ?? "";
  const friendly = sideOf(to, view) === sideOf(from, view);
  const instruction = friendly ? draft.instruction : undefined;
  const nameOf = (each: Seat): string =>
    capitalised(theSide(each, view)) + (seat === UMPIRE || sideOf(each, view) === view.side ? "" : " (the enemy)");
  const places = view.map.places.map(({ name }) => name).sort();
  const send = async (): Promise<void> => {
    const letter: CampaignAction =
      seat === UMPIRE
        ? { type: "forge-letter", from, to, text, instruction }
        : { type: "letter", to, text, instruction, map: map && friendly, copies: twice ? 2 : 1 };
    if (!(await act(letter))) return;
    change({ text: "", instruction: undefined });
    onSent();
  };
  return (
    <div className="stack">
      <div className="row">
        {seat === UMPIRE && (
          <Pick
            label="As if from"
            value={from}
            options={seats}
            nameOf={nameOf}
            onChange={(each) => change({ from: each })}
          />
        )}
        <Pick label="To" value={to} options={readers} nameOf={nameOf} onChange={(each) => change({ to: each })} />
      </div>
      <p className="aside">{useForecast(to)}</p>
      <textarea
        className="letter-paper"
        aria-label="Your letter"
        rows={7}
        maxLength={LONGEST_LETTER}
        value={text}
        onChange={({ target }) => change({ text: target.value })}
      />
      {friendly && (
        <div className="row">
          <Pick
            label="In brief, for a bot"
            value={instruction?.to ?? NONE}
            options={Object.keys(INSTRUCTIONS) as (keyof typeof INSTRUCTIONS)[]}
            nameOf={(each) => INSTRUCTIONS[each]}
            onChange={(deed) =>
              change({
                instruction:
                  deed === NONE
                    ? undefined
                    : { to: deed, ...((deed === "march" || deed === "besiege") && { place: places[0] }) },
              })
            }
          />
          {instruction?.place && (
            <Pick
              label="Place"
              value={instruction.place}
              options={places}
              nameOf={String}
              onChange={(place) => change({ instruction: { ...instruction, place } })}
            />
          )}
        </div>
      )}
      {friendly && seat !== UMPIRE && (
        <div>
          <Tick label="Enclose my map" value={map} onChange={(on) => change({ map: on })} />
          <Tick label="Send a second copy by another road" value={twice} onChange={(on) => change({ twice: on })} />
        </div>
      )}
      <Problem>{problem}</Problem>
      <button type="button" className="primary" disabled={busy || !text.trim()} onClick={send}>
        {seat === UMPIRE ? "Forge it" : "Seal and send it"}
      </button>
    </div>
  );
}
