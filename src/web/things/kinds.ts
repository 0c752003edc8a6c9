/** The id of a thing of which there is only one, such as the club's house rules. */
export const ONLY = "only";

/** Every kind of thing, with its heading in the list of them. */
export const KINDS = {
  scenario: "Scenarios",
  army: "Armies",
  "army-list": "An army list being read",
  "house-rules": "House rules",
  trackers: "Trackers",
  study: "Studies",
  seat: "Seats",
} as const;
export type Kind = keyof typeof KINDS;
