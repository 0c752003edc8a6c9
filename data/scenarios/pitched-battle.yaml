id: pitched-battle
system: onehour
title: A pitched battle
summary: Two equal armies, with every type of unit, on ground that favours neither.
briefing: >-
  No such battle was fought. Each army is the mirror image of the other, and so is its half of the field, which makes
  this the place to learn the rules or to measure yourself against an opponent. Break more than half of the enemy's nine
  units, or lose fewer than he does in 15 turns.
table: { width: 48, depth: 36 }
first: jacobite
terrain:
  - { kind: woods, points: [[41, 15], [44, 13.5], [47.5, 15], [47.5, 21], [44, 22.5], [41, 21]] }
  - { kind: lake, points: [[0, 14], [2, 15.5], [2.8, 18], [2, 20.5], [0, 22]] }
  - { kind: road, points: [[11, 0], [11, 36]] }
  - { kind: hill, points: [[19, 36], [19.5, 33], [23, 31.5], [28, 32], [30, 36]] }
  - { kind: hill, points: [[19, 0], [19.5, 3], [23, 4.5], [28, 4], [30, 0]] }
  - { kind: wall, points: [[34.5, 25], [39.5, 25]] }
  - { kind: wall, points: [[34.5, 11], [39.5, 11]] }
units:
  - { name: Lifeguards, side: jacobite, type: cavalry, at: [7, 29], facing: 0 }
  - { name: Ogilvy's, side: jacobite, type: infantry, at: [15, 29], facing: 0 }
  - { name: Camerons, side: jacobite, type: highlanders, at: [20, 29], facing: 0 }
  - { name: Royal Ecossais, side: jacobite, type: infantry, at: [25, 29], facing: 0 }
  - { name: Finlayson's guns, side: jacobite, type: artillery, at: [28, 29], facing: 0 }
  - { name: MacDonalds, side: jacobite, type: highlanders, at: [32, 29], facing: 0 }
  - { name: Duke of Perth's, side: jacobite, type: infantry, grade: raw, at: [37, 29], facing: 0 }
  - { name: MacGregors, side: jacobite, type: skirmishers, at: [42, 29], facing: 0 }
  - { name: Swedish mortars, side: jacobite, type: mortars, at: [23, 34], facing: 0 }
  - { name: Prince Charles, side: jacobite, type: commander, at: [26, 32.5], facing: 0 }
  - { name: Lord George Murray, side: jacobite, type: sub-commander, at: [17.5, 32], facing: 0 }
  - { name: Lord John Drummond, side: jacobite, type: sub-commander, at: [34.5, 32], facing: 0 }
  - { name: Kerr's Dragoons, side: government, type: cavalry, at: [7, 7], facing: 180 }
  - { name: Barrell's, side: government, type: infantry, at: [15, 7], facing: 180 }
  - { name: Black Watch, side: government, type: highlanders, at: [20, 7], facing: 180 }
  - { name: Munro's, side: government, type: infantry, at: [25, 7], facing: 180 }
  - { name: Belford's guns, side: government, type: artillery, at: [28, 7], facing: 180 }
  - { name: Loudoun's, side: government, type: highlanders, at: [32, 7], facing: 180 }
  - { name: Glasgow Regiment, side: government, type: infantry, grade: raw, at: [37, 7], facing: 180 }
  - { name: Argyll Militia, side: government, type: skirmishers, at: [42, 7], facing: 180 }
  - { name: Coehorn mortars, side: government, type: mortars, at: [23, 2], facing: 180 }
  - { name: The Duke of Cumberland, side: government, type: commander, at: [26, 3.5], facing: 180 }
  - { name: General Huske, side: government, type: sub-commander, at: [17.5, 4], facing: 180 }
  - { name: Lord Albemarle, side: government, type: sub-commander, at: [34.5, 4], facing: 180 }
