import type { Sided } from "../../engine/banners.ts";
import type { Player } from "../../engine/bot.ts";
import { GUIDES, guided } from "../coach/guides.ts";
import "./home.css";
import { CARDS } from "virtual:cards";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { System } from "../../catalogue/systems.ts";
import { playingSeats, type Side, seatName, seatsFor } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { useHouseRules } from "../house/store.ts";
import { MENU } from "../page.ts";
import { Badge } from "../parts/Badge.tsx";
import { InSight } from "../parts/InSight.tsx";
import { Problem, useTitle } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { SavedGames } from "./SavedGames.tsx";

/** In the order of the page. */
const HEADINGS: Readonly<Record<System["family"], string>> = {
  campaign: "The campaign",
  battle: "Battles",
  siege: "Sieges",
  storm: "Storms and sallies",
};

const SIGNPOSTS = { battle: "Battles", siege: "Sieges", storm: "Storms", tools: "At the table" };

/** The address's hash belongs to the router, so a plain anchor will not do. */
function goToHeading(id: string): void {
  const heading = document.getElementById(`home-${id}`);
  heading?.scrollIntoView();
  heading?.focus();
}

type Offer = { readonly scenario: (typeof CARDS)[number] };

function Picture({ scenario: { id, picture } }: Offer): ReactNode {
  const { data = "" } = useQuery({ queryKey: ["picture", id], queryFn: async () => (await picture()).default });
  // The build drew it from a built-in scenario: no text of a user's gets here.
  return <div dangerouslySetInnerHTML={{ __html: data }} />;
}

/** The player has the side, or its first general, and bots have every other seat. */
function playersFor(side: Side, war: Sided): Record<string, Player> {
  return Object.fromEntries(
    playingSeats(war).map((seat) => [seat, seat === seatsFor(side, war)[0] ? "person" : "drilled"]),
  );
}

function ScenarioCard({ scenario }: Offer): ReactNode {
  const [, go] = useLocation();
  const houseRules = useHouseRules();
  const { attempt, busy, problem } = useAttempt();
  const { id, title, summary, sides, rules, family, hardness } = scenario;
  const play = async (side: Side): Promise<void> =>
    go(`/game/${await desk.start({ scenario: id, players: playersFor(side, scenario), ...houseRules })}`);
  return (
    <article className="card scenario" aria-label={title}>
      <InSight className="picture">
        <Picture scenario={scenario} />
      </InSight>
      <div className="about">
        <h3>{title}</h3>
        <p className="aside system">{rules}</p>
        <p className="summary">{summary}</p>
        {hardness && <p className="aside hardness">{hardness}</p>}
        <Problem>{problem}</Problem>
        <div className="row">
          {sides.map((side) => (
            <button
              key={side}
              type="button"
              className="grow"
              aria-label={`Play ${title} as ${seatName(side, scenario)}`}
              disabled={busy}
              onClick={() => attempt(() => play(side))}
            >
              <Badge side={side} war={scenario} /> {seatName(side, scenario)}
            </button>
          ))}
        </div>
        <Link to={`/new/${id}`} className="more">
          Set up<span className="unseen"> {title}</span>: two players, real dice, other forces
        </Link>
        {["battle", "storm"].includes(family) && (
          <>
            <Link to={`/new/${id}/real`} className="more">
              Play<span className="unseen"> {title}</span> on my table, with figures
            </Link>
            <Link to={`/kit/${id}`} className="more">
              Print the kit<span className="unseen"> for {title}</span>: map, rosters, paper armies
            </Link>
          </>
        )}
      </div>
    </article>
  );
}

function FirstSteps(): ReactNode {
  const [, go] = useLocation();
  const { attempt, busy, problem } = useAttempt();
  const begin = async (guide: string, { scenario, side, against }: (typeof GUIDES)[string]): Promise<void> => {
    const sides = CARDS.find(({ id }) => id === scenario)?.sides ?? [];
    const game = await desk.start({
      scenario,
      players: Object.fromEntries(sides.map((each) => [each, each === side ? "person" : against])),
    });
    guided.set({ game, guide, step: 0 });
    go(`/game/${game}`);
  };
  return (
    <div className="row first-steps">
      <i>New here? Be shown:</i>
      {Object.entries(GUIDES).map(([id, guide]) => (
        <button key={id} type="button" disabled={busy} onClick={() => attempt(() => begin(id, guide))}>
          {guide.offer}
        </button>
      ))}
      <Problem>{problem}</Problem>
    </div>
  );
}

export default function Home(): ReactNode {
  useTitle("Chamade");
  return (
    <main className="sheet wide home">
      <div className="cartouche">
        <p className="before">A digital umpire for</p>
        <h1>{CARDS[0]?.title}</h1>
        <p className="after">its marches, sieges &amp; battles. Pick a side below, and a bot takes the other.</p>
      </div>
      <nav className="contents" aria-label="On this page">
        {Object.entries(SIGNPOSTS).map(([id, title]) => (
          <button key={id} type="button" className="quiet" onClick={() => goToHeading(id)}>
            {title}
          </button>
        ))}
      </nav>
      <FirstSteps />
      <SavedGames />
      {Object.entries(HEADINGS).map(([family, heading]) => {
        const offered = CARDS.filter((card) => card.family === family);
        if (offered.length === 0) return null;
        return (
          <section key={family} className={`family-${family}`}>
            <h2 id={`home-${family}`} tabIndex={-1}>
              {heading}
            </h2>
            <div className="grid">
              {offered.map((scenario) => (
                <ScenarioCard key={scenario.id} scenario={scenario} />
              ))}
            </div>
          </section>
        );
      })}
      <section>
        <h2 id="home-tools" tabIndex={-1}>
          At the table
        </h2>
        <div className="grid">
          {MENU.map(({ to, title, blurb }) => (
            <Link key={to} to={to} className="card tool">
              <h3>{title}</h3>
              {blurb}
            </Link>
          ))}
        </div>
      </section>
      <footer className="aside">
        Places from GeoNames (CC BY 4.0); coasts from Natural Earth. The games’ sources are credited with their{" "}
        <Link to="/rules">rules</Link>.
      </footer>
    </main>
  );
}
