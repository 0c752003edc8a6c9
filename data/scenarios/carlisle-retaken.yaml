format: 2
id: carlisle-retaken
system: one-battery
title: Carlisle retaken
summary: Cumberland has one battery, and needs a six.
briefing: >-
  Based on the siege of December 1745. The Prince has left a garrison behind him, and the Duke of Cumberland has sent
  to Whitehaven for heavy guns. Once placed they fire a die a day. To storm before there is a breach is madness, and
  even afterwards it is a gamble.
place: Carlisle
placeId: Carlisle
region: Northern England
kind: town
date: "1745-12-21"
besieger:
  side: government
  name: Cumberland's army
  commanders: [{ name: the Duke of Cumberland }]
  heavy: 1
  units:
    - { name: Foot Guards, grade: elite }
    - { name: Bland's Dragoons, arm: horse }
    - { name: Liverpool Blues, size: S, grade: raw }
garrison:
  side: jacobite
  name: Hamilton's garrison
  commanders: [{ name: John Hamilton }]
  light: 2
  units:
    - { name: Manchester Regiment, size: S, grade: raw, fightsAs: manchester }
    - { name: Lowland companies }
