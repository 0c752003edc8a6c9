import { type ReactNode, useState } from "react";
import { range } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import { theSide } from "../../../engine/scenario.ts";
import { isOnServer } from "../../../web/desk.ts";
import { idFrom } from "../../../web/editor/names.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { Pick } from "../../../web/parts/fields.tsx";
import type { CampaignTypes } from "../../news/view.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "2-digit",
  minute: "2-digit",
});
const DAYS = "Sundays Mondays Tuesdays Wednesdays Thursdays Fridays Saturdays".split(" ");
const NEW_SEAT = "-";

/** For every seat, in its own time zone. */
export function DeadlineNotice(): ReactNode {
  const { deadline, result } = useGame().snapshot;
  return (
    deadline &&
    !result && <p className="panel aside">The week runs by itself on {WHEN.format(deadline.at)}, your time.</p>
  );
}

export function Deadline(): ReactNode {
  const { id, snapshot, send, live } = useGame();
  const { weekday = 0, time = "20:00", zone = WHEN.resolvedOptions().timeZone } = snapshot.deadline ?? {};
  const [rule, setRule] = useState({ weekday, time, zone });
  if (!isOnServer(id) || !live) return null;
  return (
    <details>
      <summary>A weekly deadline</summary>
      <div className="row">
        <Pick
          label="Day"
          value={String(rule.weekday)}
          options={range(7).map(String)}
          nameOf={(at) => DAYS[Number(at)] ?? ""}
          onChange={(at) => setRule({ ...rule, weekday: Number(at) })}
        />
        <label>
          <span>At</span>
          <input type="time" value={rule.time} onChange={({ target }) => setRule({ ...rule, time: target.value })} />
        </label>
        <Pick
          label="Time zone"
          value={rule.zone}
          options={[...new Set([rule.zone, ...Intl.supportedValuesOf("timeZone")])]}
          nameOf={String}
          onChange={(to) => setRule({ ...rule, zone: to })}
        />
        <button type="button" onClick={() => send({ type: "deadline", rule })}>
          Set the deadline
        </button>
        {snapshot.deadline && (
          <button type="button" className="quiet" onClick={() => send({ type: "deadline", rule: null })}>
            Lift it
          </button>
        )}
      </div>
    </details>
  );
}

/** A seat for a commander who has none: a new one, or that of a general who has been taken. */
export function Appoint(): ReactNode {
  const { view, send, live } = useGame<CampaignTypes>();
  const { generals = [], forces, prisoners } = view;
  const free = forces
    .filter(({ side }) => generals.some((general) => general.side === side))
    .flatMap(({ side, troops }) => troops.commanders.map(({ name }) => ({ side, commander: name })))
    .filter(({ commander }) => !generals.some((general) => general.commander === commander));
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState(NEW_SEAT);
  const man = free.find(({ commander }) => commander === name) ?? free[0];
  if (!man || !live) return null;
  const vacant = generals.flatMap(({ seat, side, commander }) =>
    side === man.side && prisoners.includes(commander) ? seat : [],
  );
  const seat = vacant.find((each) => each === chosen) ?? NEW_SEAT;
  const fresh =
    idFrom(man.commander) + (generals.some((each) => each.seat === idFrom(man.commander)) ? `-${generals.length}` : "");
  return (
    <details>
      <summary>Appoint a general</summary>
      <div className="row">
        <Pick
          label="Commander"
          value={man.commander}
          options={free.map(({ commander }) => commander)}
          nameOf={capitalised}
          onChange={setName}
        />
        <Pick
          label="Played by"
          value={seat}
          options={[NEW_SEAT, ...vacant]}
          nameOf={(each) => (each === NEW_SEAT ? "A new player" : `The player of ${theSide(each, view)}`)}
          onChange={setChosen}
        />
        <button type="button" onClick={() => send({ type: "general", ...man, seat: seat === NEW_SEAT ? fresh : seat })}>
          Appoint him
        </button>
      </div>
      <p className="aside">
        His link is under Menu, Seat links. To change a seat's player, revoke its link and hand out the new one.
      </p>
    </details>
  );
}
