id: carlisle-escalade
system: storm
title: "Carlisle: the escalade"
summary: No time for trenches. The Jacobites go at the whole walls with ladders cut in Corby woods.
briefing: >-
  Based on November 1745, when the ladders were made but never used. Colonel Durand has more wall than men, and most of
  the men are militia. Walls and towers are buildings of 24 points, which guns can bring down. The Jacobites win by
  standing at the market cross, where the flag flies, for a turn.
table: { width: 60, depth: 48 }
terrain:
  - { kind: river, name: the Caldew, points: [[0, 24], [2, 34], [1, 48]], width: 2.5 }
  - { kind: road, name: English Street, points: [[30, 0], [30, 48]] }
  - { kind: building, name: the cathedral, points: [[10, 2], [20, 2], [20, 5.5], [10, 5.5]] }
  - { kind: building, name: the town hall, points: [[33, 1], [38, 1], [38, 4], [33, 4]] }
  - { kind: building, name: houses, points: [[41, 3], [49, 3], [49, 6], [41, 6]] }
  - { kind: building, name: houses, points: [[52, 2], [58, 2], [58, 6], [52, 6]] }
  - { kind: building, name: Botchergate, points: [[21, 33], [25, 33], [25, 36], [21, 36]] }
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
  - { id: flag, kind: flag, at: [30, 6] }
deployment:
  - { side: government, zone: [[0, 0], [60, 0], [60, 22], [0, 22]], facing: 180 }
  - { side: jacobite, zone: [[4, 40], [60, 40], [60, 48], [4, 48]], facing: 0 }
units:
  - { name: Invalids, side: government, size: R, invalids: true, at: [30, 7], facing: 180, commander: Colonel Durand }
  - { name: Cope's men, side: government, at: [33.75, 19], facing: 180 }
  - { name: Cumberland militia, side: government, size: R, grade: raw, at: [12, 18], facing: 180 }
  - { name: Westmorland militia, side: government, size: R, grade: raw, at: [48, 18], facing: 180 }
  - { name: Townsmen, side: government, grade: raw, at: [38.5, 19], facing: 180 }
  - { name: Citadel gun, side: government, arm: light-gun, at: [21.5, 19], facing: 180 }
  - { name: Duke of Perth's, side: jacobite, size: R, at: [38, 42], commander: the Duke of Perth }
  - { name: Lord Ogilvy's, side: jacobite, size: R, grade: raw, at: [48, 42] }
  - { name: Atholl Brigade, side: jacobite, size: R, at: [22, 42], commander: Lord George Murray }
  - { name: Glenbucket's, side: jacobite, size: R, arm: highland, at: [12, 42] }
  - { name: Roy Stewart's, side: jacobite, at: [38, 46] }
  - { name: Left gun, side: jacobite, arm: light-gun, at: [28.5, 41] }
  - { name: Right gun, side: jacobite, arm: light-gun, at: [31.5, 41] }
