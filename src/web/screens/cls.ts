import { lazy } from "react";
import { battleSetUp } from "../editor/set-up.ts";
import type { ScreenEntry } from "../screen.ts";

export const screens: ScreenEntry[] = [
  {
    system: "cls",
    ruleSets: ["cls"],
    Screen: lazy(() => import("../../battles/cls/screen/ClsScreen.tsx")),
    ...battleSetUp,
  },
];
