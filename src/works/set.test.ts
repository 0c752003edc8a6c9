import { describe, expect, test } from "vitest";
import { RuleError, roll } from "../index.ts";

// Each row is a clause: the rule, its inputs, exactly the faces that it throws, and what must come of them.

function clauses(mechanism, rows) {
  describe(mechanism, () => {
    test.each(rows)("%s", (_clause, rule, inputs, dice, expected) => {
      expect(roll(`works.${rule}`, inputs, { dice }).result).toMatchObject(expected);
    });
  });
}

clauses("nerve and betrayal", [
  ["a steady governor does not roll", "nerve", { grade: "B" }, [], { outcome: "fights-on" }],
  ["a timid one does", "nerve", { grade: "A", timid: true }, [1], { outcome: "unconditional" }],
  ["each beaten relief is -2", "nerve", { grade: "D", reliefsDefeated: 2 }, [8], { outcome: "safe-conduct" }],
  [
    "hunger tests anybody, and bites harder each week",
    "nerve",
    { grade: "A", starving: true, furtherWeeks: 2 },
    [6],
    { outcome: "safe-conduct" },
  ],
  ["food lasts six weeks", "supplies", { weeks: 5 }, [], { left: 1, starving: false }],
  ["or four if reinforced", "supplies", { weeks: 4, reinforced: true }, [], { starving: true }],
  ["under 4 betrays", "betrayal", { modifier: -1 }, [4], { outcome: "betrayed" }],
  ["11 uncovers the plot", "betrayal", { modifier: 1 }, [10], { outcome: "uncovered" }],
  ["12 is quiet", "betrayal", { modifier: 2 }, [10], { outcome: "quiet" }],
  ["a parade swells the count", "scouts", { garrison: 1000, ruse: "parade" }, [4], { believed: 1250 }],
  [
    "belief allows the assault, truth sets its cost",
    "city-assault",
    { attacker: 1300, believed: 1000, garrison: 2000 },
    [20],
    { taken: true, losses: 500 },
  ],
  [
    "betrayal is -40",
    "city-assault",
    { attacker: 1300, believed: 1000, garrison: 100, betrayed: true },
    [90],
    { taken: true },
  ],
  [
    "the better general is -10 a grade",
    "city-assault",
    { attacker: 1300, believed: 1000, garrison: 100, attackerGrade: "A" },
    [70],
    { taken: true },
  ],
]);

clauses("ladders and gates", [
  ["the higher die places a ladder", "ladder-contest", {}, [4, 3], { placed: true }],
  ["infantry need a 6", "batter", { target: "door", by: "infantry", men: 2 }, [5], { breached: false }],
  ["light cannon need 4", "batter", { target: "gate", by: "light-cannon" }, [4], { breached: true }],
  [
    "heavy cannon need 3, less a sapper",
    "batter",
    { target: "gate", by: "heavy-cannon", sappers: 1 },
    [2],
    { breached: true },
  ],
  ["officers and sappers help to crew a gun", "crew-gun", { officers: 1, sappers: 1 }, [4], { crewed: true }],
]);

clauses("escalade", [
  ["ladders halve a move", "laden", { move: 9 }, [], { move: 4.5 }],
  ["a 9 is too short", "escalade", { figures: 12 }, [9], { climbs: false }],
  ["three fight, two abreast", "escalade", { figures: 12 }, [8], { fighting: 3, abreast: 2 }],
  ["five and three in loose order", "escalade", { figures: 12, loose: true }, [1], { fighting: 5, abreast: 3 }],
  ["a fascine fills an inch", "fascines", { fascines: 2, ditch: 3 }, [], { ditchLeft: 1, barricade: 0 }],
  ["or builds one", "fascines", { fascines: 3, ditch: 1 }, [], { ditchLeft: 0, barricade: 2 }],
  ["fenders are -1 and do not stack", "fenders", { dice: 2, fenders: 3 }, [4, 5], { hits: 1 }],
  ["a tower fires", "tower-battery", {}, [], { mayFire: true }],
  ["once a turn", "tower-battery", { shots: 1 }, [], { mayFire: false }],
  ["in one direction", "tower-battery", { elsewhere: true }, [], { mayFire: false }],
]);

clauses("camps", [
  ["need the base edge", "camp-site", { goodGoing: true }, [], { allowed: false }],
  ["and good going", "camp-site", { baseEdge: true }, [], { allowed: false }],
  ["the defender adds 2", "camp", { attack: 3, defence: 3 }, [3, 1], { captured: false }],
  [
    "a deserted camp is taken, and counts two",
    "camp",
    { attack: 0, defence: 0, undefended: true },
    [],
    { captured: true, elementsLost: 2 },
  ],
  [
    "recapture cancels them",
    "camp",
    { attack: 3, defence: 3, recapture: true },
    [4, 1],
    { captured: true, elementsLost: 0 },
  ],
]);

clauses("four boxes", [
  ["a 5 or 6 removes one", "boxes", {}, [5, 4, 6, 5, 6], { week: 5 }],
  ["the garrison loses a D6", "boxes-week", { garrison: 30, bonus: 1 }, [4, 3], { boxes: 3, garrison: 27 }],
  [
    "a storm kills man for man and earns +1",
    "boxes-storm",
    { attackers: 50, garrison: 20, bonus: 1 },
    [],
    { attackersLeft: 30, bonus: 2 },
  ],
]);

clauses("Kriegsspiel", [
  [
    "600 paces to a battalion",
    "position",
    { obstacle: "wood-edge", paces: 600, defenders: 1, attackers: 1 },
    [6],
    { adequate: true, step: 1, held: true },
  ],
  [
    "400 in field works",
    "position",
    { obstacle: "field-work", paces: 600, defenders: 1, attackers: 2 },
    [5],
    { adequate: false, step: 2, held: false },
  ],
  [
    "fresh troops and a new garrison favour the attack",
    "position",
    { obstacle: "wood-edge", paces: 600, defenders: 1, attackers: 1, zuege: 1, renewable: true },
    [6],
    { step: -1, held: false },
  ],
  [
    "too few attackers favour the defence",
    "position",
    { obstacle: "village", paces: 1200, defenders: 2, attackers: 1 },
    [8],
    { step: 4, held: true },
  ],
  ["howitzers fire a village", "cannonade", { target: "village", piece: "howitzer", zuege: 5 }, [], { done: true }],
  ["guns breach a wall", "cannonade", { target: "wall", piece: "gun", zuege: 9 }, [], { left: 1 }],
]);

clauses("calibre points", [
  ["add up to a gap", "calibre", { structure: "wall", pounds: 3, hits: 1, damage: 3 }, [], { destroyed: true, gap: 3 }],
  ["an 8 fires a house", "calibre", { structure: "house", pounds: 6, hits: 2 }, [7, 8], { damage: 12, fire: true }],
  [
    "two storeys hold half again, with no flanks",
    "capacity",
    { inches: 4, storeys: 2 },
    [],
    { figures: 6, flankable: false },
  ],
]);

clauses("palisades", [
  [
    "the outer bars the way and gives cover",
    "palisade-crossing",
    { line: "outer", touching: true },
    [],
    { obstacle: "impassable", cover: "solid" },
  ],
  [
    "ladders cross it and stay",
    "palisade-crossing",
    { line: "outer", equipped: true },
    [],
    { obstacle: "high", cover: "none", ladders: true },
  ],
  ["others use them", "palisade-crossing", { line: "outer", laddersLeft: true }, [], { obstacle: "high" }],
  [
    "the inner is low and bare",
    "palisade-crossing",
    { line: "inner", touching: true },
    [],
    { obstacle: "low", cover: "none" },
  ],
  ["a gun is -1", "palisade", { weapon: "gun", near: 3 }, [9], { marks: 1, killed: 0 }],
  ["a mortar is -2", "palisade", { weapon: "mortar" }, [7], { marks: 0 }],
  [
    "a naval gun is level, and the fall kills",
    "palisade",
    { weapon: "naval-gun", near: 3 },
    [9],
    { destroyed: true, killed: 3 },
  ],
]);

clauses("seven steps", [
  ["a defender undoes one", "argument", { gained: 3, defending: true }, [4], { gained: 2 }],
  ["the seventh ends it before he can", "seven-steps", {}, [6, 6, 6, 6, 6, 6, 6, 6, 6], { week: 2 }],
]);

clauses("coast forts", [
  [
    "points, sections and crews",
    "coast-fort",
    { yards: 200, gunPoints: 151, guns: 5, men: 39 },
    [],
    { legal: false, sections: 24, manned: 3 },
  ],
  ["a magazine hit destroys", "coast-shot", { yards: 4000 }, [4, 4, 3, 4], { destroyed: true, across: 12 }],
  ["scatter grows with range", "coast-shot", { yards: 10000 }, [4, 4, 3, 4], { destroyed: false, across: 30 }],
  ["and doubles beyond 10,000 yards", "coast-shot", { yards: 11000 }, [4, 4, 3, 4], { across: 66 }],
  [
    "half its value destroys a town",
    "open-town",
    { value: 100, projectiles: 50, minutes: 10, setTime: 10 },
    [],
    { destroyed: true },
  ],
  [
    "but not before its time",
    "open-town",
    { value: 100, projectiles: 99, minutes: 9, setTime: 10 },
    [],
    { destroyed: false },
  ],
]);

clauses("prepared defences", [["ignore the first loss", "prepared", { losses: 1 }, [], { losses: 0 }]]);

clauses("hasty positions", [
  ["are hit on 6s", "hasty", { moved: 2, allowance: 6, dice: 2 }, [5, 6], { position: "hasty", hits: 1 }],
  [
    "improved ones ignore the first",
    "hasty",
    { moved: 0, allowance: 6, dice: 2 },
    [6, 6],
    { position: "improved", hits: 1 },
  ],
  ["not on a road", "hasty", { moved: 0, allowance: 6, dice: 1, road: true }, [4], { position: "none", hits: 1 }],
  ["only by choice", "hasty", { moved: 1, allowance: 6, dice: 0, unwilling: true }, [], { position: "none" }],
  [
    "tanks always have one",
    "hasty",
    { moved: 6, allowance: 6, dice: 0, tankOrOutpost: true },
    [],
    { position: "improved" },
  ],
]);

clauses("bunkers, mines and wire", [
  ["a bunker conceals and is harder to hit", "cover", { position: "bunker" }, [], { concealed: true, harderToHit: 1 }],
  ["and turns a kill", "fire-points", { points: 2, bunker: true }, [1, 1], { state: "suppressed" }],
  ["a trench's cover lasts", "cover", { position: "trench", moved: true }, [], { concealed: true, hardCover: true }],
  ["being dug in does not", "cover", { position: "dug-in", moved: true }, [], { hardCover: false }],
  ["a minefield is one point", "minefield", {}, [1], { state: "killed" }],
  ["wire takes a check", "wire", { quality: "poor" }, [4], { crossed: false }],
  [
    "clearing points build up",
    "clearing",
    { obstacle: "anti-tank", attempts: 2, points: 4 },
    [1, 4],
    { cleared: true },
  ],
]);

clauses("stakes and pavises", [
  ["stakes deny impact and recoil", "stakes", { side: 2, impact: 2 }, [], { impact: 0, recoils: false }],
  ["and kill those forced through", "stakes", { forcedBack: true }, [], { eliminated: true }],
  ["on two sides only", "stakes", { side: 3, impact: 2, forcedBack: true }, [], { impact: 2, eliminated: false }],
  ["pavises add armour in front", "pavise", { weapon: "bow", front: true }, [], { armour: 2 }],
  ["until dropped", "pavise", { weapon: "bow", front: true, dropped: true }, [], { armour: 0 }],
  ["they slow a unit", "pavise-move", { hexes: 3 }, [], { hexes: 1 }],
  ["and are dropped to charge", "pavise-move", { hexes: 3, charging: true }, [], { hexes: 3, dropped: true }],
  ["hard targets ignore shooting", "hard-target", { target: "stone-wall", hits: 4 }, [], { hits: 0 }],
]);

clauses("one battery", [
  ["a 6 breaches", "lone-battery", { bombardments: 5 }, [5, 6], { breach: true }],
  ["whole walls are all but hopeless", "lone-storm", {}, [5, 6], { taken: false }],
  ["a breach takes 8", "lone-storm", { breach: true }, [4, 4], { taken: true }],
]);

clauses("dug in", [
  [
    "saves, spots and fires",
    "dug-in",
    { unit: "hq", hits: 2 },
    [3, 4],
    { unsaved: 1, spotting: 3, firesInDugInPhase: true },
  ],
  [
    "recon gains nothing",
    "dug-in",
    { unit: "recon", hits: 2 },
    [],
    { unsaved: 2, spotting: 0, firesInDugInPhase: false },
  ],
  [
    "captured works do not spot",
    "dug-in",
    { unit: "infantry", hits: 1, captured: true },
    [4],
    { unsaved: 0, spotting: 0 },
  ],
  ["sixteen at most", "dug-in-limit", { units: 17 }, [], { allowed: false }],
  ["at set-up", "dug-in-limit", { units: 1, begun: true }, [], { allowed: false }],
]);

clauses("improved positions", [
  [
    "modifiers stack",
    "shelter",
    { cohesion: 1, combat: -1, terrainCohesion: 1, terrainCombat: -1 },
    [],
    { cohesion: 2, combat: -2 },
  ],
  ["until the stand turns", "shelter", { cohesion: 1, terrainCohesion: 1, turned: true }, [], { cohesion: 1 }],
  [
    "a light one vanishes if empty",
    "improved",
    { kind: "light", results: 0, empty: true },
    [],
    { destroyed: true, defence: 5 },
  ],
  ["a medium one stays", "improved", { kind: "medium", results: 1, empty: true }, [], { destroyed: false, defence: 8 }],
  ["a building burns", "improved", { kind: "heavy-building", results: 1 }, [], { alight: true, defence: 6 }],
  ["works cost points", "cost", { light: 1, medium: 1, wire: 0.5 }, [], { points: 11 }],
]);

clauses("forts and ships", [
  ["a gun ashore is four afloat", "fort-fire", { guns: 2, points: 0 }, [], { afloat: 8, broadsides: 2 }],
  ["300 points halve the fire", "fort-fire", { guns: 2, points: 300 }, [], { broadsides: 1 }],
  ["500 silence it", "fort-fire", { guns: 2, points: 500 }, [], { broadsides: 0, silentMinutes: 2 }],
  ["mines can sink", "sea-mines", {}, [6], { effect: "sunk" }],
]);

clauses("hits on structures", [
  [
    "fire at the troops spares the obstacle",
    "structure-hits",
    { structure: "wooden-bridge", hits: 10, occupants: 12, aim: "troops" },
    [],
    { destroyed: false, killed: 10 },
  ],
  [
    "a falling building kills all",
    "structure-hits",
    { structure: "stone-building", hits: 1, earlier: 14, occupants: 9 },
    [],
    { destroyed: true, killed: 9 },
  ],
  ["a redoubt opens 6 inches at a time", "structure-hits", { structure: "redoubt", hits: 31 }, [], { gap: 12 }],
  ["an earthwork never", "structure-hits", { structure: "earthwork", hits: 500 }, [], { destroyed: false }],
]);

test.each([
  ["works.cannonade", { target: "village", piece: "gun", zuege: 9 }],
  ["works.boxes-storm", { attackers: 20, garrison: 20 }],
])("%s refuses what cannot be done", (rule, inputs) => expect(() => roll(rule, inputs)).toThrow(RuleError));
