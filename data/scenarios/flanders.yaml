format: 2
id: flanders
system: campaign
title: Flanders, 1745
summary: Saxe opens the trenches before Tournai, and Cumberland must stop him taking the Netherlands town by town.
briefing: >-
  Based on the campaign of 1745 in the Austrian Netherlands. Marshal Saxe has feinted at Mons and is closing on Tournai. The
  young Duke of Cumberland is gathering British, Hanoverians, Dutch and Austrians outside Brussels. In the event he was beaten
  at Fontenoy on 11 May, and by October Tournai, Ghent, Oudenarde, Dendermonde, Ostend, Nieuport and Ath had fallen. The French
  must take fortresses, and the Allies keep them. In the autumn a rising in Scotland will call the British home. A unit
  here is a brigade, and the strengths are set for play.
sides: [french, allied]
calendar: new-style
start: "1745-04-25"
end: "1745-10-31"
house:
  fight: { menToAPoint: { foot: 1000, horse: 700 } }
  cls: { organisation: { menToAFigure: 70 } }
weather: [clear, clear, clear, clear, fog, rain, heavy-rain]
seasons:
  - { name: autumn, months: [10], add: 1 }

places:
  - { name: Lille, latitude: 50.63, longitude: 3.06, region: French Flanders, owner: french, fortress: town }
  - { name: Douai, latitude: 50.37, longitude: 3.08, region: French Flanders, owner: french, fortress: town }
  - {
      name: Dunkirk,
      latitude: 51.03,
      longitude: 2.38,
      region: French Flanders,
      owner: french,
      fortress: town,
      port: true,
    }
  - { name: Valenciennes, latitude: 50.36, longitude: 3.52, region: French Hainaut, owner: french, fortress: town }
  - { name: Maubeuge, latitude: 50.28, longitude: 3.97, region: French Hainaut, owner: french, fortress: town }
  - { name: Menin, latitude: 50.8, longitude: 3.12, region: The Lys, owner: french }
  - { name: Courtrai, latitude: 50.83, longitude: 3.26, region: The Lys, owner: french }
  - { name: Ypres, latitude: 50.85, longitude: 2.89, region: The Lys, owner: french, fortress: town }
  - { name: Furnes, latitude: 51.07, longitude: 2.66, region: The Lys, owner: french, fortress: fort }
  - { name: Tournai, latitude: 50.61, longitude: 3.39, region: Hainaut, owner: allied, fortress: town }
  - { name: Fontenoy, latitude: 50.57, longitude: 3.47, region: Hainaut, owner: allied }
  - { name: Leuze, latitude: 50.6, longitude: 3.62, region: Hainaut, owner: allied }
  - { name: Ath, latitude: 50.63, longitude: 3.78, region: Hainaut, owner: allied, fortress: town }
  - { name: Mons, latitude: 50.45, longitude: 3.95, region: Hainaut, owner: allied, fortress: town }
  - { name: Soignies, latitude: 50.58, longitude: 4.07, region: Hainaut, owner: allied }
  - { name: Lessines, latitude: 50.71, longitude: 3.83, region: Hainaut, owner: allied }
  - { name: Oudenarde, latitude: 50.85, longitude: 3.61, region: Flanders, owner: allied, fortress: town }
  - { name: Ghent, latitude: 51.05, longitude: 3.72, region: Flanders, owner: allied, fortress: town }
  - { name: Bruges, latitude: 51.21, longitude: 3.22, region: Flanders, owner: allied }
  - { name: Ostend, latitude: 51.23, longitude: 2.92, region: Flanders, owner: allied, fortress: town, port: true }
  - { name: Nieuport, latitude: 51.13, longitude: 2.75, region: Flanders, owner: allied, fortress: fort, port: true }
  - { name: Alost, latitude: 50.94, longitude: 4.04, region: Flanders, owner: allied }
  - { name: Dendermonde, latitude: 51.03, longitude: 4.1, region: Flanders, owner: allied, fortress: fort }
  - { name: Brussels, latitude: 50.85, longitude: 4.35, region: Brabant, owner: allied, fortress: town }
  - { name: Halle, latitude: 50.73, longitude: 4.24, region: Brabant, owner: allied }
  - { name: Antwerp, latitude: 51.22, longitude: 4.4, region: Brabant, owner: allied, fortress: town, port: true }

roads:
  - { from: Lille, to: Douai, miles: 21, kind: post road }
  - { from: Lille, to: Tournai, miles: 17, kind: post road }
  - { from: Lille, to: Menin, miles: 14, kind: post road }
  - { from: Lille, to: Ypres, miles: 19 }
  - { from: Douai, to: Valenciennes, miles: 22, kind: post road }
  - { from: Douai, to: Tournai, miles: 25 }
  - { from: Valenciennes, to: Maubeuge, miles: 24 }
  - { from: Valenciennes, to: Fontenoy, miles: 17 }
  - { from: Valenciennes, to: Mons, miles: 23, kind: post road }
  - { from: Maubeuge, to: Mons, miles: 14 }
  - { from: Menin, to: Courtrai, miles: 7, kind: post road }
  - { from: Menin, to: Ypres, miles: 12 }
  - { from: Menin, to: Bruges, miles: 33 }
  - { from: Ypres, to: Furnes, miles: 21 }
  - { from: Ypres, to: Dunkirk, miles: 29 }
  - { from: Dunkirk, to: Furnes, miles: 14 }
  - { from: Furnes, to: Nieuport, miles: 7 }
  - { from: Nieuport, to: Ostend, miles: 12 }
  - { from: Ostend, to: Bruges, miles: 15 }
  - { from: Bruges, to: Ghent, miles: 28 }
  - { from: Courtrai, to: Ghent, miles: 29, kind: post road }
  - { from: Courtrai, to: Oudenarde, miles: 18 }
  - { from: Courtrai, to: Tournai, miles: 19 }
  - { from: Tournai, to: Oudenarde, miles: 22 }
  - { from: Tournai, to: Fontenoy, miles: 5 }
  - { from: Fontenoy, to: Leuze, miles: 8 }
  - { from: Leuze, to: Ath, miles: 8 }
  - { from: Leuze, to: Mons, miles: 20 }
  - { from: Ath, to: Lessines, miles: 7 }
  - { from: Ath, to: Mons, miles: 17 }
  - { from: Ath, to: Soignies, miles: 15 }
  - { from: Ath, to: Halle, miles: 25 }
  - { from: Mons, to: Soignies, miles: 12, kind: post road }
  - { from: Soignies, to: Halle, miles: 15, kind: post road }
  - { from: Halle, to: Brussels, miles: 11, kind: post road }
  - { from: Lessines, to: Oudenarde, miles: 16 }
  - { from: Lessines, to: Alost, miles: 21 }
  - { from: Oudenarde, to: Ghent, miles: 17 }
  - { from: Ghent, to: Alost, miles: 18, kind: post road }
  - { from: Ghent, to: Dendermonde, miles: 19 }
  - { from: Alost, to: Brussels, miles: 17, kind: post road }
  - { from: Alost, to: Dendermonde, miles: 8 }
  - { from: Dendermonde, to: Antwerp, miles: 21 }
  - { from: Brussels, to: Antwerp, miles: 30, kind: post road }

landmarks:
  capitals: { french: Lille, allied: Brussels }
  refuges: { allied: Antwerp }
  headquarters: { french: Marshal Saxe, allied: the Duke of Cumberland }
  prizes: [Tournai, Ghent, Ostend]

areas:
  the Austrian Netherlands: { regions: [Hainaut, Flanders, Brabant] }

# The lesser places show the other siege systems. The rest are taken by the printed rules.
siegeSystems: { Ghent: nerve-and-betrayal, Oudenarde: one-battery, Ostend: seven-steps, Antwerp: four-boxes }

kinds:
  - { id: british, side: allied, name: British foot }
  - { id: british-horse, side: allied, name: British horse, arm: horse }
  - { id: light, side: french, name: light troops, pace: 18, tables: { onehour: skirmishers } }

shipping: { allied: 4 }

forces:
  - side: french
    name: the King's army
    place: Lille
    marchingTo: Tournai
    commanders: [{ name: Marshal Saxe, grade: A }]
    light: 6
    units:
      - { name: Gardes Françaises, grade: elite }
      - { name: Normandie }
      - { name: Piémont }
      - { name: Le Roi }
      - { name: Dauphin }
      - { name: Aubeterre }
      - { name: Royal-Vaisseaux }
      - { name: Irish Brigade }
      - { name: Grassin's Arquebusiers, size: S, kind: light }
      - { name: Maison du Roi, arm: horse, grade: elite }
      - { name: Carabiniers, arm: horse }
  - side: french
    name: Löwendal's corps
    place: Valenciennes
    commanders: [{ name: Count Löwendal, grade: B }]
    light: 2
    units:
      - { name: Auvergne }
      - { name: Touraine }
      - { name: Crillon }
      - { name: Mestre de Camp Dragoons, size: S, arm: horse }
  - side: french
    name: the garrison of Lille
    place: Lille
    garrison: true
    units:
      - { name: Lille militia, grade: raw }
      - { name: Citadel companies }
  - side: french
    name: the garrison of Douai
    place: Douai
    garrison: true
    units:
      - { name: Douai militia, grade: raw }
  - side: french
    name: the garrison of Valenciennes
    place: Valenciennes
    garrison: true
    units:
      - { name: Valenciennes militia, grade: raw }
  - side: french
    name: the garrison of Maubeuge
    place: Maubeuge
    garrison: true
    units:
      - { name: Maubeuge militia, grade: raw }
  - side: french
    name: the garrison of Dunkirk
    place: Dunkirk
    garrison: true
    units:
      - { name: Dunkirk militia, grade: raw }
  - side: french
    name: the garrison of Ypres
    place: Ypres
    garrison: true
    units:
      - { name: Ypres militia, grade: raw }
  - side: french
    name: the garrison of Furnes
    place: Furnes
    garrison: true
    units:
      - { name: Furnes militia, size: S, grade: raw }
  - side: allied
    name: the Allied army
    place: Brussels
    commanders: [{ name: the Duke of Cumberland }, { name: Count Königsegg }, { name: the Prince of Waldeck }]
    light: 6
    units:
      - { name: British Foot Guards, grade: elite, kind: british }
      - { name: Ponsonby's brigade, kind: british }
      - { name: Howard's brigade, kind: british }
      - { name: Ingoldsby's brigade, kind: british }
      - { name: Skelton's brigade, kind: british }
      - { name: Zastrow's Hanoverians }
      - { name: Ilten's Hanoverians }
      - { name: Dutch Guards }
      - { name: Cronström's Dutch }
      - { name: Dutch Scots Brigade }
      - { name: British Horse, arm: horse, kind: british-horse }
      - { name: Hanoverian Horse, arm: horse }
      - { name: Dutch Horse, arm: horse, grade: raw }
      - { name: Austrian Hussars, size: S, arm: horse }
  - side: allied
    name: the garrison of Tournai
    place: Tournai
    garrison: true
    commanders: [{ name: Baron van Dorth, grade: D }]
    units:
      - { name: Dutch garrison foot }
      - { name: Scots in Dutch pay }
      - { name: Swiss in Dutch pay }
      - { name: Citadel companies, size: S }
  - side: allied
    name: the garrison of Mons
    place: Mons
    garrison: true
    units:
      - { name: Barrier battalions of Mons }
      - { name: Walloon foot }
      - { name: Mons burghers, grade: raw }
  - side: allied
    name: the garrison of Ostend
    place: Ostend
    garrison: true
    commanders: [{ name: Count Chanclos }]
    units:
      - { name: Ostend companies }
  - side: allied
    name: the garrison of Ath
    place: Ath
    garrison: true
    units:
      - { name: Ath companies }
      - { name: Dutch foot of Ath }
  - side: allied
    name: the garrison of Oudenarde
    place: Oudenarde
    garrison: true
    units:
      - { name: Oudenarde companies }
  - side: allied
    name: the garrison of Ghent
    place: Ghent
    garrison: true
    units:
      - { name: Ghent companies }
  - side: allied
    name: the garrison of Antwerp
    place: Antwerp
    garrison: true
    units:
      - { name: Antwerp companies }
      - { name: Dutch foot of Antwerp }
  - side: allied
    name: the garrison of Brussels
    place: Brussels
    garrison: true
    units:
      - { name: Brussels companies }
      - { name: Dutch foot of Brussels }
  - side: allied
    name: the garrison of Nieuport
    place: Nieuport
    garrison: true
    units:
      - { name: Nieuport companies, size: S }
  - side: allied
    name: the garrison of Dendermonde
    place: Dendermonde
    garrison: true
    units:
      - { name: Dendermonde companies, size: S }

arrivals:
  - side: french
    date: "1745-06-20"
    name: the detachment from the Rhine
    place: Valenciennes
    units:
      - { name: Picardie }
      - { name: Royal }
  - side: allied
    date: "1745-06-25"
    name: the drafts from England
    place: Antwerp
    bySea: true
    units:
      - { name: British drafts, grade: raw, kind: british }

events:
  - id: rising
    date: "1745-08-30"
    say: Word comes that the Young Pretender has raised his standard in Scotland.
  - id: british-recalled
    date: "1745-09-22"
    say: The King sends for his British foot, to face the rising at home.
    effects: [{ do: recall, side: allied, kind: british }]
  - id: cumberland-recalled
    date: "1745-10-25"
    say: The Duke of Cumberland follows with the British horse.
    effects: [{ do: recall, side: allied, kind: british-horse, commander: the Duke of Cumberland }]

aims:
  - winner: french
    when: [{ is: owns, side: french, atLeast: 5, what: fortresses, in: the Austrian Netherlands }]
    say: Five fortresses have fallen, and the Austrian Netherlands lie open to France.
  - winner: allied
    when: [{ is: holds, side: allied, place: Lille }]
    days: 7
    say: The Allies are in Lille, and the war is carried into France.
  - winner: french
    lastDay: true
    when: [{ is: owns, side: french, atLeast: 3, what: fortresses, in: the Austrian Netherlands }]
    say: The armies go into winter quarters, the French in their conquests.
  - winner: allied
    lastDay: true
    say: The armies go into winter quarters, and the Barrier stands.
