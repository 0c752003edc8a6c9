format: 2
id: stirling
system: siege
title: Stirling Castle
summary: French heavy guns against Blakeney, who has men enough to sally.
briefing: >-
  Based on the siege of January 1746. Most of the Highland army is away watching Hawley, and the Duke of Perth has been
  left in the trenches with the French artillery. He has few men to spare: one good sally could leave him too weak to
  go on.
place: Stirling Castle
placeId: Stirling Castle
region: Lowlands
kind: castle
date: "1746-01-08"
weather: rain
besieger:
  side: jacobite
  name: the Duke of Perth's force
  commanders: [{ name: the Duke of Perth }]
  light: 1
  heavy: 2
  units:
    - { name: Duke of Perth's, fightsAs: highlanders }
    - { name: Royal-Ecossais, size: S, fightsAs: royal-ecossais }
    - { name: Roy Stewart's, size: S, grade: raw, fightsAs: highlanders }
    - { name: Gordon of Glenbucket, grade: raw, fightsAs: highlanders }
garrison:
  side: government
  name: Blakeney's garrison
  commanders: [{ name: General Blakeney, grade: B }]
  light: 2
  units:
    - { name: Castle companies }
    - { name: Invalids, size: S, invalids: true }
    - { name: Stirling militia, size: S, grade: raw }
