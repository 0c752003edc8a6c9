id: falkirk-cls
system: cls
title: Falkirk, regiment by regiment
summary: Two armies race up a moor in a storm, with written orders and no guns.
briefing: >-
  Falkirk Muir, 17 January 1746. The Jacobites have the crest, and their right reaches well past Hawley's foot, where only
  the dragoons and the Glasgow men stand to meet it. A ravine shields the Government right. Hawley's guns are stuck in a
  bog below. One figure is twenty men, and his battalions, whose strengths are not known, are taken at 400 each.
weather: heavy-rain
history: { winner: jacobite, broken: { jacobite: 25, government: 70 } }
terrain:
  - { kind: hill, name: the crest, points: [[6, 23], [20, 20], [50, 20], [66, 22.5], [66, 31], [40, 33], [8, 31]] }
  - { kind: ravine, points: [[1, 16], [12, 17], [23, 16]] }
  - { kind: bog, name: the marsh, points: [[68, 8], [72, 6], [72, 34], [68.5, 32], [67, 20]] }
units:
  # The Jacobite first line, from the right
  - { name: Keppoch, side: jacobite, troops: highlanders, figures: 25, at: [62.8, 25] }
  - { name: Clanranald, side: jacobite, troops: highlanders, figures: 18, at: [57, 25] }
  - { name: Glengarry, side: jacobite, troops: highlanders, figures: 45, at: [48.7, 25] }
  - { name: Farquharsons, side: jacobite, troops: highlanders, figures: 15, at: [40.6, 25] }
  - { name: Cromartie's, side: jacobite, troops: highlanders, figures: 10, at: [37.1, 25] }
  - { name: Mackintoshes, side: jacobite, troops: highlanders, figures: 15, at: [33.5, 25] }
  - { name: Macphersons, side: jacobite, troops: highlanders, figures: 15, at: [29.2, 25] }
  - { name: Frasers, side: jacobite, troops: highlanders, figures: 15, at: [24.9, 25] }
  - { name: Camerons, side: jacobite, troops: highlanders, figures: 40, at: [17.6, 25] }
  - { name: Stewarts of Appin, side: jacobite, troops: highlanders, figures: 15, at: [10.3, 25] }
  # Their second line and reserve
  - { name: Atholl Brigade, side: jacobite, troops: atholl, figures: 30, at: [55.2, 29.5] }
  - { name: Ogilvy's, side: jacobite, troops: highlanders, figures: 45, at: [42.8, 29.5] }
  - { name: Lord Lewis Gordon's, side: jacobite, troops: highlanders, figures: 40, at: [29, 29.5] }
  - { name: Life Guards, side: jacobite, troops: lifeguard, figures: 4, at: [60, 33.5] }
  - { name: Irish Picquets, side: jacobite, troops: irish-picquets, figures: 15, at: [42, 33.5] }
  - { name: Pitsligo's and Strathallan's, side: jacobite, troops: jacobite-horse, figures: 4, at: [22, 33.5] }
  - { name: Prince Charles, side: jacobite, troops: leader, at: [38, 33.5] }
  - { name: Lord George Murray, side: jacobite, troops: leader, at: [59.5, 27] }
  # The Government foot, from its right
  - { name: Ligonier's, side: government, troops: line, figures: 20, at: [10.2, 10], facing: 180, colour: "#d8bf8a" }
  - { name: Price's, side: government, troops: line, figures: 20, at: [15.8, 10], facing: 180, colour: "#d8bf8a" }
  - { name: Royals, side: government, troops: line, figures: 20, at: [21.2, 10], facing: 180, colour: "#23407a" }
  - { name: Pulteney's, side: government, troops: line, figures: 20, at: [26.8, 10], facing: 180, colour: "#e2b92b" }
  - {
      name: Cholmondeley's,
      side: government,
      troops: line,
      figures: 24,
      at: [32.2, 10],
      facing: 180,
      colour: "#e2b92b",
    }
  - { name: Wolfe's, side: government, troops: line, figures: 20, at: [37.8, 10], facing: 180, colour: "#23407a" }
  # Its second line and reserve
  - { name: Battereau's, side: government, troops: line, figures: 20, at: [14.2, 6], facing: 180, colour: "#e2b92b" }
  - { name: Barrell's, side: government, troops: line, figures: 20, at: [20.2, 6], facing: 180, colour: "#23407a" }
  - { name: Fleming's, side: government, troops: line, figures: 20, at: [26.2, 6], facing: 180, colour: "#2f6b3a" }
  - { name: Munro's, side: government, troops: line, figures: 20, at: [32.2, 6], facing: 180, colour: "#e2b92b" }
  - { name: Blakeney's, side: government, troops: line, figures: 20, at: [38.2, 6], facing: 180, colour: "#d8bf8a" }
  - { name: Howard's, side: government, troops: line, figures: 20, at: [28, 2.5], facing: 180, colour: "#d8bf8a" }
  - { name: Argyll Militia, side: government, troops: highland-militia, figures: 36, at: [6, 2.5], facing: 180 }
  - { name: Glasgow Militia, side: government, troops: militia, figures: 33, at: [52, 6], facing: 180 }
  # The dragoons, ahead of the left
  - { name: Hamilton's Dragoons, side: government, troops: dragoons, figures: 10, at: [45.8, 13], facing: 180 }
  - { name: Cobham's Dragoons, side: government, troops: dragoons, figures: 10, at: [53.9, 13], facing: 180 }
  - { name: Ligonier's Dragoons, side: government, troops: dragoons, figures: 10, at: [62, 13], facing: 180 }
