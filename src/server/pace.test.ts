import { expect, test } from "vitest";
import { Pace } from "./pace.ts";

test("a burst is allowed, then 200 a second, and one seat's haste does not hinder another", () => {
  let now = 0;
  const pace = new Pace(() => now);
  const admitted = (caller) => {
    for (let count = 0; ; count++) {
      try {
        pace.admit(caller);
      } catch ({ message }) {
        expect(message).toContain("200 a second");
        return count;
      }
    }
  };
  expect([admitted("hasty"), admitted("hasty"), admitted("other")]).toEqual([2000, 0, 2000]);
  now += 500;
  expect(admitted("hasty")).toBe(100);
});
