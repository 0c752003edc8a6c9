import { type ReactNode, type SyntheticEvent, useState } from "react";
import { range } from "../../base/numbers.ts";
import { capitalised } from "../../base/words.ts";
import type { Books } from "../../catalogue/books.ts";
import { DiceTray } from "../companion/DiceTray.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { amendTracker, FEATURES, type Feature, lockPlan, type Tracker } from "./evening.ts";
import { COLUMNS, FEATURE_NAMES, PLAN, type Plan, ROWS, sailingOver, seenOn, shotAt } from "./plan.ts";
import { CardHead } from "./TrackerCard.tsx";

const SIGNS: Readonly<Record<Feature, string>> = { landmark: "▲", magazine: "M", gun: "G", mine: "●" };
const SQUARES = range(ROWS).flatMap((row) => COLUMNS.map((column) => `${column}${ROWS - row}`));
const DEEDS = { fire: "Fire at a square", sail: "Sail over a square" } as const;
const OPENING_RANGE = 3000;

function Lock({ tracker, onOpen, onClose }: { tracker: Tracker; onOpen(): void; onClose(): void }): ReactNode {
  const [word, setWord] = useState("");
  const [wrong, setWrong] = useState(false);
  const { lock } = tracker;
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (lock === undefined) lockPlan(tracker, word);
    else if (word !== lock) return void setWrong(true);
    onOpen();
    onClose();
  };
  return (
    <Dialog title={lock === undefined ? "Choose a word to lock the plan" : "The plan is locked"} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label>
          The umpire's word
          <input
            type="password"
            autoComplete="off"
            required
            maxLength={80}
            value={word}
            onChange={({ target }) => setWord(target.value)}
          />
        </label>
        <Problem>{wrong && "That is not the word."}</Problem>
        <button type="submit" className="primary">
          Show the secrets
        </button>
      </form>
    </Dialog>
  );
}

export function PlanCard({ tracker, books: { works } }: { tracker: Tracker; books: Books }): ReactNode {
  // Never stored, so that the page always opens on the blank plan.
  const [tool, setTool] = useState<Feature | keyof typeof DEEDS>("fire");
  const [target, setTarget] = useState<string | null>(null);
  const [unlocking, setUnlocking] = useState(false);
  const plan: Plan = tracker.plan ?? { features: {}, shelled: [] };
  const yards = tracker.counts.yards ?? OPENING_RANGE;
  const placing = FEATURES.find((feature) => feature === tool);
  const blownUp = plan.shelled.some((square) => plan.features[square] === "magazine");

  const place = (square: string, feature: Feature): void => {
    const { [square]: there, ...others } = plan.features;
    amendTracker(tracker, "a change to the plan", {
      plan: { ...plan, features: there === feature ? others : { ...others, [square]: feature } },
    });
  };
  const land = (result: object): void => {
    const { square } = result as { square?: string | null };
    if (square) amendTracker(tracker, "a shot", { plan: { ...plan, shelled: [...plan.shelled, square] } });
  };
  return (
    <article className="card tracker" aria-label={tracker.name}>
      <CardHead tracker={tracker} title={PLAN.title} />
      <div className="chips">
        {(placing ? FEATURES : (["fire", "sail"] as const)).map((each) => (
          <button key={each} type="button" aria-pressed={each === tool} onClick={() => setTool(each)}>
            {each === "fire" || each === "sail" ? DEEDS[each] : `${SIGNS[each]} ${capitalised(FEATURE_NAMES[each])}`}
          </button>
        ))}
      </div>
      <div className="secret-plan">
        {SQUARES.map((square) => {
          const feature = placing ? plan.features[square] : seenOn(square, plan);
          const shelled = plan.shelled.includes(square);
          return (
            <button
              key={square}
              type="button"
              className={shelled ? "shelled" : undefined}
              aria-label={[square, feature && FEATURE_NAMES[feature], shelled && "shelled"].filter(Boolean).join(", ")}
              onClick={() => (placing ? place(square, placing) : setTarget(square))}
            >
              {feature ? <b>{SIGNS[feature]}</b> : <small>{square}</small>}
            </button>
          );
        })}
      </div>
      <div className="situation">
        <Stepper
          label="Range in yards"
          value={yards}
          step={1000}
          most={50_000}
          onChange={(to) => amendTracker(tracker, "range", { counts: { yards: to } })}
        />
      </div>
      <p role="status">
        {blownUp ? (
          <b>The magazine is hit, and the fort destroyed.</b>
        ) : (
          `A square is ${works.coast.sectionFeet} feet. ${placing ? "Tap one to place or clear." : "Only landmarks and hits are shown."}`
        )}
      </p>
      <button type="button" onClick={() => (placing ? setTool("fire") : setUnlocking(true))}>
        {placing ? "Hide the secrets" : "Umpire only: show and place secrets"}
      </button>
      {unlocking && <Lock tracker={tracker} onOpen={() => setTool("magazine")} onClose={() => setUnlocking(false)} />}
      {target && (
        <Dialog title={`${tool === "fire" ? "Firing at" : "Sailing over"} ${target}`} onClose={() => setTarget(null)}>
          <DiceTray
            ruleCase={tool === "fire" ? shotAt(target, yards, plan, works) : sailingOver(target, plan, works)}
            onResult={land}
          />
        </Dialog>
      )}
    </article>
  );
}
