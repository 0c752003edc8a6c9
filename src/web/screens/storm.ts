import { lazy } from "react";
import { battleSetUp } from "../editor/set-up.ts";
import type { ScreenEntry } from "../screen.ts";

export const screens: ScreenEntry[] = [
  {
    system: "storm",
    ruleSets: ["storm"],
    Screen: lazy(() => import("../../battles/storm/screen/StormScreen.tsx")),
    ...battleSetUp,
  },
];
