import { createRequire } from "node:module";
import type { Game, MoveFn } from "boardgame.io";

// The siege of Carlisle written for boardgame.io, with the same decisions and dice as between two drilled bots.
// It runs on the bare reducer, in production mode and without undo, which is the quickest that boardgame.io offers.

process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)("boardgame.io/internal");

const [BESIEGER, GARRISON] = ["0", "1"];

interface Siege {
  day: number;
  stage: string;
  pieces: number;
  garrison: { name: string; points: number }[];
  log: string[];
}

const answer: MoveFn<Siege> = ({ G, events }, option: string) => {
  G.log.push(`${G.stage}: ${option}`);
  const [stage, next] = {
    approach: ["eve", BESIEGER],
    "first-summons": ["assault-or-dig", BESIEGER],
    "assault-or-dig": ["trenches", BESIEGER],
    "second-summons": ["bombardment", BESIEGER],
    "third-summons": ["desertion", GARRISON],
    captured: ["over", BESIEGER],
  }[G.stage] as [string, string];
  G.stage = stage;
  if (option === "surrender") G.pieces += 2;
  events.endTurn({ next });
};

const advance: MoveFn<Siege> = ({ G, events, random }) => {
  if (G.stage === "bombardment") {
    for (let days = 1; G.stage === "bombardment"; days++) {
      G.day += 1;
      const need = Math.max(2, 7 - days - (days > 1 ? Math.max(0, G.pieces - 3) : 0));
      if (random.D6() >= need) G.stage = "third-summons";
      G.log.push(`Day ${days}: needs ${need}+`);
    }
  } else [G.day, G.stage] = G.stage === "eve" ? [0, "first-summons"] : [7, "second-summons"];
  events.endTurn({ next: GARRISON });
};

const lose: MoveFn<Siege> = ({ G, events }, unit: number) => {
  G.garrison[unit].points -= 1;
  G.stage = "captured";
  events.endTurn({ next: BESIEGER });
};

const game: Game<Siege> = {
  seed: 1,
  disableUndo: true,
  setup: () => ({
    day: -1,
    stage: "approach",
    pieces: 6,
    garrison: [
      { name: "Invalids", points: 1 },
      { name: "Cumberland militia", points: 2 },
      { name: "Townsmen", points: 1 },
    ],
    log: [],
  }),
  turn: { order: { first: () => Number(GARRISON), next: ({ ctx }) => ctx.playOrderPos } },
  moves: { answer, advance, lose },
  endIf: ({ G }) => (G.stage === "over" ? { winner: BESIEGER } : undefined),
};

const DRILLED: Readonly<Record<string, readonly [string, ...unknown[]]>> = {
  approach: ["answer", "hold"],
  eve: ["advance"],
  "first-summons": ["answer", "hold"],
  "assault-or-dig": ["answer", "dig"],
  trenches: ["advance"],
  "second-summons": ["answer", "hold"],
  bombardment: ["advance"],
  "third-summons": ["answer", "surrender"],
  desertion: ["lose", 1],
  captured: ["answer", "garrison"],
};

const reducer = CreateGameReducer({ game });

/** Plays one whole siege, and returns its decisions. */
export function peerSiege(seed: number): string[] {
  const made: string[] = [];
  let state = InitializeGame({ game: { ...game, seed }, numPlayers: 2 });
  while (!state.ctx.gameover) {
    const [type, ...args] = DRILLED[state.G.stage];
    made.push(type === "answer" ? String(args[0]) : type);
    state = reducer(state, { type: "MAKE_MOVE", payload: { type, args, playerID: state.ctx.currentPlayer } });
  }
  return made;
}
