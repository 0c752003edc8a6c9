import { useQuery } from "@tanstack/react-query";
import { shoresOn } from "../../../chart/coasts.ts";
import { shores as britishShores } from "../../../chart/landscape.ts";
import { sheetOf } from "../../../chart/projections.ts";
import { Aims, Events } from "./Aims.tsx";
import { Country } from "./Country.tsx";
import { MapForm } from "./MapForm.tsx";
import { withNewPlace, withRoad } from "./survey.ts";
import "../campaign.css";
import "./editor.css";
import { type ReactNode, useMemo, useState } from "react";
import type { Fault } from "../../../base/gate.ts";
import type { Located } from "../../../chart/sheet.ts";
import FortressSystems from "../../../siege/screen/FortressSystems.tsx";
import { FaultList } from "../../../web/editor/FaultList.tsx";
import type { BenchProps } from "../../../web/editor/Workbench.tsx";
import type { EditorProps } from "../../../web/screen.ts";
import type { Place } from "../../map/map.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { cautionsOfPlaces, cautionsOfTroops, placeOf } from "./cautions.ts";
import { DraftMap } from "./DraftMap.tsx";
import { PlacePick } from "./fields.tsx";
import { Particulars } from "./Particulars.tsx";
import { PlaceForm } from "./PlaceForm.tsx";
import { withCommandersFollowed, withPlace } from "./redraft.ts";
import { Arrivals, OpeningForces } from "./troop-lists.tsx";

const LEAVES = {
  dates: "Sides and dates",
  map: "Map",
  places: "Places and roads",
  forces: "Forces",
  arrivals: "Arrivals",
  aims: "Aims",
  events: "Events",
  country: "Tracks, troops and seasons",
};
const LEAF_OF: Readonly<Record<string, Leaf>> = {
  map: "map",
  aims: "aims",
  events: "events",
  ...Object.fromEntries(
    "tracks kinds recruiting shipping desertion seasons regions".split(" ").map((field) => [field, "country"]),
  ),
};
type Leaf = keyof typeof LEAVES;

/** In degrees: about ten miles. */
const NEXT_DOOR = 0.25;

/** What a tap on the map will do. */
type Siting = "new" | "move" | "road" | null;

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
        {place && toggle("road", "Draw roads")}
      </div>
      {siting === "road" && (
        <p className="campaign-warning" role="status">
          Pick each place that the road leads to in turn, from {place?.name}.
        </p>
      )}
      {siting && siting !== "road" && (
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

/** A club's own campaign: all that a scenario file can say of it. */
export default function CampaignEditor({
  scenario,
  onChange,
  outlook: { faults },
}: BenchProps<EditorProps<CampaignScenario>>): ReactNode {
  const [leaf, setLeaf] = useState<Leaf>("forces");
  const [open, setOpen] = useState<number | null>(null);
  const [siting, setSiting] = useState<Siting>(null);
  const { places, map } = scenario;
  const sheet = useMemo(() => sheetOf({ places, map }), [places, map]);
  const { data: shores } = useQuery({
    queryKey: ["shores", sheet.id],
    queryFn: () => (sheet.kind === "world" ? shoresOn(sheet) : britishShores),
    enabled: !map,
    structuralSharing: false,
  });
  const ofPlaces = useMemo(() => [...cautionsOfPlaces({ places }, shores)], [places, shores]);
  const cautions = [...ofPlaces, ...cautionsOfTroops(scenario)];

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
    const end = siting === "road" && scenario.places[at];
    if (end && place) change(withRoad(scenario, place, end));
    turnTo("places", at < 0 ? null : at);
    if (end) setSiting("road");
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
    return () => (where ? openPlace(where) : turnTo(LEAF_OF[String(list)] ?? "dates"));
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
            onSite={siting && siting !== "road" ? site : undefined}
          />
          <div key={leaf === "places" ? leaf : `${leaf} ${open}`} className="stack drafting-form">
            {leaf === "forces" && <OpeningForces {...editing} open={open} onOpen={setOpen} />}
            {leaf === "arrivals" && <Arrivals {...editing} open={open} onOpen={setOpen} />}
            {leaf === "map" && <MapForm {...editing} />}
            {leaf === "aims" && <Aims {...editing} />}
            {leaf === "events" && <Events {...editing} />}
            {leaf === "country" && <Country {...editing} />}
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
