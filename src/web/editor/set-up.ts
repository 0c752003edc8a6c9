import { lazy } from "react";

/** For a battle system's entry in the screens folder. */
export const battleSetUp = {
  Editor: lazy(() => import("./BattleEditor.tsx")),
  Picture: lazy(() => import("./BattlePicture.tsx")),
};
