import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  { path: "/scenarios", Page: lazy(() => import("../editor/ShelfPage.tsx")) },
  {
    path: "/editor/:id?",
    Page: lazy(() => import("../editor/EditorPage.tsx")),
    menu: {
      to: "/editor",
      title: "Editor",
      blurb: "Draw your own battlefield, or change any battle, siege or campaign. Each is kept on your shelf.",
      rank: 40,
    },
  },
];
