id: skirmish-on-the-moor
system: skirmish
title: A skirmish on the moor
deployment:
  - { side: jacobite, zone: [[0, 28], [48, 28], [48, 36], [0, 36]] }
units:
  - { name: Camerons, side: jacobite }
  - { name: Stewarts, side: jacobite }
  - { name: Barrell's, side: government, at: [21, 6], facing: 180 }
  - { name: Munro's, side: government, at: [27, 6], facing: 180 }
