# The ground of a battle in the open. One of each list is drawn. Whatever stops troops is kept to the flanks, so that
# the armies can always meet. A scenario gives a region its `ground`; failing that, `regions` here does; failing that, the first.
farmland:
  flank: [[woods, the copse]]
  otherFlank: [[building, the farm], [hill, the common]]
  middle: [[hedge, the enclosure]]
forest:
  flank: [[woods, the forest], [bog, the swamp]]
  otherFlank: [[woods, the timber], [building, the sawmill]]
  middle: [[hill, the ridge], [hedge, the rail fence]]
mountain:
  regions: [Highlands, Wales]
  flank: [[lake, the lochan], [bog, the moss]]
  otherFlank: [[rough, the scree], [woods, the birch wood]]
  middle: [[hill, the brae]]
moor:
  regions: [Lowlands]
  flank: [[bog, the moss], [woods, the plantation]]
  otherFlank: [[building, the steading], [hill, the law]]
  middle: [[wall, the park dyke], [hill, the rigg]]
