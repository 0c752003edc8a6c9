import { type CampaignScenario, campaignScenarioSchema } from "../../scenario.ts";

export const STAND_INS = ["Blue capital", "Red capital"] as const;
/** Well inland, so that an imaginary country has no real coast. */
export const SOMEWHERE = { latitude: 49.5, longitude: 11 };

/** The least that is a war: two capitals, a road and two armies. */
export function blankWar(): CampaignScenario {
  const sides = ["blue", "red"];
  return campaignScenarioSchema.parse({
    ...{ id: "new-war", system: "campaign", title: "A new war", sides, start: "1756-05-01", end: "1756-10-31" },
    places: STAND_INS.map((name, at) => ({
      ...SOMEWHERE,
      name,
      longitude: SOMEWHERE.longitude + 2 * at,
      owner: sides[at],
    })),
    roads: [{ from: STAND_INS[0], to: STAND_INS[1], miles: 100 }],
    landmarks: { capitals: { blue: STAND_INS[0], red: STAND_INS[1] } },
    banners: { blue: { name: "the Blues" }, red: { name: "the Reds" } },
    forces: ["Blue", "Red"].map((colour, at) => ({
      ...{ side: sides[at], name: `the ${colour} army`, place: STAND_INS[at], light: 4 },
      commanders: [{ name: `General ${colour}` }],
      units: [
        ...["1st", "2nd", "3rd", "4th", "5th"].map((number) => ({ name: `${number} ${colour} Foot` })),
        { name: `${colour} Dragoons`, arm: "horse" },
      ],
    })),
  });
}
