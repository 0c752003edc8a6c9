import { type ReactNode, useState, useSyncExternalStore } from "react";
import { Link } from "wouter";
import { valueAt } from "../../base/json.ts";
import { refuse } from "../../base/rule-error.ts";
import { counted } from "../../base/words.ts";
import type { Thing } from "../../host/things.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { download, OpenFile } from "../parts/files.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { hostKey } from "../server.ts";
import { bringInEverything, exportEverything } from "./everything.ts";
import { inHand, subscribe, write } from "./in-hand.ts";
import { KINDS, type Kind, ONLY } from "./kinds.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const isSpare = ({ id }: Thing): boolean => id.startsWith(`${ONLY}~`);

function nameOf(thing: Thing): string {
  if (thing.id === ONLY) return "The ones in use";
  if (isSpare(thing)) return "Another version";
  const name = String(valueAt(thing.value, ["title"]) ?? valueAt(thing.value, ["name"]) ?? "") || "Untitled";
  return thing.id.includes("~") ? `${name} (another version)` : name;
}

/** The version in use takes the spare one's place in the list, so neither is lost. */
function swapIn({ kind, id, value }: Thing): void {
  void write(kind, id, inHand().things.get(`${kind}/${ONLY}`)?.value ?? null);
  void write(kind, ONLY, value);
}

function Listed({ thing, onDelete }: { thing: Thing; onDelete(): void }): ReactNode {
  const name = nameOf(thing);
  return (
    <li>
      {isSpare(thing) ? <span>{name}</span> : <Link to={KINDS[thing.kind as Kind].page(thing.id)}>{name}</Link>}
      <span className="aside">{WHEN.format(thing.updated)}</span>
      {isSpare(thing) && (
        <button type="button" className="quiet" onClick={() => swapIn(thing)}>
          Use this version
        </button>
      )}
      <button type="button" className="quiet" aria-label={`Delete ${name}`} onClick={onDelete}>
        Delete
      </button>
    </li>
  );
}

export default function ThingsPage(): ReactNode {
  const held = useSyncExternalStore(subscribe, () => inHand().things);
  const things = [...held.values()].sort((a, b) => b.updated - a.updated);
  const [doomed, setDoomed] = useState<Thing | null>(null);
  const [done, setDone] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const save = async (): Promise<void> => {
    const { zip, missed } = await exportEverything();
    download(`chamade-${new Date().toISOString().slice(0, 10)}.zip`, zip, "application/zip");
    if (missed.length > 0) refuse(["The file lacks these games.", ...missed].join("\n"));
  };
  const bringIn = async (file: File): Promise<void> => {
    const { games, things: others, missed } = await bringInEverything(new Uint8Array(await file.arrayBuffer()));
    setDone(`Brought in ${counted(games, "game")} and ${counted(others, "other thing")}.`);
    if (missed.length > 0) refuse(["These games could not be opened.", ...missed].join("\n"));
  };
  return (
    <Sheet
      title="Everything you keep"
      lead={
        hostKey.get()
          ? "It is stored with the games on your server, and is in every backup."
          : "It is stored in this browser, which can lose it when space runs short. Export it now and then."
      }
    >
      <div className="stack things">
        <div className="row">
          <button type="button" className="primary" disabled={busy} onClick={() => attempt(save)}>
            Export everything
          </button>
          <OpenFile accept=".zip" onFile={(file) => attempt(() => bringIn(file))}>
            Bring in an export
          </OpenFile>
        </div>
        <Problem>{problem}</Problem>
        <p role="status">{done || "An export holds your games too."}</p>
        {things.length === 0 && (
          <p className="aside">Your armies, scenarios, house rules, trackers and studies will be listed here.</p>
        )}
        {Object.entries(KINDS).map(([kind, { heading }]) => {
          const ofKind = things.filter((thing) => thing.kind === kind);
          if (ofKind.length === 0) return null;
          return (
            <section key={kind} aria-label={heading}>
              <h2>{heading}</h2>
              <ul className="plain">
                {ofKind.map((thing) => (
                  <Listed key={thing.id} thing={thing} onDelete={() => setDoomed(thing)} />
                ))}
              </ul>
            </section>
          );
        })}
      </div>
      {doomed && (
        <Confirm
          title={`${KINDS[doomed.kind as Kind].heading}: delete “${nameOf(doomed)}”?`}
          yes="Delete for good"
          onYes={() => void write(doomed.kind, doomed.id, null)}
          onClose={() => setDoomed(null)}
        >
          It cannot be brought back unless you have exported it.
        </Confirm>
      )}
    </Sheet>
  );
}
