format: 2
id: berwick
system: seven-steps
title: Berwick
summary: Talk your way through seven steps of siegecraft before Wade arrives.
briefing: >-
  A might-have-been. Berwick has the only modern bastions in the north, and must be taken by the book. Each week both
  sides say what they do and why it should work, and an umpire rates each argument. With no umpire, strength decides.
  Wade is a month away.
place: Berwick
placeId: Berwick
region: Northern England
kind: town
date: "1745-10-01"
besieger:
  side: jacobite
  name: the Prince's army
  commanders: [{ name: Lord George Murray, grade: B, inspiring: true }]
  light: 4
  units:
    - { name: Camerons, arm: highland }
    - { name: Clanranald's, arm: highland }
    - { name: Duke of Perth's, fightsAs: highlanders }
    - { name: Atholl Brigade, fightsAs: atholl }
garrison:
  side: government
  name: the Berwick garrison
  commanders: [{ name: General Handasyde }]
  heavy: 2
  units:
    - { name: Dutch foot }
    - { name: Lee's, size: S }
reliefs:
  - name: Wade's army
    day: 26
    light: 4
    units:
      [
        { name: Barrell's },
        { name: Wolfe's },
        { name: Pulteney's },
        { name: Munro's },
        { name: Blakeney's },
        { name: Fleming's },
      ]
