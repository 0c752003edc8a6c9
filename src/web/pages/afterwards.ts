import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  { path: "/afterwards/:id", Page: lazy(() => import("../../campaign/screen/club/AfterwardsPage.tsx")) },
];
