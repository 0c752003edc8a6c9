import "./home.css";
import { type ComponentType, type ReactNode, Suspense, useMemo, useState } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import { stringify } from "yaml";
import { ALL_PAGES, booksWith } from "../../catalogue/books.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { switchesOf } from "../../engine/book.ts";
import type { Player } from "../../engine/bot.ts";
import { changesIn, type HouseRules } from "../../engine/house-rules.ts";
import type { Typed } from "../../engine/save.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { faultsIn } from "../editor/faults.ts";
import { PlayerPick, RealDice } from "../game/seating.tsx";
import { ChangeList } from "../house/ChangeList.tsx";
import { useHouseRules } from "../house/store.ts";
import { BasisKey, BasisTag } from "../parts/BasisTag.tsx";
import { Pick, TextField } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Loading, Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { type EditorProps, screenFor } from "../screen.ts";
import { hostKey } from "../server.ts";
import { DRAFT, draftScenario } from "./draft.ts";

const WHERE = {
  screen: "At this screen",
  umpired: "On their own devices, with an umpire",
  alone: "On their own devices, with no umpire",
};

function Departures({ scenario, houseRules }: { scenario: Scenario; houseRules: HouseRules }): ReactNode {
  const changes = useMemo(() => changesIn(ALL_PAGES, booksWith(scenario, houseRules)), [scenario, houseRules]);
  if (changes.length === 0) return <p className="aside">This game will be played by the standard rules.</p>;
  return (
    <div>
      This game departs from the standard rules, by its scenario, its readings or your{" "}
      <Link to="/house/changes">house rules</Link>:
      <ChangeList changes={changes} />
    </div>
  );
}

function SetUp({ scenario, onChange, labPath }: EditorProps & { labPath: string }): ReactNode {
  const [, go] = useLocation();
  const club = useHouseRules();
  const { sides, system } = scenario;
  const [players, setPlayers] = useState<Record<string, Player>>({ [sides[0]]: "person", [sides[1]]: "drilled" });
  const [typed, setTyped] = useState<Typed>([]);
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [where, setWhere] = useState<keyof typeof WHERE>("screen");
  const [title, setTitle] = useState("");
  const [seed, setSeed] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const rulings = useMemo(() => ({ ...scenario.rulings, ...club.rulings, ...chosen }), [scenario, club, chosen]);
  const houseRules = useMemo(() => ({ house: club.house, rulings }), [club, rulings]);
  const fault = useMemo(() => faultsIn(scenario, houseRules)[0]?.message ?? null, [scenario, houseRules]);
  const screen = screenFor(system);
  const Editor = screen?.Editor as ComponentType<EditorProps> | undefined;
  const switches = switchesOf(ALL_PAGES).filter(({ path }) => screen?.ruleSets.includes(path[0] ?? ""));

  const start = async (): Promise<void> => {
    const optional = { ...(title.trim() && { title }), ...(seed.trim() && { seed: seed.trim() }) };
    const hands = Object.fromEntries(sides.map((side) => [side, typed]));
    const id = await desk.start({
      scenario,
      players,
      typed: hands,
      rulings,
      house: club.house,
      ...optional,
      umpired: where !== "alone",
      solo: where !== "umpired",
    });
    go(where === "screen" ? `/game/${id}` : `/links/${id}`);
  };
  return (
    <Sheet title={scenario.title} lead={scenario.briefing} wide>
      <div className="set-up">
        <section className="card stack">
          <h2>Players and dice</h2>
          <div className="row">
            {sides.map((side) => (
              <PlayerPick
                key={side}
                side={side}
                player={players[side] ?? "person"}
                onChange={(player) => setPlayers({ ...players, [side]: player })}
              />
            ))}
          </div>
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
            <button type="button" className="primary" disabled={busy || fault !== null} onClick={() => attempt(start)}>
              Begin the game
            </button>
            <button
              type="button"
              disabled={fault !== null}
              onClick={() =>
                download(`${scenario.id}.yaml`, stringify({ ...scenario, rulings }, { aliasDuplicateObjects: false }))
              }
            >
              Save as a scenario file
            </button>
          </div>
          {fault === null && (
            <>
              <Departures scenario={scenario} houseRules={houseRules} />
              <p>
                <Link to={labPath}>Is it fair? Let the bots play it in the lab</Link>
              </p>
            </>
          )}
        </section>
        {switches.length > 0 && (
          <section className="card stack">
            <h2>Readings of the rules</h2>
            <BasisKey />
            {switches.map(({ name, options, entry }) => (
              <div key={name} className="reading">
                <span aria-hidden="true">
                  {entry.title} <BasisTag basis={entry.basis} />
                </span>
                <Pick
                  label={entry.title}
                  hideLabel
                  value={rulings[name] ?? String(entry.value)}
                  options={options}
                  onChange={(value) => setChosen({ ...chosen, [name]: value })}
                />
              </div>
            ))}
          </section>
        )}
      </div>
      {Editor && (
        <Suspense fallback={<Loading />}>
          <Editor scenario={scenario} onChange={onChange} />
        </Suspense>
      )}
    </Sheet>
  );
}

export default function NewGame(): ReactNode {
  const { scenario: id = "" } = useParams<{ scenario: string }>();
  const [, go] = useLocation();
  const draft = draftScenario.use();
  const [edited, setEdited] = useState<string | null>(null);
  const scenario = id === DRAFT || id === edited ? draft : scenarioFrom(id);
  const edit = (changed: Scenario): void => {
    draftScenario.set(changed);
    setEdited(id);
    go(`/new/${DRAFT}`, { replace: true });
  };
  return scenario ? (
    <SetUp key={scenario.system} scenario={scenario} onChange={edit} labPath={`/lab/${id}`} />
  ) : (
    <Redirect to="/" />
  );
}
