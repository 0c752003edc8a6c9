format: 2
id: edinburgh
system: siege
title: Edinburgh Castle
summary: The Prince has the town and four light guns. Three companies hold the rock.
briefing: >-
  Based on the blockade of autumn 1745. Cope is beaten and nobody is coming to the castle's help. Its walls cannot be
  breached or stormed, so the Jacobites must dig, raise batteries and wait for hunger to do the rest. The garrison can
  bargain, hold on, or stake everything on a sally.
place: Edinburgh Castle
placeId: Edinburgh Castle
region: Lowlands
kind: castle
date: "1745-09-22"
besieger:
  side: jacobite
  name: the Prince's army
  commanders: [{ name: Prince Charles, inspiring: true }, { name: Lord George Murray, inspiring: true }]
  light: 4
  units:
    - { name: Cameron of Lochiel, arm: highland }
    - { name: MacDonell of Glengarry, arm: highland }
    - { name: MacDonell of Keppoch, arm: highland }
    - { name: MacDonald of Clanranald, arm: highland }
    - { name: Stewart of Appin, arm: highland }
    - { name: Atholl Brigade, fightsAs: atholl }
    - { name: Duke of Perth's, fightsAs: highlanders }
    - { name: Life Guards, size: S, arm: horse, fightsAs: lifeguard }
garrison:
  side: government
  name: the castle garrison
  commanders: [{ name: General Guest }]
  units:
    - { name: 1st Invalids, size: S, invalids: true }
    - { name: 2nd Invalids, size: S, invalids: true }
    - { name: Lascelles', size: S }
