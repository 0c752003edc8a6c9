format: 2
id: newcastle
system: nerve-and-betrayal
title: Newcastle
summary: A blockade of bluff, hunger and treachery, with two reliefs on the road.
briefing: >-
  A might-have-been. The Prince takes the eastern road and shuts in Newcastle. He cannot see how many men hold it, and
  its governor cannot see who is writing to the enemy. Two columns are marching to the relief, and each one beaten
  shakes the governor's nerve.
place: Newcastle
placeId: Newcastle
region: Northern England
kind: town
date: "1745-10-14"
circumstances: { popularity: 1, loyalty: -1 }
besieger:
  side: jacobite
  name: the Prince's army
  commanders: [{ name: Lord George Murray, grade: C, inspiring: true }]
  light: 2
  units:
    - { name: Camerons, arm: highland }
    - { name: Keppoch's, arm: highland }
    - { name: Atholl Brigade, fightsAs: atholl }
    - { name: Lord Ogilvy's, grade: raw, fightsAs: highlanders }
garrison:
  side: government
  name: the Newcastle garrison
  commanders: [{ name: General Huske, grade: B }]
  light: 2
  units:
    - { name: Barrell's }
    - { name: Northumberland militia, grade: raw }
    - { name: Keelmen, size: S, grade: raw }
reliefs:
  - name: Oglethorpe's column
    day: 17
    units:
      - { name: St George's Dragoons, arm: horse }
      - { name: Royal Hunters, size: S, arm: horse, grade: raw }
      - { name: Yorkshire Blues, grade: raw }
  - name: Wade's vanguard
    day: 38
    light: 1
    units: [{ name: Wolfe's }, { name: Pulteney's }, { name: Munro's }]
