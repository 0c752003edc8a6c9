import { type ComponentType, lazy } from "react";
import { BATTLE_IDS } from "../../battles/index.ts";
import type { ScreenEntry } from "../screen.ts";

const OWN = import.meta.glob<{ default: ComponentType }>("../../battles/*/screen/Screen.tsx");
const Editor = lazy(() => import("../editor/BattleEditor.tsx"));
const Picture = lazy(() => import("../editor/BattlePicture.tsx"));

export const screens: ScreenEntry[] = BATTLE_IDS.map((system) => ({
  system,
  ruleSets: [system],
  Screen: lazy<ComponentType>(
    OWN[`../../battles/${system}/screen/Screen.tsx`] ?? (() => import("../table/PlainScreen.tsx")),
  ),
  Editor,
  Picture,
}));
