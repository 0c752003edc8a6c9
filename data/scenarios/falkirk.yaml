id: falkirk
system: onehour
title: Falkirk
summary: Hawley's dragoons ride uphill into a storm, and the clans are waiting on the crest.
briefing: >-
  17 January 1746. The Jacobites have won the race to the top of Falkirk Muir, with a bog on their right and a ravine on
  their left. Hawley's guns are stuck in the mud and the rain is in his men's cartridges. He believes that Highlanders
  will never stand against horse, so his dragoons must ride into musket range on turn 1 and charge on turn 2. Break more
  than half of the enemy's eight units, or lose fewer than he does in 15 turns.
history: { winner: jacobite, broken: { jacobite: 25, government: 70 } }
table: { width: 48, depth: 36 }
weather: heavy-rain
first: government
# West is at the bottom, so the Jacobite right is the right of the table.
terrain:
  - {
      kind: hill,
      name: Falkirk Muir,
      points: [[10, 28], [14, 24.5], [22, 23.5], [30, 24.5], [32.5, 28], [32, 32.5], [26, 35], [17, 35], [11, 32.5]],
    }
  - { kind: bog, points: [[43.5, 13], [48, 11], [48, 33], [44, 31], [42.5, 23]] }
  - { kind: ravine, points: [[0, 19], [4, 17.5], [8, 18.5], [12, 17.5]] }
units:
  - { name: Lord Lewis Gordon's, side: jacobite, type: infantry, grade: militia, at: [14.5, 27], facing: 0 }
  - { name: Camerons, side: jacobite, type: highlanders, at: [19.5, 26], facing: 0 }
  - { name: Clan Chattan, side: jacobite, type: highlanders, at: [24.5, 26], facing: 0 }
  - { name: MacDonalds, side: jacobite, type: highlanders, at: [29.5, 26], facing: 0 }
  - { name: Atholl Brigade, side: jacobite, type: infantry, at: [34.5, 26], facing: 0 }
  - { name: Ogilvy's, side: jacobite, type: infantry, at: [39, 26.5], facing: 0 }
  - { name: Pitsligo's Horse, side: jacobite, type: cavalry, grade: militia, at: [18, 31.5], facing: 0 }
  - { name: Lifeguards, side: jacobite, type: cavalry, grade: militia, at: [35, 31.5], facing: 0 }
  - { name: Prince Charles, side: jacobite, type: commander, at: [26, 31], facing: 0 }
  - { name: Lord George Murray, side: jacobite, type: sub-commander, at: [31.5, 29], facing: 0 }
  - { name: Lord John Drummond, side: jacobite, type: sub-commander, at: [22, 29], facing: 0 }
  - { name: Barrell's, side: government, type: infantry, at: [11, 9], facing: 180, colour: "#27408b" }
  - { name: Price's, side: government, type: infantry, at: [16, 9], facing: 180, colour: "#d8c690" }
  - { name: Pulteney's, side: government, type: infantry, grade: raw, at: [21, 9], facing: 180, colour: "#d9a520" }
  - { name: Wolfe's, side: government, type: infantry, at: [26, 9], facing: 180, colour: "#27408b" }
  - { name: Blakeney's, side: government, type: infantry, grade: raw, at: [23.5, 4], facing: 180, colour: "#d8c690" }
  - { name: Glasgow Regiment, side: government, type: infantry, grade: raw, at: [35, 4], facing: 180 }
  - { name: Cobham's Dragoons, side: government, type: cavalry, headlong: true, at: [33.5, 9], facing: 180 }
  - {
      name: Hamilton's Dragoons,
      side: government,
      type: cavalry,
      grade: militia,
      headlong: true,
      at: [38.5, 9],
      facing: 180,
    }
  - { name: General Hawley, side: government, type: commander, at: [29, 5], facing: 180 }
  - { name: Colonel Ligonier, side: government, type: sub-commander, at: [39.5, 6], facing: 180 }
  - { name: General Cholmondeley, side: government, type: sub-commander, at: [16, 5.5], facing: 180 }
