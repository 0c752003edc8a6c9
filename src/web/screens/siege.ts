import { lazy } from "react";
import { siegeSet } from "../../sieges/formal/set.ts";
import { SIEGE_SYSTEMS } from "../../sieges/index.ts";
import type { ScreenEntry } from "../screen.ts";

const siegeScreen = {
  Screen: lazy(() => import("../../siege/screen/SiegeScreen.tsx")),
  Editor: lazy(() => import("../../siege/screen/SiegeEditor.tsx")),
  Picture: lazy(() => import("../../siege/screen/SiegePicture.tsx")),
};

export const screens: ScreenEntry[] = SIEGE_SYSTEMS.map(({ id }) => ({
  system: id,
  ruleSets: id === siegeSet.id ? [id] : [],
  ...siegeScreen,
}));
