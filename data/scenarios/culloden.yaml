id: culloden
system: cls
title: Culloden
summary: Write your orders in secret, and hold the clans in hand under the guns if you can.
briefing: >-
  Drummossie Moor, 16 April 1746, with the regiments at their strength on the day and one figure for twenty men.
  Cumberland has more guns and steady volleys, and can afford to wait. The clans cannot: each turn any of them may
  rush forward unbidden and draw its neighbours along. The bog will slow the MacDonalds on the left. The ground is an
  estimate, with the space between the armies shortened to fit the table.
weather: rain
impetuous: true
history: { winner: government, broken: { jacobite: 85, government: 5 } }
terrain:
  - { kind: wall, name: the Culwhiniac enclosure, points: [[71.5, 17], [65, 17], [65, 35.5]] }
  - { kind: wall, name: the Leanach enclosure, points: [[69, 16], [69, 12], [64.5, 12], [64.5, 15.5]] }
  - { kind: wall, name: the Culloden Parks, points: [[0.5, 27], [5.5, 27], [5.5, 35.5]] }
  - { kind: building, name: Leanach, points: [[66, 8], [68.5, 8], [68.5, 10], [66, 10]] }
  - { kind: bog, points: [[9, 19], [13, 15.5], [22, 14.5], [30, 16], [32, 19], [27, 22], [18, 23], [11, 22.5]] }
  - { kind: road, name: the moor road, points: [[57, 0], [50, 14], [42, 24], [36, 36]], width: 1.2 }
units:
  # The Jacobite first line, from the right
  - { name: Atholl Brigade, side: jacobite, troops: atholl, figures: 25, at: [60.8, 24.2] }
  - { name: Camerons, side: jacobite, troops: highlanders, figures: 20, at: [54.7, 24.7] }
  - { name: Stewarts of Appin, side: jacobite, troops: highlanders, figures: 13, at: [50.2, 25] }
  - { name: Right guns, side: jacobite, troops: highland-artillery, at: [47.4, 25.7] }
  - { name: Frasers, side: jacobite, troops: highlanders, figures: 20, at: [43.8, 25.4] }
  - { name: Clan Chattan, side: jacobite, troops: highlanders, figures: 18, at: [38.8, 25.8] }
  - { name: Centre guns, side: jacobite, troops: highland-artillery, at: [35.5, 26.5] }
  - { name: Farquharsons, side: jacobite, troops: highlanders, figures: 13, at: [32.7, 26.2] }
  - { name: MacLachlans and MacLeans, side: jacobite, troops: highlanders, figures: 15, at: [28.6, 26.5] }
  - { name: MacLeods of Raasay, side: jacobite, troops: highlanders, figures: 6, at: [25.6, 26.7] }
  - { name: John Roy Stewart's, side: jacobite, troops: highlanders, figures: 10, at: [23.3, 26.9] }
  - { name: Chisholms, side: jacobite, troops: highlanders, figures: 8, at: [20.7, 27] }
  - { name: Clanranald, side: jacobite, troops: highlanders, figures: 10, at: [18.2, 27.2] }
  - { name: Keppoch, side: jacobite, troops: highlanders, figures: 10, at: [15.4, 27.4] }
  - { name: Glengarry and Grants, side: jacobite, troops: highlanders, figures: 25, at: [10.6, 27.7] }
  - { name: French guns, side: jacobite, troops: french-artillery, at: [6.3, 28.5] }
  # Their second line and horse
  - { name: Ogilvy's, side: jacobite, troops: highlanders, figures: 25, at: [57.8, 29.6] }
  - { name: Lord Lewis Gordon's, side: jacobite, troops: highlanders, figures: 25, at: [48.8, 30] }
  - { name: Royal-Ecossais, side: jacobite, troops: royal-ecossais, figures: 18, at: [41.3, 30.3] }
  - { name: Kilmarnock's, side: jacobite, troops: dismounted, figures: 10, at: [35.9, 30.5] }
  - { name: Glenbucket's, side: jacobite, troops: highlanders, figures: 10, at: [30.9, 30.7] }
  - { name: Duke of Perth's, side: jacobite, troops: highlanders, figures: 15, at: [25.1, 30.9] }
  - { name: Irish Picquets, side: jacobite, troops: irish-picquets, figures: 15, at: [19.1, 31.2] }
  - { name: Fitzjames's Horse, side: jacobite, troops: jacobite-horse, figures: 4, at: [54, 34] }
  - { name: Life Guards, side: jacobite, troops: lifeguard, figures: 2, at: [24, 34.5] }
  - { name: Baggot's Hussars, side: jacobite, troops: hussars, figures: 2, at: [20, 34.5] }
  - { name: Prince Charles, side: jacobite, troops: leader, at: [38, 33.5] }
  - { name: Lord George Murray, side: jacobite, troops: leader, at: [57.5, 26.5] }
  # The Government first line, from its right
  - { name: Pulteney's, side: government, troops: line, figures: 21, at: [20.1, 10], facing: 180, colour: "#e2b92b" }
  - { name: Royals, side: government, troops: line, figures: 20, at: [24.7, 10], facing: 180, colour: "#23407a" }
  - { name: First battery, side: government, troops: government-artillery, at: [28, 9.5], facing: 180 }
  - {
      name: Cholmondeley's,
      side: government,
      troops: line,
      figures: 20,
      at: [31.3, 10],
      facing: 180,
      colour: "#e2b92b",
    }
  - { name: Second battery, side: government, troops: government-artillery, at: [34.7, 9.5], facing: 180 }
  - { name: Price's, side: government, troops: line, figures: 15, at: [37.6, 10], facing: 180, colour: "#d8bf8a" }
  - { name: Third battery, side: government, troops: government-artillery, at: [40.6, 9.5], facing: 180 }
  - {
      name: Scots Fusiliers,
      side: government,
      troops: government-highlanders,
      figures: 18,
      at: [44.3, 10],
      facing: 180,
      colour: "#23407a",
    }
  - { name: Fourth battery, side: government, troops: government-artillery, at: [48, 9.5], facing: 180 }
  - { name: Munro's, side: government, troops: line, figures: 21, at: [51.5, 10], facing: 180, colour: "#e2b92b" }
  - { name: Fifth battery, side: government, troops: government-artillery, at: [55, 9.5], facing: 180 }
  - { name: Barrell's, side: government, troops: line, figures: 16, at: [58, 10], facing: 180, colour: "#23407a" }
  # Its second and third lines
  - { name: Battereau's, side: government, troops: line, figures: 18, at: [21.7, 5.5], facing: 180, colour: "#e2b92b" }
  - { name: Howard's, side: government, troops: line, figures: 21, at: [28, 5.5], facing: 180, colour: "#d8bf8a" }
  - { name: Fleming's, side: government, troops: line, figures: 18, at: [34.4, 5.5], facing: 180, colour: "#2f6b3a" }
  - { name: Bligh's, side: government, troops: line, figures: 21, at: [40.7, 5.5], facing: 180, colour: "#e2b92b" }
  - { name: Sempill's, side: government, troops: line, figures: 21, at: [47.5, 5.5], facing: 180, colour: "#e2b92b" }
  - { name: Ligonier's, side: government, troops: line, figures: 16, at: [53.6, 5.5], facing: 180, colour: "#d8bf8a" }
  - { name: Wolfe's, side: government, troops: line, figures: 16, at: [59.2, 5.5], facing: 180, colour: "#23407a" }
  - { name: Blakeney's, side: government, troops: line, figures: 15, at: [41, 2], facing: 180, colour: "#d8bf8a" }
  - { name: Right coehorns, side: government, troops: government-artillery, mortar: true, at: [31, 2.5], facing: 180 }
  - { name: Left coehorns, side: government, troops: government-artillery, mortar: true, at: [51, 2.5], facing: 180 }
  - { name: Cobham's Dragoons, side: government, troops: dragoons, figures: 14, at: [11, 8], facing: 180 }
  - { name: Kerr's Dragoons, side: government, troops: dragoons, figures: 15, at: [66, 2.5], facing: 180 }
  - { name: Kingston's Horse, side: government, troops: light-dragoons, figures: 11, at: [14, 3], facing: 180 }
