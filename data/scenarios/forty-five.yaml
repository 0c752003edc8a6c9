format: 2
id: forty-five
system: campaign
title: The Forty-Five
summary: From the morrow of Prestonpans to the spring, with a crown at stake and nobody sure where the enemy is.
briefing: >-
  Based on the rising of 1745. Prince Charles has Edinburgh but not its castle, and the only army in Scotland has just
  run away from him. Wade will gather another in Yorkshire, and Cumberland is bringing the veterans home from Flanders.
  The Jacobites win by raising the Cause to 20, by holding London for a week, or by keeping Edinburgh with the Cause at
  12 on the last day. The Government wins by taking the Prince or wearing the Cause down. Each side sees only what its
  own scouts and couriers tell it.
sides: [jacobite, government]
calendar: old-style
start: "1745-09-22"
end: "1746-04-30"

# The map is data/map, unless `places` and `roads` are listed here.
# A fortress uses the printed siege rules, unless it is named here with another system.
siegeSystems: {}
# For nerve-and-betrayal, such as `Carlisle: { timid: true, popularity: 1, loyalty: -1 }`.
circumstances: {}

landmarks:
  capitals: { jacobite: Edinburgh, government: London }
  refuges: { jacobite: Perth, government: London }
  prizes: [Edinburgh, Newcastle]
  sluggards: [Marshal Wade]
  headquarters: { jacobite: Prince Charles }

# A name such as `weather.winter` stands for a number in data/campaign-book.yaml, which house rules can change.
seasons:
  - { name: winter, months: [12, 1, 2], add: weather.winter }

regions:
  Highlands:
    withdrawal: { jacobite: Lowlands, government: Lowlands }
    news: { jacobite: news.jacobite.scotland, government: news.government.scotland }
  Lowlands:
    withdrawal: { jacobite: Highlands, government: Northern England }
    news: { jacobite: news.jacobite.scotland, government: news.government.scotland }
  Northern England:
    withdrawal: { jacobite: Lowlands, government: Southern England }
    news: { jacobite: news.jacobite.south, government: news.government.south }
  Midlands:
    withdrawal: { jacobite: Lowlands, government: Southern England }
    news: { jacobite: news.jacobite.south, government: news.government.south }
  Wales:
    withdrawal: { jacobite: Lowlands, government: Southern England }
    news: { jacobite: news.jacobite.south, government: news.government.south }
  Southern England:
    withdrawal: { jacobite: Lowlands, government: Midlands }
    news: { jacobite: news.jacobite.south, government: news.government.south }

areas:
  Scotland: { regions: [Highlands, Lowlands] }
  England: { regions: [Northern England, Midlands, Southern England], except: [Berwick] }

kinds:
  - { id: highland, side: jacobite, name: clansmen }
  - { id: foot, side: jacobite, pace: pace.jacobiteFoot }
  - { id: foot, side: government, pace: pace.governmentFoot }

shipping:
  government: shipping.points

# A unit is a regular (two points) of trained foot, unless it says otherwise.
forces:
  - side: jacobite
    name: the Prince's army
    place: Edinburgh
    commanders: [{ name: Prince Charles, inspiring: true }, { name: Lord George Murray, grade: B, inspiring: true }]
    light: 4
    units:
      - { name: Cameron of Lochiel, arm: highland }
      - { name: MacDonell of Glengarry, arm: highland }
      - { name: MacDonald of Clanranald, arm: highland }
      - { name: MacDonell of Keppoch, arm: highland }
      - { name: Stewart of Appin, size: S, arm: highland }
      - { name: MacGregor of Glencarnock, size: S, arm: highland }
      - { name: Atholl Brigade, fightsAs: atholl }
      - { name: Duke of Perth's, fightsAs: highlanders }
      - { name: Elcho's Life Guards, size: S, arm: horse, fightsAs: lifeguard }
  - side: jacobite
    name: Tullibardine's following
    place: Blair Atholl
    garrison: true
    commanders: [{ name: Tullibardine, grade: D }]
    units:
      - { name: Menzies's Athollmen, size: S, arm: highland, fightsAs: atholl }
  - side: jacobite
    name: Lord Lewis Gordon's levy
    place: Aberdeen
    commanders: [{ name: Lord Lewis Gordon }]
    units:
      - { name: Gordon of Avochie, grade: raw, fightsAs: highlanders }
      - { name: Moir of Stonywood, size: S, grade: raw, fightsAs: highlanders }
      - { name: Bannerman of Elsick, size: S, grade: raw, fightsAs: highlanders }

  - side: government
    name: the garrison of Edinburgh Castle
    place: Edinburgh
    garrison: true
    commanders: [{ name: General Guest }]
    units:
      - { name: Castle Company of Invalids, size: S, invalids: true }
      - { name: Edinburgh Invalids, size: S, invalids: true }
      - { name: Lascelles', size: S }
  - side: government
    name: the garrison of Berwick
    place: Berwick
    garrison: true
    units:
      - { name: Berwick Invalids, size: S, invalids: true }
  - side: government
    name: Cope's column
    place: Berwick
    marchingTo: Newcastle
    commanders: [{ name: Sir John Cope, grade: D }]
    units:
      - { name: Gardiner's Dragoons, size: S, arm: horse }
      - { name: Hamilton's Dragoons, size: S, arm: horse }
      - { name: Dutch Foot }
  - side: government
    name: the garrison of Stirling Castle
    place: Stirling
    garrison: true
    commanders: [{ name: General Blakeney, grade: B }]
    units:
      - { name: Murray's }
  - side: government
    name: the garrison of Fort William
    place: Fort William
    garrison: true
    units:
      - { name: Guise's }
  - side: government
    name: the garrison of Fort Augustus
    place: Fort Augustus
    garrison: true
    units:
      - { name: Guise's detached companies, size: S }
  - side: government
    name: Loudoun's force
    place: Inverness
    garrison: true
    commanders: [{ name: Lord Loudoun }]
    units:
      - { name: Loudoun's Highlanders, arm: highland, grade: raw, fightsAs: highland-militia }
      - { name: MacLeod's Independent Companies, size: S, arm: highland, grade: raw, fightsAs: highland-militia }
  - side: government
    name: Huske's force
    place: Newcastle
    garrison: true
    commanders: [{ name: General Huske, grade: B }]
    light: 2
    units:
      - { name: Lee's }
      - { name: Blakeney's }
  - side: government
    name: the garrison of Carlisle
    place: Carlisle
    garrison: true
    units:
      - { name: Cumberland militia, grade: raw }
      - { name: Westmorland militia, size: S, grade: raw }
  - side: government
    name: the garrison of York
    place: York
    garrison: true
    units:
      - { name: Yorkshire Blues, grade: raw }
  - side: government
    name: the garrison of Chester
    place: Chester
    garrison: true
    units:
      - { name: Cheshire volunteers, grade: raw }
  - side: government
    name: the camp at Finchley
    place: London
    units:
      - { name: First Foot Guards }
      - { name: Coldstream Guards }
      - { name: London Trained Bands, grade: raw }
      - { name: Middlesex militia, grade: raw }

# Each comes up to five days late, and to the nearest friendly place if its own is not.
arrivals:
  - side: jacobite
    date: "1745-10-01"
    name: Glenbucket's following
    place: Perth
    units:
      - { name: Gordon of Glenbucket, arm: highland }
  - side: jacobite
    date: "1745-10-15"
    name: Cluny's following
    place: Perth
    units:
      - { name: MacPherson of Cluny, arm: highland }
  - side: jacobite
    date: "1745-10-29"
    name: Lovat's following
    place: Perth
    units:
      - { name: Lord Lovat's Frasers, arm: highland }
  - side: government
    date: "1745-10-06"
    name: Wade's army
    place: York
    commanders: [{ name: Marshal Wade, grade: D }]
    light: 2
    units:
      - { name: Barrell's }
      - { name: Wolfe's }
      - { name: Pulteney's }
      - { name: Munro's }
      - { name: Granby's, grade: raw }
      - { name: Halifax's, grade: raw }
  - side: government
    date: "1745-10-19"
    name: Cumberland's army
    place: London
    commanders: [{ name: the Duke of Cumberland, grade: B }]
    light: 4
    units:
      - { name: St Clair's Royals }
      - { name: Howard's }
      - { name: Price's }
      - { name: Bligh's }
      - { name: Campbell's, fightsAs: government-highlanders }
      - { name: Sempill's }
      - { name: Cholmondeley's }
      - { name: Fleming's }
      - { name: Cobham's Dragoons, size: S, arm: horse }
      - { name: Kerr's Dragoons, size: S, arm: horse }
  - side: government
    date: "1746-02-08"
    name: the Hessian corps
    place: Edinburgh
    bySea: true
    commanders: [{ name: Prince Frederick of Hesse }]
    units:
      - { name: Hessian Guards }
      - { name: Hessian Grenadiers }
      - { name: Prince Maximilian's Hessians }
      - { name: Mansbach's Hessians }

recruiting:
  jacobite:
    truce: true
    modifiers: [{ by: 1, why: the Cause stands high, when: [{ is: track, track: cause, atLeast: recruits.highCause }] }]
    levies:
      - region: Highlands
        arm: highland
        rolls: recruits.homeRolls
        grade: trained
        names:
          - Clan Chattan
          - Farquharson of Monaltrie
          - Earl of Cromartie's
          - MacLachlan of Castle Lachlan
          - MacLean
          - Chisholm of Strathglass
          - Grant of Glenmoriston
          - Glengarry's second battalion
          - MacKinnon
          - MacDonald of Glencoe
          - MacLeod of Raasay
      - region: Lowlands
        rolls: recruits.homeRolls
        names:
          - { name: Lord Ogilvy's, fightsAs: highlanders }
          - { name: Edinburgh Regiment, fightsAs: highlanders }
          - { name: Ogilvy's second battalion, fightsAs: highlanders }
          - { name: Lord Nairne's, fightsAs: atholl }
          - { name: Kilmarnock's Foot, fightsAs: highlanders }
          - { name: Crichton of Auchengoul, fightsAs: highlanders }
          - { name: Pitsligo's Foot, fightsAs: highlanders }
      - region: Northern England
        ifPresent: true
        names:
          - { name: Manchester Regiment, fightsAs: manchester }
          - { name: Lancashire volunteers, fightsAs: manchester }
          - { name: Northumbrian volunteers, fightsAs: manchester }
      - region: Midlands
        ifPresent: true
        names:
          - { name: Staffordshire volunteers, fightsAs: manchester }
          - { name: Derbyshire volunteers, fightsAs: manchester }
      - { region: Wales, ifPresent: true, names: [{ name: Sir Watkin's tenantry, fightsAs: manchester }] }
      - region: Southern England
        ifPresent: true
        names:
          - { name: Oxford volunteers, fightsAs: manchester }
          - { name: Westminster volunteers, fightsAs: manchester }
  government:
    levies:
      - region: Highlands
        arm: highland
        names:
          - { name: Argyll Militia, fightsAs: highland-militia }
          - { name: Sutherland's company, fightsAs: highland-militia }
          - { name: Mackay's company, fightsAs: highland-militia }
          - { name: Munro of Culcairn's company, fightsAs: highland-militia }
          - { name: Grant's company, fightsAs: highland-militia }
      - region: Northern England
        names: [Liverpool Blues, Derbyshire Blues, Northumberland militia, Durham volunteers, Lancashire militia]
      - { region: Southern England, names: [Bedford's, Montagu's, Harcourt's, Falmouth's, Edgcumbe's, Berkeley's] }

desertion:
  hardships:
    - why: the long road from the glens
      kind: highland
      in: England
      when: [{ is: track, track: cause, atLeast: desertion.homesickBelow, not: true }]
    - { why: the Highlands, side: government, in: Highlands }

tracks:
  - id: cause
    name: the Cause
    side: jacobite
    start: cause.start
    most: cause.triumph
    fortress: cause.fortress
    prize: cause.prize
    battle: cause.battle
    battlePoints: cause.battlePoints
    clause: cause

# Tried in this order, each evening.
events:
  - id: french-invasion
    when: [{ is: happened, event: french-resolve, daysAgo: france.crossingDays }]
    effects:
      - do: invade
        side: jacobite
        place: Dover
        force:
          name: the French army
          commanders: [{ name: the Duc de Richelieu }]
          units:
            - { name: Bulkeley's, foreign: true }
            - { name: Clare's, foreign: true }
            - { name: Dillon's, foreign: true }
            - { name: Lally's, foreign: true }
            - { name: Rooth's, foreign: true }
            - { name: Crillon, foreign: true }
            - { name: Beauvoisis, foreign: true }
            - { name: Soissonnais, foreign: true }
    clause: france
  - id: france
    every: month
    fromMonth: france.fromMonth
    repeat: always
    roll: { label: The mind of Versailles, dice: 2, track: cause }
    clause: france
  - id: french-resolve
    when:
      - is: any
        of:
          - { is: troops, side: government, atLeast: france.guard, in: Southern England, all: true }
          - { is: rolled, event: france, atLeast: france.invasion }
      - is: any
        of:
          - { is: troops, side: government, atLeast: france.guard, in: Southern England, all: true, not: true }
          - { is: rolled, event: france, atLeast: france.invasion, plus: france.guarded }
      - { is: troops, side: jacobite, atLeast: france.pointsInEngland, in: England }
    say: France resolves to invade.
    to: umpire
    clause: france
  - id: french-landing-1
    when:
      - { is: rolled, event: france, atLeast: france.aid }
      - { is: friendly, side: jacobite, place: Montrose }
    effects:
      - do: arrive
        side: jacobite
        place: Montrose
        bySea: true
        force:
          name: Lord John Drummond's corps
          commanders: [{ name: Lord John Drummond }]
          heavy: 2
          units:
            - { name: Royal Ecossais, foreign: true, fightsAs: royal-ecossais }
            - { name: Irish Picquets, size: S, foreign: true }
    clause: france
  - id: french-landing-2
    when:
      - { is: rolled, event: france, atLeast: france.aid }
      - { is: friendly, side: jacobite, place: Montrose }
      - { is: happened, event: french-landing-1, daysAgo: 1 }
    effects:
      - do: arrive
        side: jacobite
        place: Montrose
        bySea: true
        force:
          name: Stapleton's corps
          commanders: [{ name: Brigadier Stapleton }]
          heavy: 2
          units:
            - { name: Berwick's Irish, foreign: true }
            - { name: Fitzjames's Horse, size: S, arm: horse }
    clause: france
  - id: south-reached
    when: [{ is: troops, side: jacobite, atLeast: cause.southPoints, in: Southern England }]
    effects: [{ do: shift, track: cause, by: cause.south, why: A Jacobite army is in Southern England }]
  - id: prince-in-the-south
    when:
      - { is: happened, event: south-reached }
      - { is: present, commander: Prince Charles, in: Southern England }
  - id: prince-turns-back
    when:
      - { is: happened, event: prince-in-the-south }
      - { is: present, commander: Prince Charles, in: Southern England, not: true }
      - { is: taken, commander: Prince Charles, not: true }
    effects: [{ do: shift, track: cause, by: -cause.south, why: Prince Charles has turned his back on the south }]
  - id: capital-lost
    repeat: each-time
    when: [{ is: holds, side: jacobite, place: Edinburgh, not: true }]
    effects: [{ do: shift, track: cause, by: -cause.capital, why: With Edinburgh lost }]
  - id: capital-regained
    repeat: each-time
    when: [{ is: holds, side: jacobite, place: Edinburgh }]
    effects: [{ do: shift, track: cause, by: cause.capital, why: With Edinburgh regained }]
  - id: waning
    every: month
    fromMonth: cause.wanesFromMonth
    repeat: always
    when:
      - { is: troops, side: jacobite, atLeast: cause.pointsInEngland, in: England, not: true }
      - is: any
        of:
          - { is: holds, side: jacobite, place: Edinburgh, not: true }
          - { is: holds, side: jacobite, place: Stirling, walls: true, not: true }
          - { is: holds, side: jacobite, place: Edinburgh, walls: true, not: true }
    effects: [{ do: shift, track: cause, by: -cause.waning, why: Another month has gone with little to show for it }]

# The first that is met decides.
aims:
  - winner: government
    when: [{ is: taken, commander: Prince Charles }]
    say: "Prince Charles is a prisoner, and the rising is over."
  - winner: government
    when: [{ is: track, track: cause, atLeast: 1, not: true }]
    say: "The Cause is dead, and the clans go home."
  - winner: jacobite
    when: [{ is: track, track: cause, atLeast: cause.triumph }]
    say: "The Cause carries all before it: the country declares for King James."
  - winner: jacobite
    when:
      - { is: holds, side: jacobite, place: London }
      - { is: troops, side: jacobite, atLeast: cause.londonPoints, in: London }
    days: cause.londonDays
    say: "The Jacobites have held London long enough, and the crown is theirs."
  - winner: jacobite
    lastDay: true
    when:
      - { is: track, track: cause, atLeast: cause.finalWin }
      - { is: holds, side: jacobite, place: Edinburgh }
    say: "The campaign closes with the Cause at {cause} and the Jacobites masters of Edinburgh."
  - winner: draw
    lastDay: true
    when: [{ is: track, track: cause, atLeast: cause.finalDraw }]
    say: "The campaign closes with the Cause at {cause}: the rising is neither won nor put down."
  - winner: government
    lastDay: true
    say: "The campaign closes with the Cause at {cause}, and the rising gutters out."
