# Where each clause of docs/rules quotes the book, so that a game's own numbers can be written into its words.
# A clause is read from left to right, and each item is found after the one before:
#   a.b            the next number that equals that entry; `.c` is a.c, and `set:a.b` is in another set's book
#   'words'        passes over these words
#   [words|new]    words that become `new` when an entry in it is changed. With no `|`, they are `new` as it is printed.
#                  In `new`, {a.b} is the value, {+a.b} has its sign, {~a.b} has a sign or is nothing, {%a.b} is per cent
#   +a             entries that the clause depends on but does not quote. Changes to them are listed beneath it
# An entry that is not here at all is listed beneath every clause of its set.

table.arc: arc
table.stand-off: standOff

fight.losses: >-
  'is about' menToAPoint.foot .horse
fight.on-screen: +battles
fight.staging: >-
  room.points .pieces .castle .fort .tower cls:organisation.inACampaign .menToAFigure
fight.quick: >-
  quick.highlanders .trained .raw .againstWalls [twice as many|{quick.wallDice} times as many] 'for every' quick.shakenPoints
  [half the winner's hits|the winner's hits divided by {quick.loserShare}]
  [a third of the loser's hits|the loser's hits divided by {quick.winnerShare}]
fight.broken: >-
  'Add' broken.winner [take 1 away|add {+broken.pursued}]
  [On 1 or less it is destroyed, on 2 to 4 it loses a point, and on 5 or more|Below {broken.survives} it is destroyed, below {broken.whole} it loses a point, and on {broken.whole} or more]
fight.commanders: >-
  [taken on a roll of 1|taken on a roll below {commanderEscapes}]

setup.battle: edge
setup.zones: fortFromEnd edge near band +byTheGate
setup.usual: usual gap band gap
setup.garrison-retreat: +garrisonRetreat
setup.missiles: >-
  [a third of|one in {missileShare} of] +restrictedMissiles

siege.can-besiege: >-
  toBesiege.margin .pieces [any larger force|a force with {toBesiege.stormMargin} more]
siege.timeline: >-
  [days 1-{castle.trenchDays}] [days 1-{castle.truceTrenchDays}] [days 1-{town.trenchDays}]
  castle.trenchDays .truceTrenchDays town.trenchDays
  [days 15-21|{castle.batteryDays} days after day {castle.trenchDays}] [days 8-14|{castle.batteryDays} days after day {castle.truceTrenchDays}]
  [from day 8|after day {town.trenchDays}]
  [day 22|day {castle.trenchDays} + {castle.batteryDays} + 1] [day 15|day {castle.truceTrenchDays} + {castle.batteryDays} + 1]
siege.truce: >-
  [one week instead of two|{castle.truceTrenchDays} days instead of {castle.trenchDays}] campaign:recruits.truce
siege.trenches: >-
  [two weeks at a great castle and one at|{castle.trenchDays} days at a great castle and {town.trenchDays} at]
siege.battery: >-
  [a week|{castle.batteryDays} days]
siege.breach: >-
  dailyRoll.first [a 1 always fails|it never needs less than {dailyRoll.least}]
siege.extra-pieces: town.plainPieces dailyRoll.least
siege.holdout: >-
  [on a 6 the first day, then on 5+, 4+ and 3+, and on 2+ from the fifth day|on {dailyRoll.first}+ the first day, and on one less each day down to {dailyRoll.least}+]
siege.attrition: >-
  [a point a week|a point in {attritionDays} days] attritionDays [full week|{attritionDays} days] +attrition
siege.terms: >-
  [Two weeks|{terms.firstSafeDays} days] [One week|{terms.secondSafeDays} days] terms.paroleMonths
siege.slighting: slightingDays
siege.spoils: piecesCaptured
siege.mending: town.mendingDays
siege.stout-castles: >-
  [on every third day|once in {stoutInterval} days] +stoutCastles

onehour.move: move.infantry .highlanders .skirmishers .cavalry .commander +move.artillery +move.mortars
onehour.pivots: table:arc
onehour.move-and-shoot: +moveAndShoot
onehour.roads: move.road
onehour.terrain: shelter.wall +shelter.divisor
onehour.shelter: +hilltop +highlandersInBogs +shelter.divisor
onehour.charge: table:arc
onehour.shoot: >-
  range.infantry [D6{~shooting.infantry}] range.skirmishers [D6{~shooting.skirmishers}] range.artillery [D6{~shooting.artillery}]
  range.mortarsLeast .mortars [D6{~shooting.mortars}] [halves the hits|divides the hits by {shelter.divisor}]
onehour.strike: >-
  [D6+2|D6{~melee.cavalry} and D6{~melee.highlanders}] [D6{~melee.infantry}] [D6{~melee.skirmishers}] [D6−4|D6{~melee.artillery} and D6{~melee.mortars}]
  [doubled|multiplied by {melee.weakTarget}] [doubled|multiplied by {melee.flank}] [halves them|divides them by {shelter.divisor}]
onehour.melee: +melee.flank +melee.weakTarget +shelter.divisor
onehour.limit: >-
  [19|{limit.infantry} and {limit.highlanders}] [13|{limit.infantry} and {limit.highlanders}, less {limit.raw}]
  limit.cavalry [7|{limit.cavalry} less {limit.raw}]
  [6|{limit.skirmishers}, {limit.artillery} and {limit.mortars}] [6|{limit.skirmishers}, {limit.artillery} and {limit.mortars}]
onehour.small: limit.smallThirds
onehour.panic: panicRange
onehour.witnesses: +panic
onehour.rally: >-
  [D6{~rally.chief}] [D6{~rally.sub}]
onehour.weather: weather.wet .bogsOn .wet .firstVisibility .clearing .wet
onehour.deploy: stand.width .depth .piece
onehour.victory: turns

cls.scale: +scale
cls.move: >-
  [3|{move.foot.line}, {move.highlanders.line}] [4.5|{move.foot.charge}, {move.highlanders.charge}]
  [4.5|{move.foot.column}, {move.highlanders.column}] [6|{move.foot.road}, {move.highlanders.road}]
  move.heavyHorse.line .charge .column .road move.lightHorse.line .charge .column .road .skirmish
  move.guns.unlimbered .limbered .road move.gunsInRough.unlimbered .limbered .road
cls.movement: >-
  move.pivot [half its rate|{%move.backward} of its rate] move.increment table:standOff [half rate|{%move.rough} of their rate] move.leader
cls.footprint: >-
  formation.footRanks .columnFiles .roadFiles [twice its|{formation.skirmishSpread} times its] smallArms.atSkirmishers +stands
cls.square: organisation.leastForSquare
cls.organising: >-
  organisation.largestClan 'A company of horse' .company +organisation.neighbours +organisation.grenadiers +organisation.menToAFigure
cls.artillery: >-
  artillery.ball .canister .mortar [4 kills one figure, 5 two, 6 three, and 7 or more four|scores from 1 upwards kill {artillery.kills}]
  artillery.atCover .atHouse .atJacobiteFoot .pointBlank .atPointBlank .atColumn .withCanister
cls.gun-hit: >-
  [On 9 or 10|From {artillery.damaged}] artillery.turnsDamaged .destroyed .exploded
cls.muskets: smallArms.range formation.footRanks smallArms.government .toHit
cls.volley: >-
  smallArms.volleyDivisor [a quarter|{%smallArms.squareShare}] smallArms.moved .atCover .atHouse .atMass
cls.skirmish: >-
  [every third removes|every {smallArms.hitsToKill} remove]
cls.highlanders: artillery.atJacobiteFoot
cls.militia: melee.militia
cls.charge: >-
  [+1 for Highlanders and grenadiers|{+melee.increment.highlanders} for Highlanders, {+melee.increment.grenadiers} for grenadiers] melee.increment.horse
cls.morale: >-
  [5|{morale.ratings.grenadiers}, {morale.ratings.lifeguard}]
  [6|Cavalry {morale.ratings.governmentCavalry} (Jacobite {morale.ratings.jacobiteCavalry}), foreign {morale.ratings.foreign}, gunners {morale.ratings.regularArtillery}, line {morale.ratings.withGrenadiers}]
  morale.near [7|Foot {morale.ratings.governmentLine} (Jacobite {morale.ratings.jacobiteInfantry}), gunners {morale.ratings.highlandArtillery}]
  morale.charging .leader .near .highlandCharge .inColumn
cls.tests: >-
  [a quarter|{%morale.shockShare}] morale.worn [a quarter|{%morale.wornShare}] morale.flanked .squareAgainstHorse .inCover
  [by 1 or 2 is Fall Back 1, by 3 or 4|by up to {morale.fallBackOne} is Fall Back 1, by up to {morale.fallBackTwo}]
cls.vulnerability: >-
  melee.vulnerability.common
  [two for a claymore, a grenadier or a horseman|{melee.vulnerability.claymore} for a claymore, {melee.vulnerability.grenadier} for a grenadier, {melee.vulnerability.horse} for a horseman]
  melee.vulnerability.lifeguard morale.inColumn
cls.melee: melee.rounds .numbers .horseCounts
cls.breakthrough: >-
  [half its|{%move.breakthrough} of its]
cls.ce: >-
  [half its|{effectiveness.normal}% of its] [a third|{effectiveness.militia}%] [three of its four|{effectiveness.crew}% of its {organisation.crew}]
cls.retreat: >-
  'Fall Back 1 is' retreat.fallBackOne 'Fall Back 2 is' .fallBackTwo .rout
cls.rally: >-
  retreat.routed [the third failure|failure number {retreat.attempts}]
cls.impetuous: impetuous.fails .drawnOn .near .fails
cls.rush: impetuous.fails
cls.victory: >-
  [half its|{victory.broken}% of its] victory.margin

storm.units: >-
  units.foot.R.melee units.foot.S.melee units.foot.R.shooting units.foot.S.shooting [4+|{units.foot.R.save}+ ({units.foot.S.save}+)]
  units.foot.R.stamina units.foot.S.stamina units.foot.R.front units.foot.S.front
  [12"|{units.foot.R.move}" ({units.foot.S.move}")] [18"|{units.foot.R.range}" ({units.foot.S.range}")]
  units.horse.R.melee units.horse.S.melee [4+|{units.horse.R.save}+ ({units.horse.S.save}+)]
  units.horse.R.stamina units.horse.S.stamina units.horse.R.front units.horse.S.front [18"|{units.horse.R.move}" ({units.horse.S.move}")]
  [1|{units.gun.melee} ({units.lightGun.melee})] units.gunDiceClose hits.close units.gunDiceToHalf [1|{units.gun.shooting} ({units.lightGun.shooting})]
  [4+|{units.gun.save}+ ({units.lightGun.save}+)] [2|{units.gun.stamina} ({units.lightGun.stamina})]
  [2"|{units.gun.front}" ({units.lightGun.front}")] [6"|{units.gun.move}" ({units.lightGun.move}")] units.gun.range units.lightGun.range
  units.mortar.melee .shooting .save .stamina .front .move units.mortarLeast units.mortar.range
  units.highlandFewer .rawSave +units
storm.initiative: orders.initiative
storm.orders: >-
  orders.rating .distance
  [The rating or one less earns one move, two less earns two, and anything lower three|A pass earns one move, a pass by {orders.twoMoves} two, and a pass by {orders.threeMoves} three]
storm.move: table:standOff
storm.shoot: >-
  hits.need .closeEasier .close .shakenHarder .longHarder 'makes the save' .artillerySave 'We read it so' rampart.harder building.shelter
storm.fort-guns: hits.close
storm.strike: hits.need .chargeEasier .shakenHarder rampart.ladders
storm.melee: building.holding supportWithin
storm.break: >-
  [7 or more|Over {breakTest.retires}] [6|Up to {breakTest.retires}] [5|Up to {breakTest.disordered}] breakTest.destroyed .retires
storm.gate: gate.hits .save
storm.petard: >-
  petard.spare [1, 2|1, and 2 where it {petard.petardTwo}] [3|Otherwise, below {petard.charge}] petard.blast [4-6|{petard.charge}+]
storm.magazine: >-
  [A 6|A score of {magazine}+]
storm.buildings: building.evacuate
storm.bombard: building.easier .house .tower
storm.town: building.townWall
storm.scale: >-
  scale.companies [twice the|{scale.mostToOne} times the] scale.guardMargin
storm.victory: turns.storm .sally

campaign.day: >-
  alarmMiles [half as many again|{contact.withdrawsFrom} times its points]
campaign.places: >-
  shelter.tower [4 at a fort or great castle|{shelter.fort} at a fort, {shelter.castle} at a great castle] shelter.town siege:town.mendingDays
campaign.orders: siege:slightingDays
campaign.marching: >-
  pace.horse .highlanders .jacobiteFoot .lightPieces .governmentFoot .mortars .heavyPieces
  [halves these|divides these by {march.roughGoing}] march.daysBeforeHalt +march.garrisonDays
campaign.forced-march: +march.forced +march.keepsUp
campaign.sluggard: march.sluggardStarts
campaign.weather: >-
  weather.winter [clear up to 3, then fog, rain, heavy rain, and snow on 7|from 1 upwards, {weather.table}]
campaign.shipping: shipping.points .days
campaign.contact: contact.givesWay
campaign.escape: >-
  contact.escapes .faster .moreHorse .withPieces [the week|the {contact.shakenDays} days]
campaign.joining: contact.friendsJoin
campaign.defeat: >-
  contact.shakenDays [half its|one in {contact.piecesLeft} of its]
campaign.sieges: siege:piecesCaptured
campaign.forts: contact.stormDays
campaign.safe-passage: >-
  siege:terms.firstSafeDays .secondSafeDays .paroleMonths
campaign.news: >-
  news.government.scotland .south news.jacobite.scotland .south news.miles [½, ¾, 1, 1, 1½ or 2|{news.scale}] news.sight .horseSight .staleDays
campaign.recruits: >-
  [on 4 or 5 and a regular one on 6|from {recruits.small} and a regular one from {recruits.regular}] recruits.homeRolls .homeRolls .highCause .truce
campaign.desertion: >-
  [5 points or more|more than {desertion.above} points] desertion.crowd .homesickBelow .crowd [a week|{desertion.restDays} days]
campaign.france: >-
  [From November|From month {france.fromMonth}] france.aid .invasion .pointsInEngland [two weeks|{france.crossingDays} days]
  [needs 26|is at {+france.guarded} for {france.invasion}] france.guard
campaign.cause: >-
  cause.start .triumph .prize .fortress .battlePoints .battle .battlePoints [−{cause.battle}] cause.southPoints .south
  [−{cause.south}] [−{cause.capital}] [from November|from month {cause.wanesFromMonth}] cause.pointsInEngland [−{cause.waning}]
campaign.victory: cause.triumph .londonPoints .londonDays .finalWin .finalDraw

works.nerve: >-
  [Take off 2|Add {+nerve.relief}] [1 for each hungry|{+nerve.hunger} for each hungry] +nerve.table
works.supplies: nerve.supplies .reinforcedSupplies
works.betrayal: >-
  [every second week|every {nerve.betrayalWeeks} weeks] +nerve.betrayal
works.scouts: >-
  'adding' nerve.ruse .ruse +nerve.scouts
works.city-assault: >-
  nerve.advantage [less 40|at {+nerve.betrayed}] nerve.grade .grade +nerve.assault
works.sieges: fight:menToAPoint.foot
works.ladder-contest: +gates.ladderTies
works.batter: gates.men.door .gate gates.need.infantry .light-cannon .heavy-cannon gates.sapper
works.crew-gun: gates.crew .crewHelp
works.escalade: >-
  [On 9 or 10|On {escalade.short} or more] escalade.width.close escalade.fighting.close escalade.width.loose escalade.fighting.loose
works.laden: >-
  [halve a unit's move|leave a unit {%escalade.laden} of its move]
works.fascines: >-
  [an inch|{escalade.fascine}"] [an inch|{escalade.fascine}"]
works.fenders: escalade.fenders
works.tower-battery: escalade.towerShots
works.camp: camp.defence .elements
works.boxes: >-
  boxes.boxes [5 or 6|{boxes.need} or more]
works.depot: boxes.militia .figuresToAPoint
works.boxes-storm: boxes.stormBonus
works.position: >-
  kriegsspiel.paces .fieldWorkPaces kriegsspiel.steps.wood-edge
  [2 for a solid village or a wall|{kriegsspiel.steps.village} for a solid village, {kriegsspiel.steps.wall} for a wall]
  [3 for a field work or a river|{kriegsspiel.steps.field-work} for a field work, {kriegsspiel.steps.river} for a river] kriegsspiel.steps.fortified-village
  [Take off 1 if he has held it for just one, 1 if|Add {+kriegsspiel.newlyHeld} if he has held it for just one and {+kriegsspiel.renewable} if] +kriegsspiel.odds
works.cannonade: kriegsspiel.zuege.village .wall
works.calibre: calibre.points.fence .wall .house .breastworks .fortress calibre.gap .fire
works.capacity: >-
  [half as many again|{calibre.upperStorey}% more]
works.palisade: >-
  palisade.length .depth .reinforced .lobbed .naval .collapse [a third mark|mark number {palisade.marks}] +palisade.damage
works.by-strength: steps.attackers .defenders 'counts as' .walls .patience +steps.byStrength
works.coast-fort: coast.gunPoints .crew .sections .sectionFeet
works.coast-shot: coast.scatter .blindRange
works.open-town: >-
  [half its|{coast.townShare}% of its]
works.prepared: >-
  [the first strength point|the first {prepared} strength points]
works.hasty: >-
  [on 6s|on {positions.need}+] [the first hit|the first {positions.ignored} hits] +positions.hasty
works.dug-in: dugIn.save .spotting
works.dug-in-limit: dugIn.units
works.fire-points: +bunkers.firePoint
works.cover: bunkers.harder
works.minefield: bunkers.minefield
works.wire: bunkers.training.good .average .poor
works.clearing: bunkers.clearing.anti-tank .minefield
works.stakes: stakes.sides
works.pavise: stakes.sides stakes.pavise.bow .gun
works.pavise-move: stakes.paviseMove
works.lone-battery: battery.breach
works.lone-storm: >-
  battery.atBreach .atWalls [a quarter|{battery.repulse}%] battery.arrivalDays
works.improved: >-
  improved.defence.light improved.results.light improved.defence.medium improved.results.medium
  improved.defence.light-building improved.results.light-building improved.defence.medium-building improved.results.medium-building
  improved.defence.heavy-building improved.results.heavy-building +improved.results.heavy
works.cost: improved.cost.light .medium .inch
works.fort-fire: ships.afloat .halved .silenced .silentMinutes
works.sea-mines: +ships.mines
works.structure-hits: >-
  [Buildings and bridges stand 10 hits if wooden and 15 if stone|Buildings stand {structures.hits.wooden-building} hits if wooden and {structures.hits.stone-building} if stone, and bridges {structures.hits.wooden-bridge} and {structures.hits.stone-bridge}]
  structures.hits.redoubt structures.redoubtGap +structures.hits.earthwork
works.storm-contests: +storm:options.ladderContests
works.storm-battering: >-
  storm:petard.spare storm:options.figures.R .S .casualty +storm:options.gateBattering
works.storm-crews: storm:options.vacantGun
works.storm-escalade: >-
  +escalade.fighting +escalade.width +storm:options.figures.front +escalade.laden +escalade.fenders +storm:options.escalade
works.storm-fascines: storm:options.figures.fascine
works.storm-calibre: >-
  storm:options.pounds.light-gun .gun .mortar +storm:options.structureDamage +storm:options.builds +storm:options.burning
works.storm-hits: +storm:options.structureDamage +storm:options.builds
works.storm-palisades: >-
  [half a move|{%storm:options.obstacle.high} of a move] [a quarter|{%storm:options.obstacle.low}] storm:options.collapse palisade.collapse
works.field-camps: camp.defence onehour:fieldWorks.followers camp.elements
works.field-redoubts: >-
  onehour:fieldWorks.strengthPoint [the first 3|the first {prepared} × {onehour:fieldWorks.strengthPoint}]
works.field-positions: onehour:fieldWorks.dicePerHit .need +onehour:fieldWorks.hastyPositions
works.field-stakes: >-
  [their +2|their {+onehour:melee.cavalry} and {+onehour:melee.highlanders}] stakes.pavise.gun stakes.paviseMove onehour:fieldWorks.hex +onehour:fieldWorks.recoil
works.field-trenches: dugIn.units .save .spotting
