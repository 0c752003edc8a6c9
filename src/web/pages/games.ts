import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  { path: "/", Page: lazy(() => import("../home/Home.tsx")) },
  { path: "/new/:scenario", Page: lazy(() => import("../home/NewGame.tsx")) },
  { path: "/game/:id/:seat?", Page: lazy(() => import("../game/GamePage.tsx")) },
];
