import { type Convex, furthestOn } from "./convex.ts";
import { cosine, sine } from "./measure.ts";
import type { Box } from "./rect.ts";
import { gapAfter, shadowOn } from "./rect.ts";

/** A rectangle sliding so far along a direction of length one. */
export interface Sweep {
  readonly rect: Box;
  readonly ux: number;
  readonly uy: number;
  readonly length: number;
}

export const CLEAR = Number.POSITIVE_INFINITY;

/** A unit may brush past by this much, so that a line can advance shoulder to shoulder. Less than the slack. */
const GRAZE = 2.5;

// Two convex shapes meet only while their shadows meet on every axis. This holds that window while the axes are
// tried, so that the busiest loop of a simulation makes no objects. Loose variables would box each number put in them.
const meeting = { touchesAt: 0.5, bitesAt: 0.5, partsAt: 0.5 };

function open(length: number): void {
  meeting.touchesAt = 0;
  meeting.bitesAt = 0;
  meeting.partsAt = length;
}

/** The mover's centre overlaps between `low` and `high` on this axis, along which it goes at `speed`. */
function narrow(low: number, high: number, speed: number): boolean {
  const pace = Math.abs(speed);
  if (pace < 1e-9) return low + GRAZE < 0 && high - GRAZE > 0;
  const near = speed > 0 ? low : -high;
  const far = speed > 0 ? high : -low;
  meeting.touchesAt = Math.max(meeting.touchesAt, near / pace);
  meeting.bitesAt = Math.max(meeting.bitesAt, (near + GRAZE) / pace);
  // One that starts a hair inside may always back out.
  meeting.partsAt = Math.min(meeting.partsAt, far < 2 * GRAZE && pace > 0.1 ? 0 : (far - GRAZE) / pace);
  return meeting.bitesAt < meeting.partsAt;
}

/** Whether a circle is too far from the line of march to matter. */
export function passesWide({ rect, ux, uy, length }: Sweep, x: number, y: number, radius: number): boolean {
  const reach = radius + (rect.width + rect.depth) / 2;
  const ahead = (x - rect.x) * ux + (y - rect.y) * uy;
  return ahead < -reach || ahead > length + reach || Math.abs((x - rect.x) * uy - (y - rect.y) * ux) > reach;
}

/** How far the sweep goes before it runs into a rectangle, or CLEAR. */
export function runToRect(sweep: Sweep, other: Box): number {
  const { rect, ux, uy } = sweep;
  open(sweep.length);
  // The axes are along the front and along the flank, of each in turn.
  for (let axis = 0; axis < 4; axis++) {
    const { sin, cos } = axis < 2 ? rect : other;
    const x = axis & 1 ? sin : cos;
    const y = axis & 1 ? -cos : sin;
    const middle = (other.x - rect.x) * x + (other.y - rect.y) * y;
    const span = shadowOn(rect, x, y) + shadowOn(other, x, y);
    if (!narrow(middle - span, middle + span, ux * x + uy * y)) return CLEAR;
  }
  return meeting.touchesAt;
}

function narrowOnShape({ rect, ux, uy }: Sweep, x: number, y: number, least: number, most: number): boolean {
  const centre = rect.x * x + rect.y * y;
  const span = shadowOn(rect, x, y);
  return narrow(least - centre - span, most - centre + span, ux * x + uy * y);
}

export function runToShape(sweep: Sweep, shape: Convex): number {
  if (passesWide(sweep, shape.x, shape.y, shape.radius)) return CLEAR;
  open(sweep.length);
  for (const { x, y, least, most } of shape.axes) if (!narrowOnShape(sweep, x, y, least, most)) return CLEAR;
  for (let turn = 0; turn <= 90; turn += 90) {
    const x = cosine(sweep.rect.facing + turn);
    const y = sine(sweep.rect.facing + turn);
    if (!narrowOnShape(sweep, x, y, -furthestOn(shape, -x, -y), furthestOn(shape, x, y))) return CLEAR;
  }
  return meeting.touchesAt;
}

/**
 * How far the sweep goes before it comes within `berth` of a rectangle, or CLEAR. One that starts nearer may not close.
 * The gap is convex along a straight move, so following its slope never overshoots.
 */
export function runToBerth({ rect, ux, uy, length }: Sweep, other: Box, berth: number): number {
  const start = gapAfter(rect, other, 0, 0);
  if (start > berth + length + 1) return CLEAR;
  const least = Math.min(berth, start) - 0.5;
  let stop = 0;
  for (let run = 0, tries = 0; tries < 20; tries++) {
    const gap = run === 0 ? start : gapAfter(rect, other, ux * run, uy * run);
    if (gap <= least + 0.01) return stop;
    const closing = (gap - gapAfter(rect, other, ux * (run + 0.25), uy * (run + 0.25))) * 4;
    if (closing <= 1e-6) return CLEAR;
    stop = Math.max(stop, run + (gap - berth) / closing);
    run += (gap - least) / closing;
    if (run >= length) return CLEAR;
  }
  return stop;
}

/** How far the sweep goes, along one axis of the table, before it runs off an edge. */
export function runToEdge(at: number, span: number, size: number, speed: number, length: number): number {
  const room = (speed > 0 ? size - at : at) - span;
  const pace = Math.abs(speed);
  return pace > 1e-9 && pace * length > room + GRAZE ? Math.max(0, room / pace) : CLEAR;
}
