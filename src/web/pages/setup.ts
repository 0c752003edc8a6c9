import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  {
    path: "/setup/:situation?",
    Page: lazy(() => import("../setup/SetupPage.tsx")),
    menu: {
      to: "/setup",
      title: "Table set-up",
      blurb: "Say who attacks at a fortress, and print the table with its measurements.",
      rank: 60,
    },
  },
];
