id: fort-william
system: storm
title: Fort William
summary: The strongest of the chain, with the sea at its back and a governor who will not yield.
briefing: >-
  Based on March 1746. Loch Linnhe and the River Nevis guard two sides of the fort, so Captain Scott can crowd the other
  two with men and guns. He has burnt Maryburgh to clear his field of fire. The besiegers have batteries on the Cow Hill,
  and the Camerons have a score to settle. They win by standing at the flag for a turn.
terrain:
  - { kind: lake, name: Loch Linnhe, points: [[0, 0], [16, 0], [9, 3], [8.5, 16], [8.5, 28], [5, 38], [0, 44]] }
  - { kind: river, name: the River Nevis, points: [[12, 1], [26, 1.5], [38, 2], [48, 7]], width: 3 }
  - { kind: hill, name: the Cow Hill, points: [[27, 40], [36, 37], [48, 36], [48, 48], [25, 48]] }
  - { kind: rough, name: the ashes of Maryburgh, points: [[9, 32], [16, 31], [17, 37], [8, 39]] }
  - { kind: road, points: [[21, 24], [20, 36], [16, 48]] }
  - { kind: trench, points: [[19, 43], [22, 42], [30, 42], [33, 41]], width: 2.5 }
works:
  - { id: north, kind: rampart, name: the north rampart, at: [21, 7.25], width: 12, depth: 2.5 }
  - { id: east, kind: rampart, name: the east rampart, at: [28.75, 15], width: 12, depth: 2.5, facing: 90 }
  - { id: south, kind: rampart, name: the south rampart, at: [21, 22.75], width: 12, depth: 2.5, facing: 180 }
  - { id: west, kind: rampart, name: the west rampart, at: [13.25, 15], width: 12, depth: 2.5, facing: 270 }
  - { id: nw, kind: bastion, name: the north-west bastion, at: [12.5, 6.5], width: 5, depth: 5 }
  - { id: ne, kind: bastion, name: the north-east bastion, at: [29.5, 6.5], width: 5, depth: 5 }
  - { id: se, kind: bastion, name: the south-east bastion, at: [29.5, 23.5], width: 5, depth: 5 }
  - { id: sw, kind: bastion, name: the south-west bastion, at: [12.5, 23.5], width: 5, depth: 5 }
  - { id: gate, kind: gate, name: the gate, at: [21, 22.75], width: 3, depth: 2.5, facing: 180 }
  - { id: flag, kind: flag, at: [21, 15] }
deployment:
  - { side: government, zone: [[9, 3], [33, 3], [33, 27], [9, 27]], facing: 180 }
  - { side: jacobite, zone: [[4, 41], [38, 41], [43, 30], [48, 30], [48, 48], [4, 48]], facing: 0 }
units:
  - {
      name: Guise's,
      side: government,
      at: [21, 15],
      facing: 180,
      colour: "#d9b23a",
      commander: Captain Scott,
      rating: 9,
    }
  - { name: Johnson's 1st company, side: government, at: [24.75, 22.75], facing: 180, colour: "#c9c2a6" }
  - { name: Johnson's 2nd company, side: government, at: [28.75, 15], facing: 90, colour: "#c9c2a6" }
  - { name: Argyll militia, side: government, grade: raw, at: [29.5, 6.5], facing: 45, colour: "#3d6b45" }
  - { name: Seamen, side: government, at: [13.25, 15], facing: 270, colour: "#27406b" }
  - { name: Twelve-pounder, side: government, arm: gun, at: [29.5, 23.5], facing: 135 }
  - { name: Six-pounder, side: government, arm: light-gun, at: [12.5, 23.5], facing: 225 }
  - { name: Great mortar, side: government, arm: mortar, at: [17, 11], facing: 180 }
  - { name: Lochiel's Camerons, side: jacobite, arm: highland, size: R, at: [13, 43], commander: Lochiel }
  - { name: Keppoch's men, side: jacobite, arm: highland, size: R, at: [42, 40], facing: 315, commander: Keppoch }
  - { name: Glen Nevis Camerons, side: jacobite, arm: highland, at: [13, 46] }
  - { name: Appin Stewarts, side: jacobite, arm: highland, at: [42, 46] }
  - { name: Irish picquets, side: jacobite, grade: elite, at: [23, 46], commander: Brigadier Stapleton }
  - { name: Royal Scots, side: jacobite, at: [29, 46] }
  - { name: Left gun, side: jacobite, arm: gun, at: [22, 42] }
  - { name: Right gun, side: jacobite, arm: gun, at: [25, 42] }
  - { name: Siege mortar, side: jacobite, arm: mortar, at: [29, 42] }
