import { expect, test } from "vitest";
import { playBots } from "./bot-turns.ts";
import { readHouseRules } from "./house-file.ts";
import { readSave, startSave, writeSave } from "./saves.ts";

const text = writeSave(
  playBots(startSave({ scenario: "carlisle", seed: 1, players: { jacobite: "rash", government: "rash" } }, "")),
);
const edited = (change) => {
  const save = JSON.parse(text);
  change(save);
  return JSON.stringify(save);
};

test.each([
  ["is cut short", text.slice(0, 900), /is damaged: it is cut short/],
  ["is something else", "[1, 2]", /is not a saved game/],
  ["is empty", "", /is not a saved game/],
  [
    "is too new",
    edited((save) => Object.assign(save, { format: 3 })),
    /format 3, and this Chamade reads up to format 2/,
  ],
  ["has lost its journal", edited((save) => delete save.journal), /is damaged.*journal is missing/],
  [
    "has a bad value",
    edited((save) => Object.assign(save.position.state.siege, { day: "soon" })),
    /is damaged.*siege.day must be a number/,
  ],
  [
    "disagrees with its journal",
    edited((save) => Object.assign(save.position.state.siege, { day: 99 })),
    /siege.day does not agree with the journal/,
  ],
  [
    "names an unknown system",
    edited((save) => Object.assign(save.scenario, { system: "seige" })),
    /Did you mean "siege"/,
  ],
])("a save that %s is refused with the cause", (_what, content, message) =>
  expect(() => readSave(content)).toThrow(message),
);

test("a change that only the checksum can see is refused, but a save that is merely laid out afresh is not", () => {
  expect(() => readSave(text.replace("Colonel Durand", "Colonel Durant"))).toThrow("it has changed since it was saved");
  const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  expect(readSave(JSON.stringify(reordered, null, 2).replaceAll("\n", "\r\n"))).toEqual(readSave(text));
});

test("a save keeps its own book, and takes the standard value for an entry that it lacks", () => {
  const save = JSON.parse(
    writeSave(
      startSave(
        { scenario: "edinburgh", house: { "siege.castle.trenchDays": 3 }, rulings: { "stout-castles": "on" } },
        "seed",
      ),
    ),
  );
  delete save.books.siege.slightingDays;
  delete save.checksum;
  expect(readSave(JSON.stringify(save)).books.siege).toMatchObject({
    castle: { trenchDays: 3 },
    stoutCastles: "on",
    slightingDays: 3,
  });
});

test.each([
  [{ scenario: "edinbrugh" }, 'Did you mean "edinburgh"?'],
  [{ scenario: "edinburgh", players: { french: "rash" } }, 'There is no seat "french"'],
  [{ scenario: "edinburgh", rulings: { atrition: "on" } }, 'Did you mean "attrition"?'],
  [{ scenario: "edinburgh", rulings: { attrition: "on" } }, "Choose from daily-rolls or bombardment."],
  [{ scenario: "edinburgh", house: { siege: { slightingDays: 0 } } }, "siege.slightingDays must be at least 1"],
  [
    { scenario: "edinburgh", house: { siege: { toBesiege: { pieces: 5 } } } },
    "cannot besiege Edinburgh Castle. It takes 5 guns",
  ],
])("a new game from %j is refused", (request, message) => expect(() => startSave(request, "seed")).toThrow(message));

test("a file of house rules is read nested or dotted, and a fault gets its line", () => {
  const file = "rulings:\n  stout-castles: on\nhouse:\n  siege.town.trenchDays: 5\n  siege:\n    slightingDays: 2\n";
  expect(readHouseRules(file, "club.yaml")).toEqual({
    rulings: { "stout-castles": "on" },
    house: { siege: { town: { trenchDays: 5 }, slightingDays: 2 } },
  });
  expect(() => readHouseRules(file.replace(": 2", ": two"), "club.yaml")).toThrow(
    "club.yaml, line 6: house.siege.slightingDays must be a number",
  );
  expect(() => readHouseRules(file.replace(": 5", ": five"), "club.yaml")).toThrow(
    'line 4: house.siege.town.trenchDays must be a number, not "five"',
  );
});

const shoulderToShoulder = {
  id: "close-order",
  system: "onehour",
  title: "Close order",
  units: [
    { name: "Camerons", side: "jacobite", type: "highlanders", at: [20, 29], facing: 0 },
    { name: "Stewarts", side: "jacobite", type: "highlanders", at: [22.5, 29], facing: 0 },
    { name: "Barrell's", side: "government", type: "infantry", at: [20, 7], facing: 180 },
  ],
};
const narrow = { "onehour.stand.width": 2 };

test("a scenario is checked against its own book, under the players' house rules", () => {
  const overlap = "Stewarts cannot stand on Camerons";
  expect(() => startSave({ scenario: shoulderToShoulder }, "seed")).toThrow(overlap);
  const scenario = { ...shoulderToShoulder, house: narrow };
  for (const request of [{ scenario }, { scenario: shoulderToShoulder, house: narrow }]) {
    const save = startSave(request, "seed");
    expect(readSave(writeSave(save))).toEqual(save);
  }
  expect(() => startSave({ scenario, house: { "onehour.stand.width": 3 } }, "seed")).toThrow(overlap);
});
