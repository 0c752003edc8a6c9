import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  { path: "/pack/:id/:seat/:fight/:system", Page: lazy(() => import("../fight/pack/PackPage.tsx")) },
];
