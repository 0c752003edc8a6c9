import assert from "node:assert/strict";
import { playBots } from "../src/catalogue/bot-turns.ts";
import { startSave } from "../src/catalogue/saves.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import { runStudy } from "../src/study/study.ts";
import { peerSiege } from "./peer-siege.ts";
import { ms, type Row, sideBySide } from "./timing.ts";

const bots = { jacobite: "drilled", government: "drilled" } as const;
const [SIEGES, PEER_SIEGES, BATTLES] = [2000, 200, 10];

export async function gameRows(): Promise<Row[]> {
  const { journal } = playBots(startSave({ scenario: "carlisle", players: bots }, "1"));
  const actions = journal.flatMap(({ deed }) =>
    deed.kind === "action" ? [deed.action as { type: string; option?: string }] : [],
  );
  const decisions = actions.map(({ type, option }) => option ?? type);
  assert.deepEqual(peerSiege(1), decisions);

  let firstSeed = 0;
  const study = (id: string, games: number) => (): void => {
    firstSeed += games;
    runStudy({ variants: [{ label: id, scenario: scenarioFrom(id), houseRules: {} }], bots, firstSeed, games });
  };
  const peer = (): void => {
    for (let seed = 0; seed < PEER_SIEGES; seed++) peerSiege(seed);
  };
  const [sieges = 0, peers = 0, battles = 0] = await sideBySide(
    31,
    study("carlisle", SIEGES),
    peer,
    study("falkirk", BATTLES),
  );
  const [siege, theirs, battle] = [sieges / SIEGES, peers / PEER_SIEGES, battles / BATTLES];
  const moves = (theirs / decisions.length) * 250;
  const aSecond = (time: number): string => `${Math.round(1000 / time)} a second`;
  return [
    {
      work: "Town sieges, against boardgame.io",
      ours: aSecond(siege),
      beside: aSecond(theirs),
      ratio: theirs / siege,
      target: { atLeast: 50 },
    },
    {
      work: "A Falkirk, against 250 of its moves",
      ours: ms(battle),
      beside: ms(moves),
      ratio: battle / moves,
      target: { atMost: 1 },
    },
  ];
}
