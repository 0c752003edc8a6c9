import { lazy } from "react";
import type { ScreenEntry } from "../screen.ts";

export const screens: ScreenEntry[] = [
  {
    system: "campaign",
    ruleSets: ["campaign", "siege"],
    Screen: lazy(() => import("../../campaign/screen/CampaignScreen.tsx")),
    Editor: lazy(() => import("../../campaign/screen/editor/CampaignEditor.tsx")),
    blank: async () => (await import("../../campaign/screen/editor/blank.ts")).blankWar(),
    Picture: lazy(() => import("../../campaign/screen/CampaignPicture.tsx")),
  },
];
