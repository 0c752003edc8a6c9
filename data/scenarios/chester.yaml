format: 2
id: chester
system: four-boxes
title: Chester
summary: Four boxes of wall, a die a week, and a relief that may come too late.
briefing: >-
  A might-have-been. Fresh from storming Carlisle, the Jacobites turn aside to open the road into Wales. They must lay
  in a depot and knock away four boxes before Ligonier comes up. At the breach the garrison can give itself up, or sell
  its life man for man.
place: Chester
placeId: Chester
region: Northern England
kind: town
date: "1745-11-30"
circumstances: { stormsThisYear: 1 }
besieger:
  side: jacobite
  name: the Prince's army
  commanders: [{ name: the Duke of Perth }]
  light: 4
  units:
    - { name: Glengarry's, arm: highland }
    - { name: Duke of Perth's, fightsAs: highlanders }
    - { name: Atholl Brigade, fightsAs: atholl }
    - { name: Manchester Regiment, size: S, grade: raw, fightsAs: manchester }
garrison:
  side: government
  name: Cholmondeley's garrison
  commanders: [{ name: Lord Cholmondeley }]
  units:
    - { name: Cholmondeley's new regiment, grade: raw }
    - { name: Invalids, size: S, invalids: true }
reliefs:
  - name: Ligonier's corps
    day: 59
    light: 2
    units: [{ name: Howard's }, { name: Sowle's }, { name: Skelton's }, { name: Bligh's }, { name: Sempill's }]
