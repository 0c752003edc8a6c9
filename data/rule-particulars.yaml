# The rule pages take the '45 for their example. In any other war, a sentence or row with one of these words is left out.
[
  Jacobite,
  Government,
  Prince,
  Cause,
  Highlands,
  Lowlands,
  England,
  Scotland,
  Wales,
  London,
  Edinburgh,
  Berwick,
  France,
  "1745",
]
