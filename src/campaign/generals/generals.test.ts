import { describe, expect, test } from "vitest";
import { playBots } from "../../catalogue/bot-turns.ts";
import { gameOf, readSave, startSave, writeSave } from "../../catalogue/saves.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { snapshotOf } from "../../engine/snapshot.ts";
import { obey } from "../../host/commands.ts";

const foot = (count, name) => Array.from({ length: count }, (_, at) => ({ name: `${name} ${at + 1}` }));
const army = (side, name, place, units, more = {}) => ({
  side,
  name: `${name}'s force`,
  place,
  commanders: [{ name }],
  units: foot(units, name),
  ...more,
});

/** Seven places in a row, 30 miles apart, and a longer way round from B to D by Y. */
const WAR = {
  ...{ id: "row", system: "campaign", title: "A row", sides: ["west", "east"], start: "1777-07-06", end: "1777-12-31" },
  weather: ["clear"],
  places: [..."ABCDEFGY"].map((name, at) => ({
    name,
    latitude: 44,
    longitude: at,
    owner: "FG".includes(name) ? "east" : "west",
  })),
  roads: [
    ...[..."ABCDEF"].map((from, at) => ({ from, to: "BCDEFG"[at], miles: 30 })),
    { from: "B", to: "Y", miles: 40 },
    { from: "Y", to: "D", miles: 40 },
  ],
  landmarks: { capitals: { west: "A", east: "G" } },
  forces: [
    army("west", "Ann", "A", 4, { commanders: [{ name: "Ann" }, { name: "Abe" }, { name: "Spare" }] }),
    army("west", "Eve", "E", 3),
    army("east", "Gus", "G", 3),
    { side: "west", name: "the depot", place: "D", units: foot(1, "Depot") },
  ],
  generals: ["Ann", "Abe", "Eve", "Gus"].map((commander) => ({
    seat: commander.toLowerCase(),
    side: commander === "Gus" ? "east" : "west",
    commander,
  })),
};

function club(more = {}, options = {}) {
  let save = playBots(startSave({ scenario: { ...WAR, ...more }, ...options }, "1"));
  const table = {
    get save() {
      return save;
    },
    send(seat, command) {
      save = playBots(obey(save, seat, command));
      return table;
    },
    act: (seat, action) => table.send(seat, { type: "act", action }),
    look: (seat) => snapshotOf(gameOf(save), save, seat),
    view: (seat) => table.look(seat).view,
    force: (seat, name) => table.view(seat).forces.find((force) => force.name.includes(name)),
    read: (seat, how = "received") => table.view(seat).papers.flatMap((paper) => (paper.how === how ? paper.text : [])),
    days(count) {
      for (let day = 0; day < count; day++) table.act("umpire", { type: "wait" });
      return table;
    },
  };
  return table;
}

const withPicket = (taken) => ({
  places: WAR.places.map((place) => (place.name === "C" ? { ...place, owner: "east" } : place)),
  house: { campaign: { couriers: { taken } } },
});
const letter = (to, more) => ({ type: "letter", to, text: "<b>Come</b> @everyone", ...more });

describe("letters", () => {
  test("ride 60 miles a day, arrive when promised, and are nobody else's to read", () => {
    const game = club().act("ann", letter("eve"));
    const { date, papers } = game.view("ann");
    expect(papers[0].on).toBe(date + 2);
    expect(game.days(1).read("eve")).toEqual([]);
    expect(game.days(1).read("eve")).toEqual(["<b>Come</b> @everyone"]);
    expect(game.view("eve").date).toBe(date + 2);
    for (const seat of ["abe", "gus", "spectator"]) expect(JSON.stringify(game.look(seat))).not.toContain("Come");
    expect(game.view("umpire").letters).toMatchObject([{ fate: "delivered" }]);
  });

  test("ride half as far in snow", () => {
    const game = club({ weather: ["snow"] }).act("ann", letter("eve"));
    expect([game.days(3).read("eve").length, game.days(1).read("eve").length]).toEqual([0, 1]);
  });

  test("can be taken, of which the writer learns nothing, while a second copy goes round", () => {
    const [lost, safe] = [6, 0].map((taken) => club(withPicket(taken)).act("ann", letter("eve")).days(4));
    expect([lost.read("eve"), lost.read("gus", "captured")]).toEqual([[], safe.read("eve")]);
    expect({ ...lost.look("ann"), books: null }).toEqual({ ...safe.look("ann"), books: null });
    expect(
      club(withPicket(6))
        .act("ann", letter("eve", { copies: 2 }))
        .days(4)
        .read("eve"),
    ).toHaveLength(1);
    expect(
      club(withPicket(0))
        .act("ann", letter("eve", { copies: 2 }))
        .days(4)
        .read("eve"),
    ).toHaveLength(1);
    expect(club(withPicket(6)).act("ann", letter("gus")).days(4).read("gus")).toHaveLength(1);
  });

  test("can be delayed, lost and forged, and a forgery looks like any other", () => {
    const game = club()
      .act("ann", letter("eve"))
      .act("ann", letter("eve", { text: "Second" }));
    game.act("umpire", { type: "lose-letter", letter: 1 }).act("umpire", { type: "delay-letter", letter: 2, days: 3 });
    expect([game.days(4).read("eve"), game.days(1).read("eve")]).toEqual([[], ["Second"]]);
    game.act("umpire", { type: "forge-letter", from: "ann", to: "eve", text: "Fly" }).days(1);
    const [real, forged] = game.view("eve").papers;
    expect(Object.keys(forged)).toEqual(Object.keys(real));
    expect(forged).toMatchObject({ from: "ann", place: "A", date: forged.on - 2 });
    expect(() => game.act("eve", { type: "lose-letter", letter: 1 })).toThrow(/umpire alone/);
  });

  test("have limits, and are all published at the end", () => {
    const game = club({ end: "1777-07-07" });
    expect(() => game.act("ann", letter("eve", { text: "x".repeat(4001) }))).toThrow(/4000/);
    for (let sent = 0; sent < 60; sent++) game.act("ann", letter("eve"));
    expect(() => game.act("ann", letter("eve"))).toThrow(/60 times in a day/);
    expect(game.days(2).view("gus").letters).toHaveLength(60);
  });
});

describe("a general", () => {
  test("sees a friend where he last heard of him, until a letter says otherwise", () => {
    const game = club();
    game.act("eve", { type: "march", force: game.force("eve", "Eve").id, to: "F" }).days(3);
    expect(game.force("ann", "Eve").spot.at).toBe("E");
    game.act("eve", letter("ann", { map: true })).days(3);
    expect(game.force("ann", "Eve").spot.at).toBe("F");
    expect(game.view("ann").general.heard[game.force("ann", "Eve").id]).toBe(game.view("ann").date - 3);
    expect([game.view("ann").places.F.holder, game.view("abe").places.F.holder]).toEqual(["west", "west"]);
  });

  test("orders only his own force, which his senior may give him, and talks with those beside him", () => {
    const game = club();
    const { id, troops } = game.force("ann", "Ann");
    expect(() => game.act("abe", { type: "hold", force: id })).toThrow(/not under your orders/);
    expect(() => game.act("ann", { type: "hold", force: game.force("ann", "Eve").id })).toThrow(
      /not under your orders/,
    );
    game.act("ann", { type: "detach", force: id, units: [troops.units[0].id], commanders: ["Abe"] });
    game
      .act("abe", { type: "march", force: game.force("abe", "Abe").id, to: "B" })
      .act("abe", { type: "talk", text: "Farewell" });
    expect(game.look("ann").log.at(-2).text).toMatch(/^By order of Abe, /);
    expect([game.read("ann", "spoken"), game.read("eve", "spoken")]).toEqual([["Farewell"], []]);
  });

  test("orders a distant force by letter, and hears of it later", () => {
    const game = club();
    game.act("ann", { type: "march", force: game.force("ann", "depot").id, to: "C" });
    expect(game.days(1).force("umpire", "depot").order.type).toBe("hold");
    expect(game.days(1).force("umpire", "depot").order.type).toBe("march");
    expect(game.days(6).force("ann", "depot").spot.at).toBe("C");
  });

  test("that is a bot obeys his senior, reports on Sunday, and gives a command when asked", () => {
    const game = club({}, { players: { eve: "drilled" } }).act(
      "ann",
      letter("eve", { instruction: { to: "march", place: "Y" } }),
    );
    expect(game.days(16).force("umpire", "Eve").spot.at).toBe("Y");
    expect(game.read("ann")[0]).toMatch(/^I have 6 points/);
    const junior = club({}, { players: { ann: "drilled" } })
      .act("abe", letter("ann", { instruction: { to: "command" } }))
      .days(7);
    expect(junior.view("abe").general.commands).toHaveLength(1);
  });

  test("can be appointed in play, and the game then saves and opens", () => {
    const game = club().days(1).send("umpire", { type: "general", seat: "spare", side: "west", commander: "Spare" });
    expect(game.look("spare").due).toEqual(["spare"]);
    expect(game.act("spare", letter("eve")).days(2).read("eve")).toHaveLength(1);
    expect(readSave(writeSave(game.save))).toEqual(game.save);
    expect(() => game.send("umpire", { type: "general", seat: "x", side: "west", commander: "Gus" })).toThrow(
      /seat already/,
    );
  });
});

describe("a club's pace", () => {
  const SEATS = ["ann", "abe", "eve", "gus"];
  const week = (game) =>
    SEATS.reduce((so, seat) => (so.look(seat).due.length > 0 ? so.act(seat, { type: "week" }) : so), game);
  const collide = (game) =>
    game.act("gus", { type: "march", force: game.force("gus", "Gus").id, to: "E", stance: "attack" });

  test("a week takes one submission from each, through a contact", () => {
    const game = collide(club())
      .act("eve", { type: "standing", contact: { attack: 9, withdraw: 1 } })
      .act("gus", { type: "standing", contact: { attack: 9, withdraw: 9 } });
    const { date } = game.view("eve");
    expect(week(game).view("eve").date).toBe(date + 7);
    expect(
      game
        .look("eve")
        .log.map(({ text }) => text)
        .join(),
    ).toMatch(/answered for Eve: “Withdraw.”/);
  });

  test("an order in reserve is obeyed when the enemy comes, and not before", () => {
    const game = club();
    const provisos = [{ miles: 12, with: "more", points: 5, to: "C", stance: "avoid" }];
    week(game.act("eve", { type: "provisos", force: game.force("eve", "Eve").id, provisos }));
    expect(game.force("eve", "Eve").spot.at).toBe("E");
    expect(week(collide(game)).force("eve", "Eve")).toMatchObject({ provisos: [], stance: "avoid", spot: { at: "D" } });
  });

  test("a fight stops the week, is pinned by its two generals, and holds up only those near it", () => {
    const game = collide(club());
    week(game.act("ann", { type: "march", force: game.force("ann", "Ann").id, to: "F" }));
    const [{ id, seats }] = game.view("eve").fights;
    expect(seats).toEqual({ west: "eve", east: "gus" });
    expect(() => game.act("ann", { type: "quick-battle", fight: id })).toThrow(/another general/);
    game.act("eve", { type: "pin", fight: id, night: "Thursday" });
    expect(() => game.act("abe", { type: "accept-proposal" })).toThrow(/not for you/);
    week(week(game.act("gus", { type: "accept-proposal" })));
    expect(game.force("ann", "Ann").spot).toMatchObject({ at: "D", toward: "E" });
    expect(() => game.act("eve", { type: "march", force: game.force("eve", "Eve").id, to: "A" })).toThrow(
      /yet to be settled/,
    );
    game.act("umpire", { type: "table-result", fight: id, result: { winner: "west" } });
    expect(game.force("umpire", "Gus").shakenUntil).not.toBeNull();
    expect(week(game).force("ann", "Ann").spot.at).not.toBe("D");
  });
});

test("the shipped generals are the eight that are promised, and the umpire's wait is one day", () => {
  const scenario = scenarioFrom("forty-five-generals");
  expect(
    scenario.generals
      .map(({ seat }) => seat)
      .sort()
      .join(),
  ).toBe("charles,cope,cumberland,gordon,loudoun,murray,tullibardine,wade");
  const game = club({ ...scenario, weather: undefined });
  const { date } = game.view("umpire");
  expect(game.act("charles", letter("cumberland")).days(30).view("umpire").date).toBe(date + 30);
  expect(game.read("cumberland")).toHaveLength(1);
});
