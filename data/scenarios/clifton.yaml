id: clifton
system: onehour
title: Clifton
summary: A rearguard lines the hedges by moonlight, while the army gets away.
briefing: >-
  18 December 1745. Cumberland's horse have caught the tail of the retreat, and Lord George Murray turns on them among
  the enclosures south of Clifton. The dragoons dismount to clear the hedges, which count as walls. It is after sunset,
  so the rules for fog apply. The Jacobites win if they are unbroken after 12 turns; the Government must break them first.
history: { winner: jacobite, broken: { jacobite: 0, government: 25 } }
table: { width: 36, depth: 36 }
weather: fog
turns: 12
first: government
holding: jacobite
# North is at the bottom.
terrain:
  - { kind: hill, name: Clifton Moor, points: [[3, 0], [33, 0], [31, 5], [18, 7], [5, 5]] }
  - { kind: road, name: the Penrith road, points: [[18, 0], [18, 36]] }
  - { kind: hedge, points: [[3, 28], [3, 22], [16, 22], [16, 28]] }
  - { kind: hedge, points: [[3, 16], [16, 16]] }
  - { kind: hedge, name: the Lowther hedge, points: [[20, 28], [20, 20], [32, 20], [32, 28]] }
  - { kind: building, name: Clifton, points: [[12, 32], [15.5, 32], [15.5, 35], [12, 35]] }
  - { kind: building, name: Clifton, points: [[21, 31.5], [25, 31.5], [25, 34], [21, 34]] }
  - { kind: woods, name: Lowther park, points: [[33, 22], [36, 20], [36, 36], [30, 36], [33, 30]] }
units:
  - { name: Macphersons, side: jacobite, type: highlanders, at: [7, 24], facing: 0 }
  - { name: Appin Stewarts, side: jacobite, type: highlanders, size: S, at: [12.5, 24], facing: 0 }
  - { name: John Roy Stewart's, side: jacobite, type: infantry, size: S, at: [18, 29.5], facing: 0 }
  - { name: Glengarry's, side: jacobite, type: infantry, at: [25, 22], facing: 0 }
  - { name: Lord George Murray, side: jacobite, type: commander, at: [10, 27], facing: 0 }
  - { name: Cluny Macpherson, side: jacobite, type: sub-commander, at: [6, 27], facing: 0 }
  - { name: Bland's Dragoons, side: government, type: infantry, at: [7, 9], facing: 180 }
  - { name: Kerr's Dragoons, side: government, type: infantry, at: [12.5, 9], facing: 180 }
  - { name: Cobham's Dragoons, side: government, type: infantry, at: [25, 9], facing: 180 }
  - { name: Kingston's Horse, side: government, type: cavalry, at: [15, 3], facing: 180 }
  - { name: Montagu's Horse, side: government, type: cavalry, at: [22, 3], facing: 180 }
  - { name: The Duke of Cumberland, side: government, type: commander, at: [18.5, 5], facing: 180 }
  - { name: Colonel Honeywood, side: government, type: sub-commander, at: [10, 6.5], facing: 180 }
  - { name: General Bland, side: government, type: sub-commander, at: [25, 6.5], facing: 180 }
