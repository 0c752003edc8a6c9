import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { capitalised, spelledOut } from "../../base/words.ts";
import type { Books } from "../../catalogue/books.ts";
import { fieldsOf, type Values } from "../../catalogue/fields.ts";
import { ruleNamed } from "../../catalogue/named-rules.ts";
import { standingOf } from "../companion/consulted.ts";
import { DiceTray } from "../companion/DiceTray.tsx";
import { Badge } from "../parts/Badge.tsx";
import { Boxes } from "../parts/Boxes.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Form } from "../parts/Form.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { amendTracker, change, type Tracker } from "./evening.ts";
import { type Kind, readingOf, type Throw } from "./kind.ts";

const MOST = 9999;

export function CardHead({ tracker, title }: { tracker: Tracker; title: string }): ReactNode {
  const { id, name, side, variant } = tracker;
  return (
    <div className="tracker-head">
      <div>
        <h2>
          {side && <Badge side={side} />} {name}
        </h2>
        <span className="aside">{[title !== name && title, spelledOut(variant)].filter(Boolean).join(" · ")}</span>
      </div>
      <button
        type="button"
        className="quiet no-print"
        aria-label={`Remove ${name}`}
        onClick={() => change(`removing ${name}`, (all) => all.filter((each) => each.id !== id))}
      >
        Remove
      </button>
    </div>
  );
}

function Rolling({
  thrown,
  books,
  onCounts,
}: {
  thrown: Throw;
  books: Books;
  onCounts(counts: Tracker["counts"]): void;
}): ReactNode {
  const [inputs, setInputs] = useState(thrown.inputs as Values);
  const [done, setDone] = useState(false);
  const standing = standingOf(thrown.rule, inputs, books);
  const fields = fieldsOf(ruleNamed(thrown.rule)).filter(({ name }) => thrown.asks.includes(name));
  const record = (result: object): void => {
    setDone(true);
    onCounts(thrown.counts(result as never));
  };
  return (
    <div className="stack">
      {!done && (
        <div className="situation">
          <Form chips fields={fields} values={inputs} onChange={setInputs} />
        </div>
      )}
      {"refusal" in standing ? (
        <Problem>{standing.refusal}</Problem>
      ) : (
        <DiceTray key={JSON.stringify(inputs)} ruleCase={standing.ruleCase} onResult={record} />
      )}
    </div>
  );
}

export function TrackerCard({ tracker, kind, books }: { tracker: Tracker; kind: Kind; books: Books }): ReactNode {
  const [thrown, setThrown] = useState<Throw | null>(null);
  const reading = readingOf(kind, tracker, books);
  const { text, gone } = kind.status(reading);
  const roll = gone ? undefined : kind.roll?.(reading);
  const shift = kind.shift?.(reading);
  const setCounts = (deed: string, counts: Tracker["counts"]): void =>
    amendTracker(tracker, deed.toLowerCase(), { counts: { ...tracker.counts, ...counts } });
  const toggle = (mark: string): void =>
    amendTracker(tracker, mark, {
      marks: reading.marked(mark) ? tracker.marks.filter((each) => each !== mark) : [...tracker.marks, mark],
    });
  return (
    <article className={gone ? "card tracker gone" : "card tracker"} aria-label={tracker.name}>
      <CardHead tracker={tracker} title={kind.title} />
      <div className="situation">
        {kind.counts(reading).map(({ key, label, limit, step }) => (
          <div key={key} className="count">
            <Stepper
              label={label}
              value={reading.count(key)}
              most={MOST}
              step={step}
              onChange={(to) => setCounts(label, { [key]: Math.round(to) })}
            />
            {limit ? <Boxes marked={reading.count(key)} outOf={limit} /> : null}
          </div>
        ))}
      </div>
      <div className="chips">
        {kind.marks?.map((mark) => (
          <button key={mark} type="button" aria-pressed={reading.marked(mark)} onClick={() => toggle(mark)}>
            {capitalised(mark)}
          </button>
        ))}
        {roll && (
          <button type="button" onClick={() => setThrown(roll)}>
            {roll.label}…
          </button>
        )}
        {shift && (
          <button type="button" onClick={() => setCounts(shift.label, shift.counts)}>
            {shift.label}
          </button>
        )}
      </div>
      <p role="status">
        <b>{text}</b>
      </p>
      <p className="aside links no-print">
        {kind.rules.map((id) => (
          <Link key={id} to={`/companion/${id}`}>
            {ruleNamed(id).title}
          </Link>
        ))}
      </p>
      {thrown && (
        <Dialog title={`${tracker.name}: ${thrown.label.toLowerCase()}`} onClose={() => setThrown(null)}>
          <Rolling thrown={thrown} books={books} onCounts={(counts) => setCounts(thrown.label, counts)} />
        </Dialog>
      )}
    </article>
  );
}
