import { Cron } from "croner";
import type { z } from "zod";
import { refuse, sure } from "../base/rule-error.ts";
import { gameOf } from "../catalogue/saves.ts";
import { noted } from "../engine/log.ts";
import { act, giveFaces, refusalOf, resultOf } from "../engine/play.ts";
import { closeVote } from "../engine/polls.ts";
import { lapsed } from "../engine/proposals.ts";
import type { deadlineSchema, Save } from "../engine/save.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";

type Rule = z.infer<typeof deadlineSchema>;

const WEEKDAYS = "Sundays Mondays Tuesdays Wednesdays Thursdays Fridays Saturdays".split(" ");

function deadlineInWords({ weekday, time, zone }: Rule): string {
  return `${WEEKDAYS[weekday]} at ${time}, ${zone.replaceAll("_", " ")} time`;
}

function armed(save: Save, { weekday, time, zone }: Rule, now: number): Save {
  const [hour, minute] = time.split(":").map(Number);
  // biome-ignore lint/style/noRestrictedGlobals: it is given the time, and reads no clock
  const from = new Date(now);
  const at = sure(new Cron(`${minute} ${hour} * * ${weekday}`, { timezone: zone }).nextRun(from)).getTime();
  return { ...save, deadline: { weekday, time, zone, at, week: sure(gameOf(save).weekly).week(save.position.state) } };
}

export function setDeadline({ deadline: _old, ...save }: Save, seat: Seat, rule: Rule | null, now: number): Save {
  const game = gameOf(save);
  if (seat !== UMPIRE) refuse("Only the umpire can set a deadline.");
  if (!game.weekly) refuse("Only a campaign is played by the week.");
  if (!rule) return noted(game, save, "The umpire lifted the deadline.");
  try {
    new Intl.DateTimeFormat("en", { timeZone: rule.zone });
  } catch {
    refuse(`There is no time zone "${rule.zone}". Give one such as Europe/Paris.`);
  }
  return noted(game, armed(save, rule, now), `The umpire set the deadline for orders at ${deadlineInWords(rule)}.`);
}

/**
 * The game once its deadline has passed. The next is set in the same save, so it runs once however long the host was
 * down. If everybody was early and the week has run already, the new one is not cut short.
 */
export function pastDeadline(from: Save, now: number): Save {
  const { deadline, ...rest } = from;
  const game = gameOf(from);
  if (!deadline || deadline.at > now || !game.weekly) return from;
  if (resultOf(game, from)) return rest;
  if (game.weekly.week(from.position.state) > deadline.week) return armed(from, deadline, now);
  let save = noted(game, from, "The deadline passed, and the week ran.");
  while (save.waiting) save = giveFaces(game, save, UMPIRE, null);
  for (const { token, closed } of from.polls ?? [])
    if (closed === undefined) save = closeVote(game, save, UMPIRE, token);
  const { run } = game.weekly;
  if (refusalOf(game, save, UMPIRE, run) === null) save = lapsed(game, save, act(game, save, UMPIRE, run));
  // Bots may still be playing it out, so the next deadline is for the week after this one in any case.
  const next = armed(save, deadline, now);
  return { ...next, deadline: { ...sure(next.deadline), week: deadline.week + 1 } };
}
