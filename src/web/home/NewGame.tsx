import { War } from "../parts/Badge.tsx";
import "./home.css";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { valueAt } from "../../base/json.ts";
import { ALL_PAGES, type Books } from "../../catalogue/books.ts";
import { hasSheet } from "../../catalogue/sheets.ts";
import { suitsRealTable, systemNamed } from "../../catalogue/systems.ts";
import { switchesOf } from "../../engine/book.ts";
import type { Player } from "../../engine/bot.ts";
import { changesIn } from "../../engine/house-rules.ts";
import type { Typed } from "../../engine/save.ts";
import { playingSeats, type Scenario } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { useOutlook } from "../editor/faults.ts";
import ShelfPage from "../editor/ShelfPage.tsx";
import { useScenario } from "../editor/shelf.ts";
import { useWorkingCopy, type WorkingCopy } from "../editor/useWorkingCopy.ts";
import { Workbench } from "../editor/Workbench.tsx";
import { PlayerPick, RealDice } from "../game/seating.tsx";
import { ChangeList } from "../house/ChangeList.tsx";
import { BasisKey, BasisTag } from "../parts/BasisTag.tsx";
import { Pick, TextField } from "../parts/fields.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { screenFor } from "../screen.ts";
import { hostKey } from "../server.ts";

const WHERE = {
  screen: "At this screen",
  umpired: "On their own devices, with an umpire",
  alone: "On their own devices, with no umpire",
};

function Departures({ books }: { books: Books }): ReactNode {
  const changes = useMemo(() => changesIn(ALL_PAGES, books), [books]);
  if (changes.length === 0) return <p className="aside">This game will be played by the standard rules.</p>;
  return (
    <div>
      This game departs from the standard rules, by its scenario, its readings or your{" "}
      <Link to="/house/changes">house rules</Link>:
      <ChangeList changes={changes} />
    </div>
  );
}

function SetUp({ id, copy }: { id: string; copy: WorkingCopy }): ReactNode {
  const [, go] = useLocation();
  const { scenario, change } = copy;
  const outlook = useOutlook(scenario);
  const { rules, books, faults } = outlook;
  const { system } = scenario;
  const [picked, setPlayers] = useState<Record<string, Player>>({});
  const seats = playingSeats(scenario);
  const real = useParams<{ table?: string }>().table === "real";
  const players = Object.fromEntries(
    seats.map((seat, at) => [seat, picked[seat] ?? (at === 0 || real ? "person" : "drilled")]),
  );
  const [typed, setTyped] = useState<Typed>([]);
  const [where, setWhere] = useState<keyof typeof WHERE>("screen");
  const [title, setTitle] = useState("");
  const [seed, setSeed] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const fault = faults[0]
    ? `${faults[0].message}${faults.length > 1 ? " The other faults are listed below." : ""}`
    : null;
  const screen = screenFor(system);
  const switches = switchesOf(ALL_PAGES).filter(({ path }) => screen?.ruleSets.includes(path[0] ?? ""));

  const start = async (table: "screen" | "real"): Promise<void> => {
    const optional = { ...(title.trim() && { title }), ...(seed.trim() && { seed: seed.trim() }) };
    const hands = Object.fromEntries(seats.map((side) => [side, typed]));
    const game = await desk.start({
      scenario,
      players,
      table,
      typed: hands,
      ...rules,
      ...optional,
      umpired: where !== "alone",
      solo: where !== "umpired",
    });
    go(where === "screen" ? `/game/${game}` : `/links/${game}`);
  };
  return (
    <Sheet title={scenario.title.trim() || "Untitled"} lead={scenario.briefing} wide>
      <div className="set-up">
        <section className="card stack">
          <h2>Players and dice</h2>
          <div className="row">
            {seats.map((side) => (
              <PlayerPick
                key={side}
                side={side}
                player={players[side] ?? "person"}
                onChange={(player) => setPlayers({ ...players, [side]: player })}
              />
            ))}
          </div>
          {real && (
            <p className="aside">
              You move the figures, and Chamade keeps the rules. Give a side to a bot for a solo opponent, who asks what
              it can see.
            </p>
          )}
          {hostKey.get() && (
            <Pick
              label="Where the players are"
              value={where}
              options={["screen", "umpired", "alone"]}
              nameOf={(each) => WHERE[each]}
              onChange={setWhere}
            />
          )}
          <RealDice rolls={systemNamed(system).game.rolls} typed={typed} onChange={setTyped} />
          <div className="row">
            <TextField label="Name of this game" value={title} placeholder={scenario.title} onChange={setTitle} />
            <TextField label="Seed, to repeat a game" value={seed} placeholder="Secret" onChange={setSeed} />
          </div>
          <Problem>{problem ?? fault}</Problem>
          <div className="row">
            <button
              type="button"
              className={real ? undefined : "primary"}
              disabled={busy || fault !== null}
              onClick={() => attempt(() => start("screen"))}
            >
              {suitsRealTable(system) ? "Play on screen" : "Begin the game"}
            </button>
            {suitsRealTable(system) && (
              <button
                type="button"
                className={real ? "primary" : undefined}
                disabled={busy || fault !== null}
                onClick={() => attempt(() => start("real"))}
              >
                Play on my table
              </button>
            )}
            {fault === null && hasSheet(system) && (
              <Link to={`/kit/${id}`} className="button">
                Print the kit
              </Link>
            )}
          </div>
          {fault === null && (
            <>
              <Departures books={books} />
              <p>
                <Link to={`/lab/${id}`}>Is it fair? Let the bots play it in the lab</Link>
              </p>
            </>
          )}
        </section>
        {switches.length > 0 && (
          <section className="card stack">
            <h2>Readings of the rules</h2>
            <BasisKey />
            {switches.map(({ name, path, options, entry }) => (
              <div key={name} className="reading">
                <span aria-hidden="true">
                  {entry.title} <BasisTag basis={entry.basis} />
                </span>
                <Pick
                  label={entry.title}
                  hideLabel
                  value={String(valueAt(books, path))}
                  options={options}
                  onChange={(value) => change({ ...scenario, rulings: { ...scenario.rulings, [name]: value } })}
                />
              </div>
            ))}
          </section>
        )}
      </div>
      <Workbench copy={copy} outlook={outlook} saveLabel="Save as a scenario file" />
    </Sheet>
  );
}

function Opened({ id, scenario }: { id: string; scenario: Scenario }): ReactNode {
  const copy = useWorkingCopy("/new", id, scenario);
  return (
    <War value={scenario}>
      <SetUp key={copy.sitting} id={id} copy={copy} />
    </War>
  );
}

export default function NewGame(): ReactNode {
  const { scenario: id = "" } = useParams<{ scenario: string }>();
  const scenario = useScenario(id);
  return scenario ? <Opened id={id} scenario={scenario} /> : <ShelfPage missing />;
}
