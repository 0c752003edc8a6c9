import { type DeployAction, deploysIn, type Place } from "../../battle/deployment.ts";
import { between, inInches, rounded, turnBetween } from "../../table/measure.ts";
import type { Gesture, Proposal, Stand, TableAdapter } from "./adapter.ts";
import { gestureOf, STILL, type Trial } from "./picking.ts";

/** What the rules say of a move that is being tried out. */
export interface Verdict<Action> {
  readonly actions: readonly Action[];
  readonly places: readonly Place[];
  readonly label: string;
  readonly refusal: string | null;
  readonly onto: Stand | null;
}

/** While a party deploys, its units are the ready ones, whatever the system says. */
export function standsInPlay<Action>(
  { stands, deploying: [zone], seat }: TableAdapter<Action>,
  live: boolean,
): Stand[] {
  return stands.map((stand) => ({
    ...stand,
    ready: live && (zone ? zone.side === seat && deploysIn(zone, stand) : stand.ready),
  }));
}

function proposalFor<Action>(adapter: TableAdapter<Action>, gesture: Gesture): Proposal<Action> | null {
  if (adapter.deploying.length === 0) return adapter.propose(gesture);
  const places = gesture.places.map((place) => adapter.snap?.(place) ?? place);
  const action: DeployAction = { type: "deploy", places };
  return { actions: [action as Action], places, label: "Deploy here" };
}

function measured(from: Stand, to: Place): string {
  const turn = Math.abs(turnBetween(from.facing, to.facing));
  const run = between(from, to);
  if (run === 0) return `Pivot ${turn}°`;
  return turn === 0 ? `Move ${inInches(run)}` : `Move ${inInches(run)} and pivot ${turn}°`;
}

export function verdictOn<Action>(
  trial: Trial,
  movers: readonly Stand[],
  stands: readonly Stand[],
  adapter: TableAdapter<Action>,
): Verdict<Action> | null {
  const gesture = gestureOf(trial, movers, stands);
  const lead = movers.find(({ id }) => id === trial.lead);
  const proposal = gesture && proposalFor(adapter, gesture);
  if (!gesture || !lead || !proposal) return null;
  const { actions, places = gesture.places, label = measured(lead, gesture.lead) } = proposal;
  const refusal =
    proposal.refusal !== undefined ? proposal.refusal : actions.map((action) => adapter.refusal(action)).find(Boolean);
  return { actions, places, label, refusal: refusal ?? null, onto: gesture.onto };
}

const SHORTEST = 25;

/** The longest legal move in the direction of one that was refused. */
export function asFarAsMayBe<Action>(
  trial: Trial,
  judge: (trial: Trial) => Verdict<Action> | null,
): Verdict<Action> | null {
  const length = between(STILL, trial.shift);
  const over = (run: number): Verdict<Action> | null => {
    const shift = { x: rounded((trial.shift.x * run) / length), y: rounded((trial.shift.y * run) / length) };
    const verdict = judge({ ...trial, shift, pointer: null });
    return verdict && verdict.refusal === null && verdict.actions.length > 0 ? verdict : null;
  };
  // What is legal need not be one stretch, since a unit may pass through what it cannot stand on.
  const step = Math.max(SHORTEST, length / 16);
  let good = length - step;
  while (good >= SHORTEST && !over(good)) good -= step;
  if (good < SHORTEST) return null;
  for (let stride = step / 2; stride >= 1; stride /= 2) if (over(good + stride)) good += stride;
  return over(good);
}

const OVERSHOOT = 60;

/** A drag that goes a shade too far is taken to mean the limit. Keys and charges are taken at their word. */
export function forgiving<Action>(
  trial: Trial,
  judge: (trial: Trial) => Verdict<Action> | null,
): Verdict<Action> | null {
  const verdict = judge(trial);
  if (!verdict?.refusal || !trial.pointer || verdict.onto) return verdict;
  const shorter = asFarAsMayBe(trial, judge);
  const [wanted, allowed] = [verdict, shorter].map((each) => each?.places.find(({ unit }) => unit === trial.lead));
  return wanted && allowed && between(wanted, allowed) <= OVERSHOOT ? shorter : verdict;
}
