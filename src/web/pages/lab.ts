import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  {
    path: "/lab/:scenario?",
    Page: lazy(() => import("../lab/LabPage.tsx")),
    menu: {
      to: "/lab",
      title: "Lab",
      blurb: "Is it fair? What if a number changed? Play thousands of games and see.",
      rank: 70,
    },
  },
  { path: "/study/:id", Page: lazy(() => import("../lab/StudyPage.tsx")) },
];
