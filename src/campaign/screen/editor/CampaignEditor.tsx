import "../campaign.css";
import "./editor.css";
import { type ReactNode, useMemo, useState } from "react";
import type { Fault } from "../../../base/gate.ts";
import FortressSystems from "../../../siege/screen/FortressSystems.tsx";
import { FaultList } from "../../../web/editor/FaultList.tsx";
import type { BenchProps } from "../../../web/editor/Workbench.tsx";
import type { Located } from "../../../web/map/sheet.ts";
import type { EditorProps } from "../../../web/screen.ts";
import type { Place } from "../../map/map.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { cautionsFor, placeOf } from "./cautions.ts";
import { DraftMap } from "./DraftMap.tsx";
import { PlacePick } from "./fields.tsx";
import { Particulars, SentByEvents } from "./Particulars.tsx";
import { PlaceForm } from "./PlaceForm.tsx";
import { withCommandersFollowed, withNewPlace, withPlace } from "./redraft.ts";
import { Arrivals, OpeningForces } from "./troop-lists.tsx";

const LEAVES = { forces: "Forces", arrivals: "Arrivals", places: "Places and roads", dates: "Dates and aims" };
type Leaf = keyof typeof LEAVES;

/** In degrees: about ten miles. */
const NEXT_DOOR = 0.25;

/** What a tap on the map will do. */
type Siting = "new" | "move" | null;

interface SitingProps {
  readonly siting: Siting;
  readonly place: Place | undefined;
  onSiting(siting: Siting): void;
  onSite(site: Located): void;
}

function SitingButtons({ siting, place, onSiting, onSite }: SitingProps): ReactNode {
  const toggle = (to: Siting, words: string): ReactNode => (
    <button type="button" aria-pressed={siting === to} onClick={() => onSiting(siting === to ? null : to)}>
      {words}
    </button>
  );
  return (
    <>
      <div className="row">
        {toggle("new", "Add a place")}
        {place && toggle("move", `Move ${place.name}`)}
      </div>
      {siting && (
        <p className="campaign-warning" role="status">
          Pick its site on the map.{siting === "move" && " Its roads keep their miles."}{" "}
          {siting === "new" && place && (
            <button
              type="button"
              className="quiet"
              onClick={() => onSite({ latitude: place.latitude, longitude: place.longitude + NEXT_DOOR })}
            >
              Or put it beside {place.name}
            </button>
          )}
        </p>
      )}
    </>
  );
}

/** A club's own campaign: its forces, arrivals, dates, map and siege systems. */
export default function CampaignEditor({
  scenario,
  onChange,
  outlook: { faults },
}: BenchProps<EditorProps<CampaignScenario>>): ReactNode {
  const [leaf, setLeaf] = useState<Leaf>("forces");
  const [open, setOpen] = useState<number | null>(null);
  const [siting, setSiting] = useState<Siting>(null);
  const cautions = useMemo(() => cautionsFor(scenario), [scenario]);

  const change = (to: CampaignScenario, subject?: string): void =>
    onChange(withCommandersFollowed(scenario, to), subject);
  const turnTo = (to: Leaf, at: number | null = null): void => {
    setLeaf(to);
    setOpen(at);
    setSiting(null);
  };
  const troops = leaf === "places" ? [] : leaf === "arrivals" ? scenario.arrivals : scenario.forces;
  const place = leaf === "places" && open !== null ? scenario.places[open] : undefined;
  const openPlace = (name: string): void => {
    const at = scenario.places.findIndex((each) => each.name === name);
    turnTo("places", at < 0 ? null : at);
  };
  const site = (where: Located): void => {
    const moved = siting === "move" && place;
    change(moved ? withPlace(scenario, { ...place, ...where }) : withNewPlace(scenario, where));
    turnTo("places", moved ? open : scenario.places.length);
  };
  const showing = (fault: Fault): (() => void) => {
    const [list, at] = fault.path;
    const where = placeOf(scenario, fault);
    if (list === "forces" || list === "arrivals") return () => turnTo(list, typeof at === "number" ? at : null);
    return () => (where ? openPlace(where) : turnTo(list === "events" ? "arrivals" : "dates"));
  };
  const editing = { scenario, onChange: change };
  return (
    <div className="stack">
      <section className="card stack" aria-label="Your own campaign">
        <h2>Your own campaign</h2>
        <div className="row">
          {(Object.keys(LEAVES) as Leaf[]).map((each) => (
            <button key={each} type="button" aria-pressed={leaf === each} onClick={() => turnTo(each)}>
              {LEAVES[each]}
            </button>
          ))}
        </div>
        <div className="drafting">
          <DraftMap
            scenario={scenario}
            troops={troops}
            picked={open}
            place={place?.name ?? (open === null ? undefined : troops[open]?.place)}
            blamed={[...faults, ...cautions].flatMap((fault) => placeOf(scenario, fault) ?? [])}
            onTroops={(at) => turnTo(leaf === "arrivals" ? leaf : "forces", at)}
            onPlace={openPlace}
            onSite={siting ? site : undefined}
          />
          <div key={leaf === "places" ? leaf : `${leaf} ${open}`} className="stack drafting-form">
            {leaf === "forces" && <OpeningForces {...editing} open={open} onOpen={setOpen} />}
            {leaf === "arrivals" && <Arrivals {...editing} open={open} onOpen={setOpen} />}
            {leaf === "arrivals" && open === null && <SentByEvents {...editing} />}
            {leaf === "dates" && <Particulars {...editing} />}
            {leaf === "places" && (
              <>
                <PlacePick
                  label="Place to change"
                  none="Pick one, here or on the map"
                  places={scenario.places}
                  value={place?.name ?? ""}
                  onChange={openPlace}
                />
                <SitingButtons siting={siting} place={place} onSiting={setSiting} onSite={site} />
              </>
            )}
            {place && <PlaceForm key={open} {...editing} place={place} onRemoved={() => setOpen(null)} />}
          </div>
        </div>
        <div className="drafting-faults">
          <FaultList faults={faults} cautions={cautions} showing={showing} />
        </div>
      </section>
      <FortressSystems {...editing} />
    </div>
  );
}
