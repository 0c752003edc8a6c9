import type { ReactNode } from "react";
import { parseDate, shortDate, writtenDate } from "../../../base/calendar.ts";
import { capitalised } from "../../../base/words.ts";
import { bannerOf } from "../../../engine/banners.ts";
import type { Side } from "../../../engine/scenario.ts";
import { seatName } from "../../../engine/scenario.ts";
import { points } from "../../../fight/troops.ts";
import { Tick } from "../../../web/parts/fields.tsx";
import type { EditorProps } from "../../../web/screen.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { refugeOf } from "../../sides.ts";
import type { Contingent } from "../../war/vocabulary.ts";
import { FlagIcon } from "../Flag.tsx";
import { ContingentForm, RECRUITS } from "./ContingentForm.tsx";
import { DateField, PlacePick } from "./fields.tsx";

interface ListProps extends EditorProps<CampaignScenario> {
  /** The one that is being edited, by its place in the list. */
  readonly open: number | null;
  onOpen(at: number | null): void;
}

interface Listed extends Contingent {
  readonly side: Side;
  readonly garrison?: boolean;
}

interface TroopListProps<T> extends Pick<ListProps, "open" | "onOpen"> {
  readonly war: CampaignScenario;
  readonly noun: string;
  readonly list: T[];
  onChange(list: T[]): void;
  fresh(side: Side): T;
  whereabouts(troops: T): string;
  fields(troops: T, change: (to: Partial<T>) => void): ReactNode;
}

function TroopList<T extends Listed>(props: TroopListProps<T>): ReactNode {
  const { war, noun, list, open, onOpen, onChange } = props;
  const edited = open === null ? undefined : list[open];
  if (edited && open !== null) {
    const change = (to: Partial<T>): void => onChange(list.with(open, { ...edited, ...to }));
    const remove = (): void => {
      onOpen(null);
      onChange(list.toSpliced(open, 1));
    };
    return (
      <>
        <div className="row spread">
          <button type="button" onClick={() => onOpen(null)}>
            ‹ Every {noun}
          </button>
          <button type="button" className="quiet" onClick={remove}>
            Remove this {seatName(edited.side, war)} {noun}
          </button>
        </div>
        <ContingentForm<T> key={open} contingent={edited} onChange={change}>
          {props.fields(edited, change)}
        </ContingentForm>
      </>
    );
  }
  const add = (side: Side): void => {
    onChange([...list, props.fresh(side)]);
    onOpen(list.length);
  };
  return war.sides.map((side) => (
    <div key={side}>
      <ul className="plain campaign-rows">
        {list.map(
          (troops, at) =>
            troops.side === side && (
              <li key={String(at)}>
                <button type="button" onClick={() => onOpen(at)}>
                  <FlagIcon banner={bannerOf(side, war)} text={String(points(troops))} inside={troops.garrison} />
                  <span>
                    {capitalised(troops.name)}
                    <small>{props.whereabouts(troops)}</small>
                  </span>
                </button>
              </li>
            ),
        )}
      </ul>
      <button type="button" onClick={() => add(side)}>
        Add {/^[AEIOU]/i.test(seatName(side, war)) ? "an" : "a"} {seatName(side, war)} {noun}
      </button>
    </div>
  ));
}

export function OpeningForces({ scenario, onChange, open, onOpen }: ListProps): ReactNode {
  const { forces, places } = scenario;
  const isWalled = (name: string): boolean => places.some((place) => place.name === name && place.fortress);
  return (
    <>
      {open === null && (
        <Tick
          label="Keep every opening force secret from the enemy"
          value={forces.every(({ secret }) => secret)}
          onChange={(secret) => onChange({ ...scenario, forces: forces.map((force) => ({ ...force, secret })) })}
        />
      )}
      <TroopList
        war={scenario}
        noun="force"
        list={forces}
        open={open}
        onOpen={onOpen}
        onChange={(changed) => onChange({ ...scenario, forces: changed })}
        fresh={(side) => ({ ...RECRUITS, side, place: refugeOf(scenario, side), garrison: false, secret: true })}
        whereabouts={({ place, garrison, secret }) =>
          `${garrison ? "In garrison at" : "At"} ${place}; ${secret ? "secret" : "known to the enemy"}`
        }
        fields={({ place, marchingTo = "", garrison, secret }, change) => (
          <div>
            <div className="row">
              <PlacePick
                label="Starts at"
                places={places}
                value={place}
                onChange={(to) => change({ place: to, garrison: garrison && isWalled(to) })}
              />
              <PlacePick
                label="Marching to"
                none="Nowhere"
                places={places}
                value={marchingTo}
                onChange={(to) => change({ marchingTo: to || undefined })}
              />
            </div>
            {(garrison || isWalled(place)) && (
              <Tick label="Within the walls" value={garrison} onChange={(on) => change({ garrison: on })} />
            )}
            <Tick
              label="Secret: the enemy is not told its name, place or strength"
              value={secret}
              onChange={(on) => change({ secret: on })}
            />
          </div>
        )}
      />
    </>
  );
}

export function Arrivals({ scenario, onChange, open, onOpen }: ListProps): ReactNode {
  const { arrivals, places, start } = scenario;
  return (
    <TroopList
      war={scenario}
      noun="arrival"
      list={arrivals}
      open={open}
      onOpen={onOpen}
      onChange={(changed) => onChange({ ...scenario, arrivals: changed })}
      fresh={(side) => ({ ...RECRUITS, side, place: refugeOf(scenario, side), date: start, bySea: false })}
      whereabouts={({ place, date }) =>
        `At ${place}${writtenDate.safeParse(date).success ? `, from ${shortDate(parseDate(date, scenario.calendar))}` : ""}`
      }
      fields={({ place, date, bySea }, change) => (
        <div>
          <div className="row">
            <PlacePick label="Arrives at" places={places} value={place} onChange={(to) => change({ place: to })} />
            <DateField calendar={scenario.calendar} label="Due" value={date} onChange={(to) => change({ date: to })} />
          </div>
          <Tick label="By sea, to a friendly port" value={bySea} onChange={(on) => change({ bySea: on })} />
        </div>
      )}
    />
  );
}
