import type { z } from "zod";
import { isRecord } from "../base/json.ts";
import { bestBy } from "../base/numbers.ts";
import { refuse, sure } from "../base/rule-error.ts";
import { capitalised, counted } from "../base/words.ts";
import type { Game, Types } from "./game.ts";
import { noted } from "./log.ts";
import { act, admitted, refusalOf } from "./play.ts";
import type { Poll, questionSchema, Save } from "./save.ts";
import { type Seat, theSide, UMPIRE } from "./scenario.ts";

// A seat puts a decision to its followers, who hold nothing but the vote's link.

const MOST_POLLS = 200;
const MOST_BALLOTS = 10_000;

/** All that a follower is shown. */
export interface Ballot {
  readonly question: string;
  readonly options: readonly { readonly label: string; readonly votes: number }[];
  readonly binding: boolean;
  readonly open: boolean;
}
export type ShownPoll = Ballot & Pick<Poll, "token" | "seat">;

export function ballotOf({ question, options, binding, ballots, closed }: Poll): Ballot {
  const cast = Object.values(ballots);
  const tallied = options.map(({ label }, at) => ({ label, votes: cast.filter((each) => each === at).length }));
  return { question, options: tallied, binding, open: closed === undefined };
}

export function pollsFor({ polls = [] }: Save, seat: Seat): { polls?: ShownPoll[] } {
  const own = polls.filter((poll) => seat === UMPIRE || poll.seat === seat);
  return own.length > 0
    ? { polls: own.map((poll) => ({ ...ballotOf(poll), token: poll.token, seat: poll.seat })) }
    : {};
}

export function pollIn({ polls }: Save, token: string): Poll {
  return polls?.find((poll) => poll.token === token) ?? refuse("There is no such vote.");
}

function withPoll(save: Save, poll: Poll): Save {
  return { ...save, polls: save.polls?.map((each) => (each.token === poll.token ? poll : each)) };
}

export function callVote(
  game: Game,
  save: Save,
  seat: Seat,
  asked: z.infer<typeof questionSchema>,
  token: string,
): Save {
  const { polls = [] } = save;
  if (polls.length >= MOST_POLLS) refuse(`A game may hold ${MOST_POLLS} votes.`);
  if (polls.some((poll) => poll.seat === seat && poll.closed === undefined)) refuse("Close the vote in hand first.");
  for (const { action } of asked.options) {
    if (action === undefined ? asked.binding : game.joint?.covers(admitted(game, save, seat, action)))
      refuse("Each answer to a binding vote must be an order or a decision that is yours alone.");
  }
  const text = `${capitalised(theSide(seat, save.scenario))} asked for ${asked.binding ? "a binding vote" : "advice"}: “${asked.question}”`;
  return noted(game, { ...save, polls: [...polls, { ...asked, token, seat, ballots: {} }] }, text, [seat]);
}

/** A voter may change his mind until it closes. */
export function vote(save: Save, token: string, voter: string, option: number): Save {
  const poll = pollIn(save, token);
  if (poll.closed !== undefined) refuse("This vote is closed.");
  if (!poll.options[option]) refuse("There is no such answer.");
  const ballots = { ...poll.ballots, [voter]: option };
  if (Object.keys(ballots).length > MOST_BALLOTS) refuse("This vote is full.");
  return withPoll(save, { ...poll, ballots });
}

/** Of answers that tie, the first. */
function winnerOf(poll: Poll): Poll["options"][number] & { votes: number } {
  const tallied = ballotOf(poll).options.map((each, at) => ({ ...poll.options[at], ...each }));
  return sure(bestBy(tallied, ({ votes }) => votes));
}

export function closeVote(game: Game, from: Save, seat: Seat, token: string): Save {
  const poll = pollIn(from, token);
  if (seat !== poll.seat && seat !== UMPIRE) refuse("There is no such vote.");
  if (poll.closed !== undefined) refuse("This vote is closed already.");
  const { label, votes, action } = winnerOf(poll);
  const save = withPoll(from, { ...poll, closed: game.moment(from.position.state, from) });
  const late = poll.binding && refusalOf(game, save, poll.seat, action as Types["action"]);
  const text = `“${poll.question}” The followers chose “${label}”, with ${counted(votes, "vote")} of ${Object.keys(poll.ballots).length}.`;
  const told = noted(game, save, late ? `${text} It comes too late. ${late}` : text, [poll.seat]);
  return poll.binding && !late ? act(game, told, poll.seat, action, { why: "The followers voted for it." }) : told;
}

/** A binding vote is awaited, and its order is not taken back on the same day. */
export function checkUnbound(game: Game, save: Save, seat: Seat, action: unknown): void {
  const poll = save.polls?.findLast((each) => each.seat === seat && each.binding);
  if (!poll || !isRecord(action) || game.weekly?.isTalk(action as Types["action"])) return;
  if (poll.closed === undefined) refuse("You have put a decision to your followers. Close their vote first.");
  const ordered = winnerOf(poll).action;
  const today = poll.closed === game.moment(save.position.state, save);
  if (today && isRecord(ordered) && ordered.force !== undefined && [action.force, action.into].includes(ordered.force))
    refuse("Your followers have given that force its orders for today.");
}
