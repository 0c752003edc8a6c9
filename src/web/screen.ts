import type { ComponentType } from "react";
import type { Scenario } from "../engine/scenario.ts";

export interface EditorProps<S extends Scenario = Scenario> {
  readonly scenario: S;
  /** Successive changes of one `subject`, such as the letters of a name, are undone together. */
  onChange(scenario: S, subject?: string): void;
}

/** How a kind of game is shown. Each file in the screens folder lists some as `screens`. */
export interface ScreenEntry {
  readonly system: string;
  /** The game in play, usually `lazy(() => import(…))`. It calls `useGame` and renders a `Frame`. */
  readonly Screen: ComponentType;
  /** The scenario's forces and ground, on the set-up page. It takes `EditorProps` of its own scenario type. */
  readonly Editor?: ComponentType<never>;
  /** A small picture of a scenario for the first screen. It takes `{ scenario }`. */
  readonly Picture?: ComponentType<never>;
  /** The least scenario of this kind, to build one's own on. */
  blank?(): Promise<Scenario>;
  /** The rule sets whose switches the set-up page offers. */
  readonly ruleSets: readonly string[];
}

const SCREENS = Object.values(
  import.meta.glob<ScreenEntry[]>("./screens/*.ts", { import: "screens", eager: true }),
).flat();

export function screenFor(system: string): ScreenEntry | undefined {
  return SCREENS.find((screen) => screen.system === system);
}
