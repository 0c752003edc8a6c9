id: fort-george
system: storm
title: Fort George
summary: A handful of companies hold the castle hill of Inverness, with the town close under the walls.
briefing: >-
  Based on February 1746. Loudon has fled over the firth and left Major Grant in the fort above the River Ness. The
  houses of Inverness hide an approach almost to the ditch, where his guns cannot be aimed. In life he gave in at the
  threat of a mine; here he fights. The Jacobites win by standing at the flag for a turn.
terrain:
  - { kind: river, name: the River Ness, points: [[3, 0], [4, 14], [3, 30], [5, 48]], width: 5 }
  - { kind: road, name: Castle Wynd, points: [[24, 24], [25, 34], [23, 48]] }
  - { kind: building, name: the town, points: [[9, 31], [15, 31], [15, 34], [9, 34]] }
  - { kind: building, name: the town, points: [[10, 37], [14, 37], [14, 40], [10, 40]] }
  - { kind: building, name: the tolbooth, points: [[33, 31], [38, 31], [38, 34], [33, 34]] }
  - { kind: building, name: the town, points: [[41, 34], [45, 35], [44, 39], [40, 38]] }
works:
  - { id: north, kind: rampart, name: the north rampart, at: [24, 7.25], width: 12, depth: 2.5 }
  - { id: east, kind: rampart, name: the east rampart, at: [31.75, 15], width: 12, depth: 2.5, facing: 90 }
  - { id: south, kind: rampart, name: the south rampart, at: [24, 22.75], width: 12, depth: 2.5, facing: 180 }
  - { id: west, kind: rampart, name: the west rampart, at: [16.25, 15], width: 12, depth: 2.5, facing: 270 }
  - { id: nw, kind: bastion, name: the north-west bastion, at: [15.5, 6.5], width: 5, depth: 5 }
  - { id: ne, kind: bastion, name: the north-east bastion, at: [32.5, 6.5], width: 5, depth: 5 }
  - { id: se, kind: bastion, name: the south-east bastion, at: [32.5, 23.5], width: 5, depth: 5 }
  - { id: sw, kind: bastion, name: the south-west bastion, at: [15.5, 23.5], width: 5, depth: 5 }
  - { id: gate, kind: gate, name: the gate, at: [24, 22.75], width: 3, depth: 2.5, facing: 180 }
  - { id: flag, kind: flag, at: [24, 15] }
deployment:
  - { side: government, zone: [[12, 3], [36, 3], [36, 27], [12, 27]], facing: 180 }
  - { side: jacobite, zone: [[8, 41], [48, 41], [48, 48], [8, 48]], facing: 0 }
units:
  - { name: Guise's, side: government, at: [24, 15], facing: 180, colour: "#d9b23a", commander: Major Grant }
  - { name: Grants, side: government, at: [27.75, 22.75], facing: 180, colour: "#3d6b45" }
  - { name: Rosses, side: government, at: [31.75, 15], facing: 90, grade: raw, colour: "#3d6b45" }
  - { name: Inverness volunteers, side: government, at: [16.25, 15], facing: 270, grade: raw }
  - { name: West gun, side: government, arm: light-gun, at: [15.5, 23.5], facing: 225 }
  - { name: East gun, side: government, arm: light-gun, at: [32.5, 23.5], facing: 135 }
  - { name: Duke of Perth's, side: jacobite, at: [29, 42], commander: the Duke of Perth }
  - { name: Ogilvy's, side: jacobite, at: [34, 42] }
  - { name: Frasers, side: jacobite, arm: highland, at: [19, 42], commander: Colonel O'Sullivan }
  - { name: Mackintoshes, side: jacobite, arm: highland, at: [14, 43] }
  - { name: Farquharsons, side: jacobite, arm: highland, at: [19, 46] }
  - { name: Irish picquets, side: jacobite, at: [29, 46] }
  - { name: Field gun, side: jacobite, arm: gun, at: [24, 42] }
