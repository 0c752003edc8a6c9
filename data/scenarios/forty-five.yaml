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
traits: listed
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
  loyal: [Glasgow]
  notEngland: [Berwick]
  prince: Prince Charles
  sluggards: [Marshal Wade]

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

france:
  port: Montrose
  landings:
    - name: Lord John Drummond's corps
      commanders: [{ name: Lord John Drummond }]
      heavy: 2
      units:
        - { name: Royal Ecossais, foreign: true, fightsAs: royal-ecossais }
        - { name: Irish Picquets, size: S, foreign: true }
    - name: Stapleton's corps
      commanders: [{ name: Brigadier Stapleton }]
      heavy: 2
      units:
        - { name: Berwick's Irish, foreign: true }
        - { name: Fitzjames's Horse, size: S, arm: horse }
  beach: Dover
  invasion:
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

recruits:
  jacobite:
    Highlands:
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
    Lowlands:
      - { name: Lord Ogilvy's, fightsAs: highlanders }
      - { name: Edinburgh Regiment, fightsAs: highlanders }
      - { name: Ogilvy's second battalion, fightsAs: highlanders }
      - { name: Lord Nairne's, fightsAs: atholl }
      - { name: Kilmarnock's Foot, fightsAs: highlanders }
      - { name: Crichton of Auchengoul, fightsAs: highlanders }
      - { name: Pitsligo's Foot, fightsAs: highlanders }
    Northern England:
      - { name: Manchester Regiment, fightsAs: manchester }
      - { name: Lancashire volunteers, fightsAs: manchester }
      - { name: Northumbrian volunteers, fightsAs: manchester }
    Midlands:
      - { name: Staffordshire volunteers, fightsAs: manchester }
      - { name: Derbyshire volunteers, fightsAs: manchester }
    Wales:
      - { name: Sir Watkin's tenantry, fightsAs: manchester }
    Southern England:
      - { name: Oxford volunteers, fightsAs: manchester }
      - { name: Westminster volunteers, fightsAs: manchester }
  government:
    Highlands:
      - { name: Argyll Militia, fightsAs: highland-militia }
      - { name: Sutherland's company, fightsAs: highland-militia }
      - { name: Mackay's company, fightsAs: highland-militia }
      - { name: Munro of Culcairn's company, fightsAs: highland-militia }
      - { name: Grant's company, fightsAs: highland-militia }
    Northern England: [Liverpool Blues, Derbyshire Blues, Northumberland militia, Durham volunteers, Lancashire militia]
    Southern England: [Bedford's, Montagu's, Harcourt's, Falmouth's, Edgcumbe's, Berkeley's]
