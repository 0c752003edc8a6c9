import type { Face } from "../../../table/faces.ts";
import type { StormBook } from "../book.ts";

/** A `rampart` belongs to a fort and a `wall` to a town. A gate or a breach is laid over either, and cuts through it. */
export const WORK_KINDS = [
  "rampart",
  "bastion",
  "wall",
  "tower",
  "house",
  "gate",
  "breach",
  "flag",
  "palisade",
  "inner-palisade",
] as const;
/** A bridge is listed with the terrain, and becomes a work only as a target. */
type BridgeKind = "wooden-bridge" | "stone-bridge";
export type WorkKind = (typeof WORK_KINDS)[number] | BridgeKind;

export interface Structure {
  readonly id: string;
  readonly kind: WorkKind;
  readonly name: string;
  readonly magazine: boolean;
  readonly ditch: number;
  readonly fenders: boolean;
}

/** A work that holds one unit. */
export interface PostFacts extends Structure {
  /** Part of the circuit of walls, and so climbed from outside. Otherwise it is a building, entered by its doors. */
  readonly inCircuit: boolean;
  readonly wrecked: boolean;
  /** The faces that no other work covers, the most outward first. */
  readonly faces: readonly Face[];
  /** The inches of its longer side. */
  readonly across: number;
}

/** The works as they now stand. */
export interface Defences<W extends Structure = Structure> {
  readonly hasFlag: boolean;
  readonly works: readonly W[];
  readonly posts: readonly (W & PostFacts)[];
  readonly shutGates: readonly W[];
  readonly circuit: readonly W[];
  /** The sections that stand. They are no part of the circuit. */
  readonly palisades: readonly W[];
}

export function isOpening({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "gate" || kind === "breach";
}

export function isPalisade({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "palisade" || kind === "inner-palisade";
}

export function isBridge(work: Structure): work is Structure & { readonly kind: BridgeKind } {
  return work.kind === "wooden-bridge" || work.kind === "stone-bridge";
}

export function isPost(work: { readonly kind: WorkKind }): boolean {
  return !isOpening(work) && !isPalisade(work) && work.kind !== "flag";
}

/** A straight run of wall, with a walk along its top. */
export function isCurtain({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "rampart" || kind === "wall";
}

/** Entered and left by its doors, a whole move each way. */
export function isBuilding({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "house" || kind === "tower";
}

/** A building that guns can bring down. */
export function isModule({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "wall" || kind === "tower" || kind === "house";
}

/** The damage that destroys a module. */
export function strengthOf({ kind }: { readonly kind: WorkKind }, { building }: StormBook): number {
  if (kind === "wall") return building.townWall;
  return kind === "tower" ? building.tower : building.house;
}
