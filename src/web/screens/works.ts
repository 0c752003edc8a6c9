import { WORKS_SIEGES } from "../../sieges/index.ts";
import type { ScreenEntry } from "../screen.ts";
import { siegeScreen } from "./siege.ts";

export const screens: ScreenEntry[] = WORKS_SIEGES.map(({ id }) => ({ system: id, ruleSets: [], ...siegeScreen }));
