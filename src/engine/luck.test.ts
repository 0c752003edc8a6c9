import { expect, test } from "vitest";
import { luckOf } from "./luck.ts";

test("luck sets a side's own dice against their exact expectation", () => {
  const rolls = [
    { owner: "jacobite", count: 3, sides: 6, need: 5, faces: [6, 5, 4] },
    { owner: "jacobite", count: 2, each: 2, sides: 6, need: 7, faces: [3, 3] },
    { owner: "government", count: 1, sides: 6, faces: [1] },
  ];
  const luck = luckOf([{ rolls }], "jacobite");
  expect(luck).toMatchObject({ dice: 5, successes: 2, pipsOver: 3.5 });
  expect(luck.expected).toBeCloseTo(1 + 21 / 36);
  expect(luck.deviations).toBeCloseTo(3.5 / Math.sqrt((5 * 35) / 12));
});
