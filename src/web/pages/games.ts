import { lazy } from "react";
import type { PageEntry } from "../page.ts";

export const pages: PageEntry[] = [
  { path: "/", Page: lazy(() => import("../home/Home.tsx")) },
  { path: "/new/:scenario/:table?", Page: lazy(() => import("../home/NewGame.tsx")) },
  { path: "/seat/:key", Page: lazy(() => import("../seats/TakeSeat.tsx")) },
  { path: "/vote/:id/:token", Page: lazy(() => import("../seats/VotePage.tsx")) },
  { path: "/things", Page: lazy(() => import("../things/ThingsPage.tsx")) },
  { path: "/links/:id", Page: lazy(() => import("../seats/LinksPage.tsx")) },
  { path: "/game/:id", Page: lazy(() => import("../seats/FindSeat.tsx")) },
  { path: "/game/:id/:seat", Page: lazy(() => import("../game/GamePage.tsx")) },
];
