import { type ComponentType, lazy } from "react";
import type { ScreenEntry } from "../screen.ts";

const OWN = import.meta.glob<{ default: ComponentType }>("../../battles/*/screen/Screen.tsx");
// By their folders, since the list of systems would bring all their rules with it.
const BATTLE_IDS = Object.keys(import.meta.glob("../../battles/*/index.ts")).map(
  (path) => path.split("/").at(-2) ?? "",
);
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
