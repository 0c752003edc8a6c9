id: carlisle-breach
system: storm
title: "Carlisle: the breach"
summary: Cumberland's eighteen-pounders have opened the wall, and the Prince's rearguard is shaken.
briefing: >-
  Based on December 1745, when the garrison gave in before it came to this. Three days of battering have brought down a
  piece of the west wall. All the garrison's foot but the French regulars start shaken, and their officers have a turn or
  two to rally them. The Government wins by standing at the market cross, where the flag flies, for a turn.
kind: breach
garrison: jacobite
table: { width: 60, depth: 48 }
terrain:
  - { kind: river, name: the Caldew, points: [[0, 24], [2, 34], [1, 48]], width: 2.5 }
  - { kind: road, name: English Street, points: [[30, 0], [30, 48]] }
  - { kind: building, name: the cathedral, points: [[10, 2], [20, 2], [20, 5.5], [10, 5.5]] }
  - { kind: building, name: the town hall, points: [[33, 1], [38, 1], [38, 4], [33, 4]] }
  - { kind: building, name: houses, points: [[41, 3], [49, 3], [49, 6], [41, 6]] }
  - { kind: building, name: houses, points: [[52, 2], [58, 2], [58, 6], [52, 6]] }
  - { kind: trench, points: [[5, 42], [8, 41], [16, 41], [19, 42]], width: 2.5 }
  - { kind: hedge, points: [[38, 34], [48, 33], [56, 35]] }
works:
  - { id: irish-tower, kind: tower, name: the Irish tower, at: [2.5, 18], width: 5, depth: 5, facing: 180 }
  - { id: west-wall, kind: wall, name: the west wall, at: [12, 18], width: 14, depth: 2.5, facing: 180 }
  - { id: west-citadel, kind: tower, name: the west citadel, at: [21.5, 19], width: 5, depth: 5, facing: 180 }
  - { id: gate-wall, kind: wall, name: the gate wall, at: [30, 19], width: 12, depth: 2.5, facing: 180 }
  - { id: east-citadel, kind: tower, name: the east citadel, at: [38.5, 19], width: 5, depth: 5, facing: 180 }
  - { id: east-wall, kind: wall, name: the east wall, at: [48, 18], width: 14, depth: 2.5, facing: 180 }
  - { id: scotch-tower, kind: tower, name: the Scotch tower, at: [57.5, 18], width: 5, depth: 5, facing: 180 }
  - { id: gate, kind: gate, name: the English Gate, at: [30, 19], width: 3, depth: 2.5, facing: 180 }
  - { id: breach, kind: breach, name: the breach, at: [8, 18], width: 6, depth: 2.5, facing: 180 }
  - { id: flag, kind: flag, at: [30, 6] }
deployment:
  - { side: jacobite, zone: [[0, 0], [60, 0], [60, 22], [0, 22]], facing: 180 }
  - { side: government, zone: [[4, 40], [60, 40], [60, 48], [4, 48]], facing: 0 }
units:
  - {
      name: Manchester Regiment,
      side: jacobite,
      size: R,
      grade: raw,
      at: [15, 18],
      facing: 180,
      commander: Colonel Towneley,
    }
  - { name: Lally's, side: jacobite, grade: elite, at: [9, 12], facing: 180 }
  - { name: Duke of Perth's, side: jacobite, size: R, at: [30, 7], facing: 180, commander: Governor Hamilton }
  - { name: Roy Stewart's, side: jacobite, at: [33.75, 19], facing: 180 }
  - { name: Glenbucket's, side: jacobite, arm: highland, at: [19, 11], facing: 225 }
  - { name: Lord Ogilvy's, side: jacobite, at: [48, 18], facing: 180 }
  - { name: Citadel gun, side: jacobite, arm: light-gun, at: [21.5, 19], facing: 180 }
  - { name: Tower gun, side: jacobite, arm: light-gun, at: [2.5, 18], facing: 180 }
  - {
      name: Foot Guards,
      side: government,
      size: R,
      grade: elite,
      at: [12, 45],
      colour: "#27406b",
      commander: the Duke of Cumberland,
    }
  - { name: Bligh's, side: government, size: R, at: [24, 42], colour: "#e3d27a", commander: General Bligh }
  - { name: Sempill's, side: government, size: R, at: [34, 42], colour: "#d9b23a" }
  - { name: Liverpool Blues, side: government, size: R, grade: raw, at: [24, 46] }
  - { name: Kingston's Horse, side: government, arm: horse, at: [44, 42] }
  - { name: Montagu's, side: government, size: R, at: [34, 46] }
  - { name: Eighteen-pounder, side: government, arm: gun, at: [12, 41] }
