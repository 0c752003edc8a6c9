id: fort-augustus
system: storm
title: Fort Augustus
summary: Mortars, ladders and a petard against a fort that keeps its powder in its bastions.
briefing: >-
  Based on February 1746. The fort stands at the head of Loch Ness, between the Oich and the Tarff, and its builders put
  the magazines where a shell can find them. Brigadier Stapleton may wreck the bastions with his mortars, beat in the
  gate with his guns, blow it with a petard or go over the walls. He wins by standing at the flag for a turn.
terrain:
  - { kind: lake, name: Loch Ness, points: [[0, 0], [48, 0], [48, 5], [40, 2.5], [24, 1.5], [8, 2.5], [0, 5]] }
  - { kind: river, name: the Oich, points: [[3, 3], [2, 18], [3, 30], [0, 42]] }
  - { kind: river, name: the Tarff, points: [[45, 3], [46, 16], [45, 27], [48, 36]] }
  - { kind: road, name: Wade's road, points: [[24, 25], [24, 36], [27, 48]] }
  - { kind: building, name: the old barracks, points: [[5, 37], [10, 37], [10, 40], [5, 40]] }
  - { kind: trench, points: [[17, 43], [20, 42], [28, 42], [31, 43]], width: 2.5 }
works:
  - { id: north, kind: rampart, name: the north rampart, at: [24, 8.25], width: 12, depth: 2.5 }
  - { id: east, kind: rampart, name: the east rampart, at: [31.75, 16], width: 12, depth: 2.5, facing: 90 }
  - { id: south, kind: rampart, name: the south rampart, at: [24, 23.75], width: 12, depth: 2.5, facing: 180 }
  - { id: west, kind: rampart, name: the west rampart, at: [16.25, 16], width: 12, depth: 2.5, facing: 270 }
  - { id: nw, kind: bastion, name: the north-west bastion, at: [15.5, 7.5], width: 5, depth: 5, magazine: true }
  - { id: ne, kind: bastion, name: the north-east bastion, at: [32.5, 7.5], width: 5, depth: 5, magazine: true }
  - { id: se, kind: bastion, name: the south-east bastion, at: [32.5, 24.5], width: 5, depth: 5, magazine: true }
  - { id: sw, kind: bastion, name: the south-west bastion, at: [15.5, 24.5], width: 5, depth: 5, magazine: true }
  - { id: gate, kind: gate, name: the gate, at: [24, 23.75], width: 3, depth: 2.5, facing: 180 }
  - { id: flag, kind: flag, at: [24, 16] }
deployment:
  - { side: government, zone: [[12, 4], [36, 4], [36, 28], [12, 28]], facing: 180 }
  - { side: jacobite, zone: [[3, 41], [48, 41], [48, 48], [3, 48]], facing: 0 }
units:
  - {
      id: grenadiers,
      name: Guise's grenadiers,
      side: government,
      grade: elite,
      at: [24, 16],
      facing: 180,
      colour: "#d9b23a",
    }
  - { name: Guise's 1st company, side: government, at: [27.75, 23.75], facing: 180, colour: "#d9b23a" }
  - { name: Guise's 2nd company, side: government, at: [31.75, 16], facing: 90, colour: "#d9b23a" }
  - { name: Guise's 3rd company, side: government, at: [16.25, 16], facing: 270, colour: "#d9b23a" }
  - { name: West gun, side: government, arm: gun, at: [15.5, 24.5], facing: 225 }
  - { name: East gun, side: government, arm: gun, at: [32.5, 24.5], facing: 135 }
  - { name: Irish picquets, side: jacobite, grade: elite, at: [34, 43], commander: Brigadier Stapleton }
  - { name: Royal Scots, side: jacobite, at: [39, 43] }
  - { name: Camerons, side: jacobite, arm: highland, at: [14, 43], commander: Lochiel }
  - { name: Keppoch's men, side: jacobite, arm: highland, at: [9, 43] }
  - { name: Glencoe men, side: jacobite, arm: highland, at: [14, 46] }
  - { name: Appin Stewarts, side: jacobite, arm: highland, at: [34, 46] }
  - { name: Battery gun, side: jacobite, arm: gun, at: [24, 42] }
  - { name: Left mortar, side: jacobite, arm: mortar, at: [20.5, 42] }
  - { name: Right mortar, side: jacobite, arm: mortar, at: [27.5, 42] }
