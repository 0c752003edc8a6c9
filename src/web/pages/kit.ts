import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  { path: "/kit/:scenario", Page: lazy(() => import("../kit/KitPage.tsx")) },
  { path: "/kit/:id/:seat/:fight?/:system?", Page: lazy(() => import("../kit/GameKitPage.tsx")) },
];
