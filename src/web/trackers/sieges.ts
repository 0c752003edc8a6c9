import { capitalised, counted } from "../../base/words.ts";
import { weeksOfSupply } from "../../sieges/nerve-and-betrayal/rules.ts";
import { STEPS } from "../../sieges/seven-steps/rules.ts";
import { type Kind, throwOf } from "./kind.ts";

export const SIEGE_KINDS: readonly Kind[] = [
  {
    id: "supplies",
    title: "Nerve and betrayal",
    marks: ["reinforced", "betrayed"],
    counts: ({ marked, books }) => [
      { key: "weeks", label: "Weeks of siege", limit: weeksOfSupply(marked("reinforced"), books.works) },
      { key: "reliefs", label: "Reliefs defeated" },
    ],
    status({ count, marked, books: { works } }) {
      const food = weeksOfSupply(marked("reinforced"), works) - count("weeks");
      const plotting = count("weeks") > 0 && count("weeks") % works.nerve.betrayalWeeks === 0;
      const hunger =
        food > 0 ? `Food for ${counted(food, "week")}.` : `Week ${1 - food} of starvation: test the governor's nerve.`;
      return { text: `${hunger}${plotting ? " Roll for betrayal." : ""}` };
    },
    rules: ["works.nerve", "works.betrayal", "works.city-assault"],
  },
  {
    id: "boxes",
    title: "Four boxes",
    counts: ({ books: { works } }) => [
      { key: "boxes", label: "Boxes left", start: works.boxes.boxes, limit: works.boxes.boxes },
      { key: "garrison", label: "Figures in the garrison", start: works.boxes.militia },
      { key: "bonus", label: "The year's bonus" },
    ],
    status({ count }) {
      if (count("garrison") === 0) return { text: "It falls without a storm.", gone: true };
      return { text: count("boxes") === 0 ? "A breach: surrender, or be stormed." : "The walls are whole." };
    },
    roll: ({ count }) =>
      throwOf(
        "A week of siege",
        "works.boxes-week",
        { boxes: count("boxes"), garrison: count("garrison"), bonus: count("bonus") },
        [],
        (city) => ({ ...city }),
      ),
    rules: ["works.boxes", "works.boxes-storm"],
  },
  {
    id: "steps",
    title: "Seven steps",
    counts: () => [{ key: "gained", label: "Steps gained", limit: STEPS.length }],
    status({ count }) {
      const next = STEPS[count("gained")];
      return next ? { text: `${capitalised(next)} is next.` } : { text: "The city falls without a fight.", gone: true };
    },
    roll: ({ count }) =>
      throwOf("An argument", "works.argument", { gained: count("gained") }, ["need", "defending"], (after) => after),
    rules: ["works.seven-steps"],
  },
  {
    id: "battery",
    title: "One battery",
    counts: () => [
      { key: "shots", label: "Bombardments" },
      { key: "breach", label: "Breach", limit: 1 },
    ],
    status: ({ count }) =>
      count("breach") > 0 ? { text: "A storm must go in at the breach.", gone: true } : { text: "The wall is whole." },
    roll: ({ count }) =>
      throwOf("Bombard", "works.lone-battery", { bombardments: 1 }, [], ({ breach }) => ({
        shots: count("shots") + 1,
        breach: Number(breach),
      })),
    rules: ["works.lone-storm"],
  },
];
