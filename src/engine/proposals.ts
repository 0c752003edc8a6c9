import { isRecord, isSame } from "../base/json.ts";
import { refuse, sure } from "../base/rule-error.ts";
import { capitalised } from "../base/words.ts";
import type { Sided } from "./banners.ts";
import type { Choice, Game, Terms, Types } from "./game.ts";
import { entriesUpTo, noted } from "./log.ts";
import { act, admitted, refusalOf } from "./play.ts";
import type { Proposal, Save } from "./save.ts";
import { opponentOf, type Seat, SPECTATOR, seatsFor, sideOf, theSide, UMPIRE } from "./scenario.ts";
import { decidesAlone } from "./trust.ts";
import { losses, positionAfter, turnBack } from "./undo.ts";

// What binds both sides needs both, or the umpire. One proposal stands at a time, outside the position.

const [ACCEPT, DECLINE, WITHDRAW] = ["accept-proposal", "decline-proposal", "withdraw-proposal"];

export interface ShownProposal extends Terms {
  readonly by: Seat;
  /** Whose word is awaited. The umpire's is always enough. */
  readonly asks: Seat;
}

const They = (seat: Seat, war: Sided): string => capitalised(theSide(seat, war));

/** Who speaks for the other side. No one general can agree to a rewind for his fellows, if there is an umpire. */
function counterpart(game: Game, save: Save, seat: Seat, action?: Types["action"]): Seat {
  const { scenario } = save;
  const side = opponentOf(scenario.sides, sideOf(seat, scenario));
  if (!scenario.generals) return side;
  const named = action && game.joint?.seatOf?.(side, game.view(save.position.state, seat, save), action);
  return named ?? (save.umpired ? UMPIRE : sure(seatsFor(side, scenario)[0]));
}

function otherParty({ scenario }: Save, { by, of }: Proposal): Seat {
  return of ?? opponentOf(scenario.sides, by);
}

/** The other generals go on with their own affairs. */
export function concerns(save: Save, proposal: Proposal, seat: Seat): boolean {
  return [UMPIRE, SPECTATOR, proposal.by, otherParty(save, proposal)].includes(seat);
}

/** A bot that has been lent a side cannot agree for it. */
export function seatAsked(save: Save, proposal: Proposal): Seat {
  const other = otherParty(save, proposal);
  return save.players[other] !== "person" && save.umpired ? UMPIRE : other;
}

function termsFor(game: Game, save: Save, proposal: Proposal, seat: Seat): Terms {
  if (proposal.kind === "rewind")
    return { to: `turn the game back to ${proposal.moment}`, details: losses(save, seat, proposal.entries) };
  const view = game.view(save.position.state, seat, save);
  return game.joint?.terms(view, proposal.action as Types["action"], save.books) ?? { to: "go on", details: [] };
}

export function proposalFor(game: Game, save: Save, seat: Seat): ShownProposal | null {
  const { proposal } = save;
  if (!proposal || !concerns(save, proposal, seat)) return null;
  return { by: proposal.by, asks: seatAsked(save, proposal), ...termsFor(game, save, proposal, seat) };
}

export function proposalPrompt({ by, asks, to }: ShownProposal, seat: Seat, war: Sided): string {
  if (seat === by) return `You have proposed to ${to}.`;
  return `${They(by, war)} proposed to ${to}.${seat === SPECTATOR || (seat !== asks && seat !== UMPIRE) ? "" : " Do you agree?"}`;
}

export function proposalChoices({ by }: ShownProposal, seat: Seat): Choice<Types["action"]>[] {
  if (seat === SPECTATOR) return [];
  if (seat === by) return [{ action: { type: WITHDRAW }, label: "Take back the proposal", minor: true }];
  return [
    { action: { type: ACCEPT }, label: "Agree" },
    { action: { type: DECLINE }, label: "Decline" },
  ];
}

function closed(game: Game, { proposal: _proposal, ...save }: Save, text: string): Save {
  return noted(game, save, text);
}

/** A side that does anything else has thereby declined, or thought better of its own proposal. */
export function dismissed(game: Game, save: Save, seat: Seat): Save {
  if (!save.proposal || !concerns(save, save.proposal, seat)) return save;
  return closed(
    game,
    save,
    `${They(seat, save.scenario)} ${seat === save.proposal.by ? "took back" : "declined"} the proposal.`,
  );
}

function propose(game: Game, from: Save, made: Proposal): Save {
  const save = dismissed(game, from, made.by);
  if (save.proposal) refuse("Another proposal is waiting for its answer. Try again when it has had one.");
  const action = made.kind === "action" ? (made.action as Types["action"]) : undefined;
  const proposal = save.scenario.generals ? { ...made, of: counterpart(game, save, made.by, action) } : made;
  const { to } = termsFor(game, save, proposal, proposal.by);
  return noted(game, { ...save, proposal }, `${They(proposal.by, save.scenario)} proposed to ${to}.`);
}

function accept(game: Game, from: Save, proposal: Proposal, seat: Seat): Save {
  if (seat === proposal.by) refuse("That is for the other side, or the umpire, to agree to.");
  const { to } = termsFor(game, from, proposal, seat);
  const save = closed(game, from, `${They(seat, from.scenario)} agreed to ${to}.`);
  if (proposal.kind === "rewind") return turnBack(game, save, proposal.by, proposal.entries);
  return act(game, save, proposal.by, proposal.action, { agreed: seat });
}

function answer(game: Game, save: Save, seat: Seat, type: string): Save {
  const proposal = save.proposal ?? refuse("No proposal is waiting for an answer.");
  if (!concerns(save, proposal, seat)) refuse("That proposal is not for you to answer.");
  if (type === ACCEPT) return accept(game, save, proposal, seat);
  if (type === WITHDRAW && seat !== proposal.by) refuse("Only the side that made a proposal can take it back.");
  return dismissed(game, save, seat);
}

/** Whether a person, and not a bot in his seat, has told the enemy to choose. */
function isLeftTo(game: Game, save: Save, seat: Seat, action: Types["action"]): boolean {
  const other = counterpart(game, save, seat, action);
  const last = save.journal.findLast(({ deed }) => deed.kind === "action" && deed.seat === other)?.deed;
  if (save.players[other] !== "person" || (last?.kind === "action" && last.bot)) return false;
  return (
    game.joint?.isLeftBy(sideOf(other, save.scenario), game.view(save.position.state, seat, save), action) ?? false
  );
}

/** A person's action. One that binds both sides is carried out if he has the right, and is otherwise proposed. */
export function actOrPropose(game: Game, from: Save, seat: Seat, given: unknown): Save {
  const type = isRecord(given) ? given.type : undefined;
  if (type === ACCEPT || type === DECLINE || type === WITHDRAW) return answer(game, from, seat, type);
  const action = admitted(game, from, seat, given);
  const { proposal } = from;
  if (!game.joint?.covers(action)) return act(game, seat === UMPIRE ? from : dismissed(game, from, seat), seat, action);
  if (proposal?.kind === "action" && isSame(proposal.action, action)) return accept(game, from, proposal, seat);
  if (!decidesAlone(from, seat) && !isLeftTo(game, from, seat, action))
    return propose(game, from, { kind: "action", by: seat, action });
  const save = dismissed(game, from, seat);
  const { to } = termsFor(game, save, { kind: "action", by: seat, action }, seat);
  const right =
    seat === UMPIRE ? "" : `, left to choose by ${theSide(counterpart(game, save, seat, action), save.scenario)},`;
  return act(
    game,
    save.solo ? save : noted(game, save, `${They(seat, save.scenario)}${right} decided to ${to}.`),
    seat,
    action,
  );
}

/** Goes back to just after a line of the seat's own log, or proposes to. */
export function rewindOrPropose(game: Game, save: Save, seat: Seat, line: number): Save {
  const entries = entriesUpTo(save.journal, seat, line);
  if (decidesAlone(save, seat)) return turnBack(game, dismissed(game, save, seat), seat, entries);
  const moment = game.moment(positionAfter(save, entries).state, save);
  return propose(game, save, { kind: "rewind", by: seat, entries, moment });
}

/** Drops a proposal that events have overtaken. */
export function lapsed(game: Game, before: Save, after: Save): Save {
  const { proposal } = after;
  if (!proposal || (before.position === after.position && before.waiting === after.waiting)) return after;
  const stands =
    proposal.kind === "action" &&
    game.moment(before.position.state, before) === game.moment(after.position.state, after) &&
    refusalOf(game, after, proposal.by, proposal.action as Types["action"]) === null;
  return stands ? after : closed(game, after, "The proposal lapsed.");
}
