format: 2
id: carlisle
system: siege
title: Carlisle
summary: Old walls and frightened militia bar the road into England.
briefing: >-
  Based on the siege of November 1745. Half the Jacobite army sits down before Carlisle while the rest watches for Wade.
  A town wall can be climbed, or breached and stormed, or simply waited out. Colonel Durand may leave, fight outside,
  or sell the town for the best terms he can get.
place: Carlisle
placeId: Carlisle
region: Northern England
kind: town
date: "1745-11-09"
besieger:
  side: jacobite
  name: the Duke of Perth's division
  commanders: [{ name: the Duke of Perth }]
  light: 6
  units:
    - { name: Duke of Perth's, fightsAs: highlanders }
    - { name: Atholl Brigade, fightsAs: atholl }
    - { name: Lord Ogilvy's, grade: raw, fightsAs: highlanders }
    - { name: Gordon of Glenbucket, arm: highland }
    - { name: Pitsligo's Horse, size: S, arm: horse }
garrison:
  side: government
  name: Durand's garrison
  commanders: [{ name: Colonel Durand }]
  light: 2
  units:
    - { name: Invalids, size: S, invalids: true }
    - { name: Cumberland militia, grade: raw }
    - { name: Townsmen, size: S, grade: raw }
