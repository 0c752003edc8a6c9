import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  {
    path: "/armies",
    Page: lazy(() => import("../armies/ArmiesPage.tsx")),
    menu: {
      to: "/armies",
      title: "Armies",
      blurb: "Both orders of battle, or your own list: rosters, basing and what to paint.",
      rank: 50,
    },
  },
  { path: "/armies/:id/edit", Page: lazy(() => import("../armies/EditPage.tsx")) },
  { path: "/armies/:id/:tab?", Page: lazy(() => import("../armies/ArmyPage.tsx")) },
];
