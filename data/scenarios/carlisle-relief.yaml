id: carlisle-relief
system: onehour
title: "Carlisle: the relief"
summary: Wade gets through the snow after all, and the Jacobites are caught between him and the garrison.
briefing: >-
  What if, in November 1745, Marshal Wade had not turned back at Hexham? His vanguard comes on by the Brampton road as
  Colonel Durand's militia sally from the English Gate. The Jacobites stand between the two, and must beat one before the
  other is on their backs. Wade deploys first, then the garrison, then the Jacobites, who may face either way. The
  garrison retreats into Carlisle by its own end; everybody may leave by the relief's end.
first: government
table:
  width: 48
  depth: 48
  exits:
    - { edge: bottom, label: Relieving force falls back }
    - { edge: bottom, label: Garrison leaves the place }
    - { edge: bottom, label: Besieger leaves the place }
    - { edge: top, label: Garrison to the fort }
# Carlisle lies beyond the top edge.
terrain:
  - { kind: river, name: the Eden, points: [[47, 0], [46, 12], [47.5, 26], [46.5, 48]], width: 2 }
  - { kind: road, name: the Brampton road, points: [[24, 0], [25, 16], [23, 32], [24, 48]] }
  - { kind: hill, name: Harraby Hill, points: [[3, 20], [10, 18], [15, 22], [14, 28], [7, 30], [2, 26]] }
  - { kind: building, name: Botchergate, points: [[16, 13], [21, 13], [21, 16], [16, 16]] }
  - { kind: bog, name: the holmes, points: [[39, 13], [44, 12.5], [45, 17], [40, 17.5]] }
  - { kind: woods, name: Warwick wood, points: [[0, 31], [5, 31.5], [6, 35], [0, 36]] }
  - { kind: hedge, points: [[31, 33], [42, 33]] }
deployment:
  - {
      side: government,
      party: outsider,
      name: the relieving force,
      zone: [[0, 36], [48, 36], [48, 48], [0, 48]],
      facing: 0,
    }
  - { side: government, party: garrison, name: the garrison, zone: [[0, 0], [48, 0], [48, 12], [0, 12]], facing: 180 }
  - { side: jacobite, party: besieger, name: the besieger, zone: [[0, 18], [48, 18], [48, 30], [0, 30]], facing: 180 }
units:
  - { name: Barrell's, side: government, party: outsider, type: infantry }
  - { name: Wolfe's, side: government, party: outsider, type: infantry }
  - { name: Pulteney's, side: government, party: outsider, type: infantry }
  - { name: Munro's, side: government, party: outsider, type: infantry }
  - { name: St George's Dragoons, side: government, party: outsider, type: cavalry }
  - { name: Wade's Horse, side: government, party: outsider, type: cavalry }
  - { name: Wade's guns, side: government, party: outsider, type: artillery }
  - { name: Marshal Wade, side: government, party: outsider, type: commander }
  - { name: General Oglethorpe, side: government, party: outsider, type: sub-commander }
  - { name: Cumberland militia, side: government, party: garrison, type: infantry, grade: militia }
  - { name: Westmorland militia, side: government, party: garrison, type: infantry, grade: militia, size: S }
  - { name: Colonel Durand, side: government, party: garrison, type: sub-commander }
  - { name: Camerons, side: jacobite, party: besieger, type: highlanders }
  - { name: Glengarry's, side: jacobite, party: besieger, type: highlanders }
  - { name: Clanranald's, side: jacobite, party: besieger, type: highlanders }
  - { name: Atholl Brigade, side: jacobite, party: besieger, type: infantry }
  - { name: Duke of Perth's, side: jacobite, party: besieger, type: infantry }
  - { name: Lord Ogilvy's, side: jacobite, party: besieger, type: infantry, grade: raw }
  - { name: Elcho's Life Guards, side: jacobite, party: besieger, type: cavalry, size: S }
  - { name: Lord George Murray, side: jacobite, party: besieger, type: commander }
  - { name: The Duke of Perth, side: jacobite, party: besieger, type: sub-commander }
