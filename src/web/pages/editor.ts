import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  {
    path: "/editor",
    Page: lazy(() => import("../editor/EditorPage.tsx")),
    menu: {
      to: "/editor",
      title: "Editor",
      blurb: "Draw your own battlefield, deploy two armies on it, then play it or save it as a file.",
      rank: 40,
    },
  },
];
