id: prestonpans
system: onehour
title: Prestonpans
summary: The clans come out of the dawn mist on the wrong side of Cope's army.
briefing: >-
  21 September 1745. In the night the Jacobites have crossed the marsh by a wildfowler's path, and Cope has had to swing
  his line round to face east, with the park walls of Preston at his back. His men are untried and his gunners will not
  stay. The mist hides everything beyond 6 inches at first, and lifts by 3 inches a turn. Break more than half of the
  enemy's units, or lose fewer than he does in 15 turns.
history: { winner: jacobite, broken: { jacobite: 0, government: 100 } }
table: { width: 48, depth: 36 }
weather: fog
first: jacobite
# East is at the bottom, so the marsh is on the left of the table.
terrain:
  - { kind: bog, name: Tranent Meadows, points: [[0, 0], [5, 0], [6.5, 9], [5.5, 18], [6.5, 27], [4, 36], [0, 36]] }
  - { kind: wall, name: the park wall, points: [[8, 0], [8, 4.5], [27, 4.5], [27, 0]] }
  - { kind: building, name: Preston House, points: [[15, 0.5], [20, 0.5], [20, 2.8], [15, 2.8]] }
  - { kind: woods, points: [[21.5, 0.3], [26, 0.3], [26, 3.5], [22, 3.2]] }
  - { kind: road, name: the wagonway, points: [[7, 8], [48, 7]], width: 1.5 }
  - { kind: building, name: Cockenzie, points: [[43, 2], [47, 2], [47, 5], [43, 5]] }
units:
  - { name: Camerons, side: jacobite, type: highlanders, at: [11, 28], facing: 0 }
  - { name: Appin Stewarts, side: jacobite, type: highlanders, size: S, at: [16, 28], facing: 0 }
  - { name: Duke of Perth's, side: jacobite, type: infantry, grade: raw, at: [21, 28], facing: 0 }
  - { name: Keppoch's, side: jacobite, type: highlanders, size: S, at: [29, 28], facing: 0 }
  - { name: Glengarry's, side: jacobite, type: highlanders, at: [34, 28], facing: 0 }
  - { name: Clanranald's, side: jacobite, type: highlanders, size: S, at: [39, 28], facing: 0 }
  - { name: Atholl men, side: jacobite, type: infantry, grade: raw, at: [25, 32.5], facing: 0 }
  - { name: Prince Charles, side: jacobite, type: commander, at: [28.5, 32.5], facing: 0 }
  - { name: Lord George Murray, side: jacobite, type: sub-commander, at: [13.5, 31], facing: 0 }
  - { name: The Duke of Perth, side: jacobite, type: sub-commander, at: [36.5, 31], facing: 0 }
  - { name: Gardiner's Dragoons, side: government, type: cavalry, grade: raw, at: [9.5, 12], facing: 180 }
  - { name: Cope's guns, side: government, type: artillery, at: [13.5, 13], facing: 180 }
  - { name: Coehorn mortars, side: government, type: mortars, at: [13.5, 10], facing: 180 }
  - { name: Lee's, side: government, type: infantry, grade: raw, at: [18, 13], facing: 180, colour: "#d9a520" }
  - { name: Guise's, side: government, type: infantry, size: S, at: [22.5, 13], facing: 180, colour: "#d9a520" }
  - { name: Lascelles', side: government, type: infantry, at: [27, 13], facing: 180, colour: "#f0ead6" }
  - { name: Murray's, side: government, type: infantry, at: [31.5, 13], facing: 180, colour: "#d9a520" }
  - { name: Hamilton's Dragoons, side: government, type: cavalry, grade: raw, at: [36.5, 12], facing: 180 }
  - { name: Sir John Cope, side: government, type: commander, at: [25, 10], facing: 180 }
  - { name: Colonel Gardiner, side: government, type: sub-commander, at: [17, 10], facing: 180 }
