id: blair
system: storm
title: Blair Castle
summary: Lord George Murray batters his own family's house, with the Scots Fusiliers inside it.
briefing: >-
  Based on March 1746. Sir Andrew Agnew holds Cumming's Tower and the ranges beside it, and must move from one to another
  as they are knocked about his ears. The Jacobites have two light guns, and ten turns before the Hessians come. They
  win if a turn ends with none of the garrison in any building.
turns: 10
terrain:
  - { kind: river, name: the Banvie burn, points: [[38, 0], [41, 12], [44, 26], [48, 33]], width: 1.5 }
  - { kind: woods, name: Diana's Grove, points: [[2, 2], [14, 1], [15, 7], [8, 11], [2, 9]] }
  - { kind: road, name: the avenue, points: [[22, 19], [22, 48]] }
  - { kind: building, name: the kirk, points: [[7, 33], [12, 33], [12, 36], [7, 36]] }
  - { kind: building, name: the inn, points: [[35, 35], [39, 35], [39, 38], [35, 38]] }
works:
  - { id: tower, kind: tower, name: Cumming's Tower, at: [15.5, 16], width: 5, depth: 5, facing: 180 }
  - { id: hall, kind: house, name: the great hall, at: [22, 16], width: 8, depth: 4, facing: 180 }
  - { id: range, kind: house, name: the south range, at: [29, 16], width: 6, depth: 4, facing: 180 }
  - { id: stables, kind: house, name: the stables, at: [30, 11], width: 6, depth: 4, facing: 90 }
  - { id: wing, kind: house, name: the north wing, at: [15.5, 10.5], width: 6, depth: 4, facing: 270 }
deployment:
  - { side: government, zone: [[11, 6], [35, 6], [35, 21], [11, 21]], facing: 180 }
  - { side: jacobite, zone: [[0, 39], [48, 39], [48, 48], [0, 48]], facing: 0 }
units:
  - {
      name: Agnew's grenadiers,
      side: government,
      grade: elite,
      at: [15.5, 16],
      facing: 180,
      colour: "#27406b",
      commander: Sir Andrew Agnew,
    }
  - { name: 1st Fusiliers, side: government, at: [22, 16], facing: 180, colour: "#27406b" }
  - { name: 2nd Fusiliers, side: government, at: [29, 16], facing: 180, colour: "#27406b" }
  - { name: 3rd Fusiliers, side: government, at: [30, 11], facing: 90, colour: "#27406b" }
  - { name: 1st Athollmen, side: jacobite, at: [15, 41], commander: Lord George Murray }
  - { name: 2nd Athollmen, side: jacobite, at: [10, 41] }
  - { name: Robertsons, side: jacobite, at: [15, 45] }
  - { name: Macphersons, side: jacobite, arm: highland, at: [29, 41], commander: Cluny }
  - { name: Badenoch men, side: jacobite, arm: highland, at: [34, 41] }
  - { name: Menzies men, side: jacobite, arm: highland, at: [29, 45] }
  - { name: Left gun, side: jacobite, arm: light-gun, at: [20, 40] }
  - { name: Right gun, side: jacobite, arm: light-gun, at: [24, 40] }
