format: 2
id: fontenoy
system: onehour
title: Fontenoy
summary: Cumberland's column climbs between a fortified village and a redoubt, into the heart of Saxe's army.
briefing: >-
  Based on the battle of 11 May 1745. Saxe covers his siege of Tournai on a ridge, with the village of Fontenoy on his right
  and the Wood of Barry on his left. The Dutch are to try the village, and the British and Hanoverians the open ground
  between. Break more than half of the enemy's units, or lose fewer than he does in 15 turns.
sides: [french, allied]
history: { winner: french, broken: { french: 20, allied: 35 } }
table: { width: 48, depth: 36 }
first: allied
# East is at the top.
terrain:
  - { kind: hill, name: The ridge, points: [[13, 25], [17, 22.5], [30, 22.5], [33, 25], [31, 30], [15, 30]] }
  - { kind: woods, name: Wood of Barry, points: [[0, 8], [6, 9], [8.5, 15], [7.5, 23], [0, 25]] }
  - { kind: building, name: Fontenoy, points: [[35, 24], [40, 24], [40, 28], [35, 28]] }
  - { kind: wall, name: The entrenchment, points: [[34.5, 20.2], [40.5, 20.2]] }
units:
  - { name: Grassin's Arquebusiers, side: french, type: skirmishers, at: [4, 19], facing: 0 }
  - { name: Gardes Françaises, side: french, type: infantry, at: [17, 25], facing: 0, colour: "#24487a" }
  - { name: Swiss Guards, side: french, type: infantry, at: [22.5, 25], facing: 0, colour: "#b5342a" }
  - { name: Aubeterre, side: french, type: infantry, grade: raw, at: [28, 25], facing: 0 }
  - { name: Dauphin, side: french, type: infantry, at: [37.5, 21.5], facing: 0 }
  - { name: Irish Brigade, side: french, type: infantry, at: [10, 31], facing: 0, colour: "#2f6b45" }
  - { name: Guns of the Redoubt d'Eu, side: french, type: artillery, at: [11.5, 23], facing: 0 }
  - { name: Maison du Roi, side: french, type: cavalry, at: [24, 33], facing: 0 }
  - { name: Marshal Saxe, side: french, type: commander, at: [20, 29], facing: 0 }
  - { name: Count Löwendal, side: french, type: sub-commander, at: [33, 30], facing: 0 }
  - { name: Foot Guards, side: allied, type: infantry, at: [15, 7], facing: 180, colour: "#27408b" }
  - { name: Ponsonby's brigade, side: allied, type: infantry, at: [20, 7], facing: 180 }
  - { name: Howard's brigade, side: allied, type: infantry, at: [25, 7], facing: 180, colour: "#2f6b45" }
  - { name: Zastrow's Hanoverians, side: allied, type: infantry, at: [30, 7], facing: 180 }
  - { name: Black Watch, side: allied, type: highlanders, at: [35, 7], facing: 180 }
  - { name: Dutch Guards, side: allied, type: infantry, at: [40, 7], facing: 180, colour: "#e8862a" }
  - { name: Battalion guns, side: allied, type: artillery, at: [10.5, 6], facing: 180 }
  - { name: Campbell's Horse, side: allied, type: cavalry, at: [18, 2.5], facing: 180 }
  - { name: Duke of Cumberland, side: allied, type: commander, at: [24, 3], facing: 180 }
  - { name: Prince of Waldeck, side: allied, type: sub-commander, at: [38, 3], facing: 180 }
