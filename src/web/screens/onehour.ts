import { lazy } from "react";
import { battleSetUp } from "../editor/set-up.ts";
import type { ScreenEntry } from "../screen.ts";

export const screens: ScreenEntry[] = [
  {
    system: "onehour",
    ruleSets: ["onehour"],
    Screen: lazy(() => import("../../battles/onehour/screen/OnehourScreen.tsx")),
    ...battleSetUp,
  },
];
