import { WORKS_SIEGES } from "../../rules/works/sieges.ts";
import type { ScreenEntry } from "../screen.ts";
import { siegeScreen } from "./siege.ts";

export const screens: ScreenEntry[] = WORKS_SIEGES.map(({ id }) => ({ system: id, ruleSets: [], ...siegeScreen }));
