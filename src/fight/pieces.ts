import { counted } from "../base/words.ts";

/** In the order that they are lost. */
export const PIECE_KINDS = ["light", "mortars", "heavy"] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export const PIECE_NAMES: Readonly<Record<PieceKind, string>> = {
  light: "light piece",
  mortars: "mortar",
  heavy: "heavy piece",
};

/** Guns and mortars: those of a force, of a place or of an order. A kind that is left out counts none. */
export type Train = { [Kind in PieceKind]?: number };

export function trainOf(count: (kind: PieceKind) => number | undefined): Required<Train> {
  return { light: count("light") ?? 0, mortars: count("mortars") ?? 0, heavy: count("heavy") ?? 0 };
}

export function pieces(train: Train): number {
  return (train.light ?? 0) + (train.mortars ?? 0) + (train.heavy ?? 0);
}

/** With `times` at -1 it takes them away. */
export function addPieces(to: Train, more: Train, times = 1): void {
  for (const kind of PIECE_KINDS) {
    const change = (more[kind] ?? 0) * times;
    if (change !== 0) to[kind] = Math.max(0, (to[kind] ?? 0) + change);
  }
}

/** The first so many pieces of a train, the lightest first. */
export function firstPieces(train: Train, count: number): Train {
  const taken: Train = {};
  for (const kind of PIECE_KINDS) taken[kind] = Math.min(train[kind] ?? 0, count - pieces(taken));
  return taken;
}

/** ["4 light pieces", "1 mortar"] */
export function piecesInWords(train: Train): string[] {
  return PIECE_KINDS.flatMap((kind) => (train[kind] ? counted(train[kind], PIECE_NAMES[kind]) : []));
}
