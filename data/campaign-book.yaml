# What the built-in wars add to the campaign's book. Their scenarios use these figures by name, in place of a number, so
# that a club's house rules can change them. A saved game holds every one: add to them, and take none away.

# Clauses of docs/rules/campaign.md that describe one war's events or tracks, and those of them that throw dice.
clauses: [france, cause]
rolls: [france]

# The example of the rule `campaign.march`, on the map in data/map.
march: { from: Edinburgh, to: Derby, pace: jacobite-foot }

figures:
  pace.jacobiteFoot: { value: 15, title: "Miles a day for other Jacobite foot", least: 1 }
  pace.governmentFoot: { value: 12, title: "Miles a day for Government foot", least: 1 }
  weather.winter: { value: 1, title: "Added to the weather from December to February" }
  shipping.points: { value: 4, title: "Points that the Government may ship in a week" }
  news.government.south:
    { value: 3, title: "The Government hears of a force south of the border on", least: 1, most: 7 }
  news.government.scotland: { value: 4, title: "The Government hears of a force in Scotland on", least: 1, most: 7 }
  news.jacobite.south: { value: 5, title: "The Jacobites hear of a force south of the border on", least: 1, most: 7 }
  news.jacobite.scotland: { value: 3, title: "The Jacobites hear of a force in Scotland on", least: 1, most: 7 }
  recruits.homeRolls: { value: 2, title: "Jacobite rolls in the Highlands, and again in the Lowlands", most: 10 }
  recruits.highCause: { value: 12, title: "The Cause from which Jacobite recruiting is at +1" }
  desertion.homesickBelow: { value: 10, title: "The Cause below which Highlanders desert in England" }
  france.fromMonth: { value: 11, title: "The month in which France first rolls", least: 1, most: 12 }
  france.aid: { value: 17, title: "2D6 and the Cause bring a French landing on" }
  france.invasion: { value: 23, title: "2D6 and the Cause bring a French invasion on" }
  france.pointsInEngland: { value: 6, title: "Jacobite points in England that an invasion needs" }
  france.guard: { value: 12, title: "Government points in Southern England that discourage an invasion" }
  france.guarded: { value: -3, title: "Added for the invasion when the south is guarded" }
  france.crossingDays: { value: 14, title: "Days from the decision to the invasion" }
  cause.start: { value: 8, title: "The Cause at the start" }
  cause.triumph: { value: 20, title: "The Cause at which the Jacobites win", least: 1 }
  cause.prize: { value: 2, title: "For taking one of the scenario's prizes from a garrison" }
  cause.fortress: { value: 1, title: "For taking another great castle, fort or walled town from a garrison" }
  cause.battle: { value: 2, title: "For a great victory, or against a great defeat" }
  cause.battlePoints: { value: 6, title: "Points that must be beaten to make a battle great" }
  cause.south: { value: 2, title: "For first entering Southern England, and against the Prince then leaving it" }
  cause.southPoints: { value: 10, title: "Points that must enter Southern England" }
  cause.capital: { value: 2, title: "Lost with the Jacobite capital, and restored with it" }
  cause.waning: { value: 1, title: "Lost each month while the rising stands still" }
  cause.wanesFromMonth: { value: 11, title: "The month in which the Cause first wanes", least: 1, most: 12 }
  cause.pointsInEngland: { value: 6, title: "Jacobite points in England that stop the waning" }
  cause.londonPoints: { value: 6, title: "Points that must hold the Government's capital" }
  cause.londonDays: { value: 7, title: "Days running for which they must hold it", least: 1 }
  cause.finalWin: { value: 12, title: "The Cause that wins on the last day, with the capital" }
  cause.finalDraw: { value: 8, title: "The Cause that draws on the last day" }
