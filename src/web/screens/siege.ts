import { lazy } from "react";
import type { ScreenEntry } from "../screen.ts";

export const siegeScreen = {
  Screen: lazy(() => import("../siege/SiegeScreen.tsx")),
  Editor: lazy(() => import("../siege/SiegeEditor.tsx")),
  Picture: lazy(() => import("../siege/SiegePicture.tsx")),
};

export const screens: ScreenEntry[] = [{ system: "siege", ruleSets: ["siege"], ...siegeScreen }];
