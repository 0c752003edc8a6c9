import assert from "node:assert/strict";
import { odds } from "../src/index.ts";
import { melee, sevenSteps, tower } from "./by-hand.ts";
import { ms, type Row, sideBySide } from "./timing.ts";

// Nothing is kept from one call of `odds` to the next, so every call starts from cold caches.
const ours = (): unknown[] => [
  odds("onehour.melee", { a: "highlanders", b: "infantry" }).outcomes.map(({ result, fraction }) => [
    result.survivor,
    fraction,
  ]),
  odds("storm.bombard", { shots: 24, module: "tower" }).outcomes.map(({ result, fraction }) => [
    result.damage,
    fraction,
  ]),
  odds("works.seven-steps", {}).outcomes.map(({ result, fraction }) => [result.week, fraction]),
];
const byHand = (): unknown[] => [melee(), tower(), sevenSteps()];

export async function oddsRows(): Promise<Row[]> {
  assert.deepEqual(ours(), byHand());
  const [general = 0, direct = 0] = await sideBySide(200, ours, byHand);
  return [
    {
      work: "Three exact odds, against hand-written BigInt",
      ours: ms(general),
      beside: ms(direct),
      ratio: general / direct,
      target: { atMost: 3 },
    },
  ];
}
