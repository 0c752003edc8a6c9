import { lazy } from "react";
import type { ScreenEntry } from "../screen.ts";

export const siegeScreen = {
  Screen: lazy(() => import("../../siege/screen/SiegeScreen.tsx")),
  Editor: lazy(() => import("../../siege/screen/SiegeEditor.tsx")),
  Picture: lazy(() => import("../../siege/screen/SiegePicture.tsx")),
};

export const screens: ScreenEntry[] = [{ system: "siege", ruleSets: ["siege"], ...siegeScreen }];
