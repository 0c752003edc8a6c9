import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  {
    path: "/companion/:id?",
    Page: lazy(() => import("../companion/CompanionPage.tsx")),
    menu: {
      to: "/companion",
      title: "Companion",
      blurb: "Pick a rule, tap the situation, see the odds and roll.",
      rank: 10,
    },
  },
  {
    path: "/trackers",
    Page: lazy(() => import("../trackers/TrackersPage.tsx")),
    menu: {
      to: "/trackers",
      title: "Trackers",
      blurb: "Keep a siege's damage, supplies and secrets beside a real table.",
      rank: 11,
    },
  },
  {
    path: "/house/:set?",
    Page: lazy(() => import("../house/HousePage.tsx")),
    menu: {
      to: "/house",
      title: "House rules",
      blurb: "Put your club's own numbers and tables in the book.",
      rank: 80,
    },
  },
];
