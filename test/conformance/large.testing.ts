import { range } from "../../src/base/numbers.ts";
import { mentionsIn } from "../../src/campaign/war/mentions.ts";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { put } from "../../src/engine/patch.ts";

// Scenarios with their names and numbers at the limits that a file may reach.

const LONGEST_NAME = 120;

/** Every name that nothing else refers to, at full length. */
function longNamed(value, key = "") {
  if (Array.isArray(value)) return value.map((part) => longNamed(part));
  if (key === "name" || key === "commander") return `${value} `.padEnd(LONGEST_NAME, "x");
  if (typeof value !== "object" || value === null || key === "places") return value;
  return Object.fromEntries(Object.entries(value).map(([each, part]) => [each, longNamed(part, each)]));
}

function crowded(troops, tag) {
  const more = range(20 - troops.commanders.length).map((at) => ({ name: `Colonel ${tag}-${at}`, grade: "C" }));
  return { ...troops, light: 200, heavy: 200, commanders: [...troops.commanders, ...more] };
}

export function enlarged(id) {
  const { places, roads, ...scenario } = scenarioFrom(id);
  if (scenario.besieger)
    return longNamed({
      ...scenario,
      place: "P".repeat(LONGEST_NAME),
      besieger: crowded(scenario.besieger, "b"),
      garrison: crowded(scenario.garrison, "g"),
    });
  if (!scenario.forces) return longNamed(scenario);
  // Each field army has a twin beside it, for it to join.
  const twins = scenario.forces.filter(({ garrison }) => !garrison).map((force) => ({ ...force, commanders: [] }));
  const forces = [...scenario.forces, ...twins].map(crowded);
  const long = { ...longNamed({ ...scenario, forces }), places, roads };
  for (const { thing, name, path } of mentionsIn(long))
    if (thing === "commander") put(long, path, longNamed(name, "name"));
  return long;
}
