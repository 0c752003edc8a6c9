id: inverurie
system: onehour
title: Inverurie
summary: Two columns wade two rivers at dusk to surprise the MacLeods in their quarters.
briefing: >-
  23 December 1745. MacLeod's companies are scattered about the town when Lord Lewis Gordon appears at the ford of the
  Urie, and Avochie at the ford of the Don. The Jacobites have twice the men, but must cross under fire, and the light is
  going. MacLeod may post his companies anywhere in the town. He wins if he is unbroken after 6 turns.
history: { winner: jacobite, broken: { jacobite: 0, government: 80 } }
table: { width: 42, depth: 36 }
turns: 6
first: jacobite
holding: government
terrain:
  - { kind: river, name: the Don, points: [[0, 28], [10, 27.5], [24, 27.5], [33, 30], [42, 32]] }
  - { kind: river, name: the Urie, points: [[31, 0], [32, 10], [32, 22], [33, 30]] }
  - { kind: ford, points: [[15, 25], [15, 30]], width: 7 }
  - { kind: ford, points: [[29.5, 16], [34.5, 16]], width: 7 }
  - { kind: road, name: the street, points: [[15, 0], [15, 36]] }
  - { kind: hill, name: the Bass, points: [[25, 22], [27, 20.5], [29.5, 21.5], [30, 24.5], [27.5, 25.7], [25, 24.5]] }
  - { kind: wall, name: the kirkyard wall, points: [[22, 11], [22, 18]] }
  - { kind: building, points: [[9, 1], [12, 1], [12, 5], [9, 5]] }
  - { kind: building, points: [[18, 2], [21, 2], [21, 6], [18, 6]] }
  - { kind: building, points: [[9, 8], [12, 8], [12, 12], [9, 12]] }
deployment:
  - { side: government, name: MacLeod's companies, zone: [[4, 1], [22, 1], [22, 19], [4, 19]] }
units:
  - { name: Farquharsons, side: jacobite, type: highlanders, grade: raw, at: [36, 16], facing: 270 }
  - { name: Stoneywood's, side: jacobite, type: infantry, grade: raw, at: [39.5, 16], facing: 270 }
  - { name: Royal Ecossais, side: jacobite, type: infantry, size: S, at: [36, 11], facing: 270, colour: "#27408b" }
  - { name: Ship's guns, side: jacobite, type: artillery, at: [35, 21], facing: 285 }
  - { name: Avochie's, side: jacobite, type: infantry, grade: raw, at: [15, 31.5], facing: 0 }
  - { name: Ogilvy's, side: jacobite, type: infantry, grade: raw, size: S, at: [15, 34.5], facing: 0 }
  - { name: Lord Lewis Gordon, side: jacobite, type: commander, at: [39, 19.5], facing: 270 }
  - { name: Gordon of Avochie, side: jacobite, type: sub-commander, at: [19, 32], facing: 0 }
  - { name: Dunvegan men, side: government, type: infantry, at: [20.5, 14.5], facing: 90 }
  - { name: Harris men, side: government, type: infantry, grade: militia, at: [15, 17], facing: 180 }
  - { name: Glenelg men, side: government, type: highlanders, grade: militia, size: S, at: [15, 12], facing: 180 }
  - { name: Assynt men, side: government, type: skirmishers, at: [9, 16.5], facing: 180 }
  - { name: Duirinish men, side: government, type: infantry, grade: militia, at: [15, 7], facing: 180 }
  - { name: MacLeod of MacLeod, side: government, type: commander, at: [17.5, 9], facing: 180 }
