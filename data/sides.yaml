# How a side is named and drawn when its scenario does not say. The first two are the sides of a file that names none.
jacobite:
  { name: the Jacobites, colour: "#24487a", shape: round, flag: saltire, uniform: { coat: "#24487a", hat: bonnet } }
government: { colour: "#9b2d20", shape: square, flag: crown, uniform: { coat: "#b5342a" } }
british: { colour: "#9b2d20", shape: square, flag: cross, uniform: { coat: "#b5342a" } }
allied: { name: the Allies, colour: "#9b2d20", shape: square, flag: crown, uniform: { coat: "#b5342a" } }
french: { colour: "#24487a", shape: round, flag: lily, uniform: { coat: "#e6e1d3", facings: "#24487a" } }
american: { colour: "#24487a", shape: round, flag: star, uniform: { coat: "#24487a", facings: "#d9c58f" } }
