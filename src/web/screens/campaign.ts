import { lazy } from "react";
import type { ScreenEntry } from "../screen.ts";

export const screens: ScreenEntry[] = [
  {
    system: "campaign",
    ruleSets: ["campaign", "siege"],
    Screen: lazy(() => import("../campaign/CampaignScreen.tsx")),
    Editor: lazy(() => import("../club/CampaignEditor.tsx")),
    Picture: lazy(() => import("../campaign/CampaignPicture.tsx")),
  },
];
