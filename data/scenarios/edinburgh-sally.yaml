id: edinburgh-sally
system: storm
title: "Edinburgh: the sally"
summary: The castle's garrison comes down the Castle Hill to spike the Jacobite guns.
briefing: >-
  Based on the sally of 4 October 1745. The Jacobites have dug across the Castle Hill, between the Nor' Loch and the
  houses of the Grassmarket. Covered by the Half Moon Battery, the garrison has eight turns to destroy both pieces or
  half the guard.
kind: sally
terrain:
  - { kind: lake, name: the Nor' Loch, points: [[48, 8], [44, 14], [42.5, 26], [44, 40], [48, 46]] }
  - { kind: rough, name: the Castle Rock, points: [[0, 0], [9, 0], [8, 8], [5, 15], [0, 18]] }
  - { kind: rough, name: the Castle Rock, points: [[39, 0], [48, 0], [48, 7], [43, 12], [40, 8]] }
  - { kind: road, name: the Castle Hill, points: [[24, 7], [24, 48]] }
  - { kind: building, name: the Grassmarket, points: [[0.5, 26], [4, 26], [4, 36], [0.5, 36]] }
  - { kind: building, name: the Lawnmarket, points: [[9, 44], [20, 44], [20, 47.5], [9, 47.5]] }
  - { kind: building, name: the Weigh House, points: [[28, 44], [34, 44], [34, 47.5], [28, 47.5]] }
  - { kind: trench, name: the parallel, points: [[6, 33], [14, 35], [34, 35], [41, 33]], width: 2.5 }
  - { kind: trench, name: the approach, points: [[24, 35], [28, 38], [22, 41]], width: 2 }
works:
  - { id: half-moon, kind: bastion, name: the Half Moon Battery, at: [14.5, 7], width: 7, depth: 7 }
  - { id: forewall, kind: rampart, name: the Forewall, at: [24, 6], width: 12, depth: 2.5, facing: 180 }
  - { id: spur, kind: bastion, name: the Spur, at: [32.5, 7], width: 5, depth: 5 }
  - { id: south-wall, kind: rampart, name: the south wall, at: [12.25, 1.75], width: 3.5, depth: 2.5, facing: 270 }
  - { id: north-wall, kind: rampart, name: the north wall, at: [33.75, 2.25], width: 4.5, depth: 2.5, facing: 90 }
  - { id: gate, kind: gate, name: the castle gate, at: [24, 6], width: 3, depth: 2.5, facing: 180 }
  - { id: flag, kind: flag, at: [24, 2] }
deployment:
  - { side: government, zone: [[8, 4], [40, 4], [40, 15], [8, 15]], facing: 180 }
  - { side: jacobite, zone: [[4, 31], [42, 31], [42, 44], [4, 44]], facing: 0 }
units:
  - {
      id: lascelles,
      name: Lascelles' grenadiers,
      side: government,
      grade: elite,
      at: [21.5, 13],
      facing: 180,
      colour: "#e8e4d8",
    }
  - { name: Lascelles' company, side: government, at: [26.5, 13], facing: 180, colour: "#e8e4d8" }
  - { name: Castle company, side: government, at: [31.5, 13], facing: 180, commander: Captain Taylor }
  - { name: Prestonpans men, side: government, at: [16.5, 13], facing: 180 }
  - { name: Invalids, side: government, invalids: true, at: [24, 10], facing: 180 }
  - { name: Half Moon gun, side: government, arm: gun, at: [14.5, 7], facing: 225 }
  - { name: Spur gun, side: government, arm: gun, at: [32.5, 7], facing: 135 }
  - { name: Camerons, side: jacobite, arm: highland, at: [24, 35], commander: Lochiel }
  - { name: Glengarry's men, side: jacobite, arm: highland, at: [12, 34.5] }
  - { name: Duke of Perth's, side: jacobite, at: [36, 34.5] }
  - { name: Roy Stewart's, side: jacobite, grade: raw, at: [17, 40] }
  - { name: Lord Ogilvy's, side: jacobite, grade: raw, at: [32, 40] }
  - { name: Left gun, side: jacobite, arm: light-gun, at: [18, 35] }
  - { name: Right gun, side: jacobite, arm: light-gun, at: [30, 35] }
