import { expect, test } from "vitest";
import { inArc } from "../../../table/faces.ts";
import { gestureOf } from "../../../web/table/picking.ts";
import { jacobite, POSTS, position, redcoat } from "../geometry/position.testing.ts";
import { shotsOf } from "../geometry/shots.ts";
import { stormAdapter } from "./adapter.ts";

const BREACHED = [
  { id: "wall", kind: "wall", at: [24, 24], width: 20, depth: 2.5, facing: 180 },
  { id: "breach", kind: "breach", at: [20, 24], width: 6, depth: 2.5, facing: 180 },
  { id: "flag", kind: "flag", at: [24, 10] },
];

/** What would be sent if the stormers were dropped at a point, in inches. */
function dropped(table, [x, y]) {
  const adapter = stormAdapter(table.field(), "jacobite");
  const stormers = adapter.stands.find(({ id }) => id === "stormers");
  const pointer = { x: x * 100, y: y * 100 };
  const shift = { x: pointer.x - stormers.x, y: pointer.y - stormers.y };
  return adapter.propose(gestureOf({ lead: "stormers", shift, turn: 0, pointer }, [stormers], adapter.stands));
}

test("a unit dropped in a breach marches there, and takes to ladders only when dropped on the wall", () => {
  const units = [jacobite("stormers", [20, 34], { size: "R" }), redcoat("guard", [28, 24], { size: "R" })];
  const table = position(units, { works: BREACHED });
  expect(table.unit("guard").post).toBe("wall");
  expect(dropped(table, [18, 24]).actions[0].type).toBe("move");
  expect(dropped(table, [22, 24]).actions[0].type).toBe("move");
  expect(dropped(table, [28, 24]).label).toMatch(/^Ladders against guard/);
});

test("a unit on a rampart is shown the inward arc that it can really fire through", () => {
  const table = position([redcoat("guard", POSTS.east), jacobite("intruder", [24, 15])]).at("shooting", "government");
  const field = table.field();
  expect(shotsOf(field, table.unit("guard"))).toHaveLength(1);
  const { faces, arc } = stormAdapter(field, "government").reach({ id: "guard" });
  expect(faces.map((face) => inArc(face, table.unit("intruder"), arc))).toEqual([false, true]);
});
