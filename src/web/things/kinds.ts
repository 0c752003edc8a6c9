/** The id of a thing of which there is only one, such as the club's house rules. */
export const ONLY = "only";

interface Listing {
  readonly heading: string;
  /** The address at which one is opened. */
  page(id: string): string;
}

/** Every kind of thing, as the list of them shows it. */
export const KINDS = {
  scenario: { heading: "Scenarios", page: (id) => `/editor/${id}` },
  army: { heading: "Armies", page: (id) => `/armies/${id}` },
  "army-list": { heading: "An army list being read", page: () => "/armies" },
  "army-draft": { heading: "Armies being changed", page: (id) => `/armies/${id}/edit` },
  "house-rules": { heading: "House rules", page: () => "/house/changes" },
  trackers: { heading: "Trackers", page: () => "/trackers" },
  report: { heading: "Reports that you have edited", page: (id) => `/report/${id}` },
  study: { heading: "Studies", page: (id) => `/study/${id}` },
  webhook: { heading: "Addresses for notices", page: (id) => `/links/${id.replace(/[.~].*/, "")}` },
  seat: { heading: "Seats", page: (id) => `/game/${id.replace(/~.*/, "").replace(".", "/")}` },
} satisfies Record<string, Listing>;
export type Kind = keyof typeof KINDS;
