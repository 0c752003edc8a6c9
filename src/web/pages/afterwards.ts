import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  { path: "/report/:id", Page: lazy(() => import("../report/ReportPage.tsx")) },
  { path: "/debrief/:id", Page: lazy(() => import("../coach/DebriefPage.tsx")) },
  { path: "/afterwards/:id", Page: lazy(() => import("../../campaign/screen/club/AfterwardsPage.tsx")) },
];
