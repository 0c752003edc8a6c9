import type { Retreat, Role } from "./situations.ts";

/** The fort, or the way to it, is always at the top of the table. */
export const EDGES = ["bottom", "left", "right", "top"] as const;
export type Edge = (typeof EDGES)[number];

export interface Exit {
  readonly edge: Edge;
  /** On the map: back the way it came, into the fort, or away from the place altogether. */
  readonly means: "back" | "fort" | "away";
}

/** §setup.retreats The ways off the table. Where two share an edge, each unit that leaves by it chooses. */
export function exitsOf(role: Role, retreat: Retreat, besiegersEdge: Edge): Exit[] {
  switch (retreat) {
    case "usual":
      return [{ edge: role === "garrison" ? "top" : "bottom", means: "back" }];
    case "usual-or-fort":
      return [
        { edge: "top", means: "fort" },
        { edge: "top", means: "back" },
      ];
    case "fort-or-away":
      return [
        { edge: "top", means: "fort" },
        { edge: "bottom", means: "away" },
      ];
    case "besieger-edge":
      return [{ edge: besiegersEdge, means: "away" }];
    case "outsider-edge":
      return [{ edge: "bottom", means: "away" }];
  }
}

/** What leaving by an exit means, in a word or two for a label. */
export const GOES: Readonly<Record<Exit["means"], string>> = {
  back: "falls back",
  fort: "to the fort",
  away: "leaves the place",
};
