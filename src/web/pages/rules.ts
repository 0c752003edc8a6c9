import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  {
    path: "/rules/:id?",
    Page: lazy(() => import("../rules/RulesPage.tsx")),
    menu: {
      to: "/rules",
      title: "Rules",
      blurb: "Every rule in plain words, marked as printed, a ruling or our own.",
      rank: 90,
    },
  },
];
