import { z } from "zod";
import type { HouseRules } from "../../engine/house-rules.ts";
import { kept } from "../parts/kept.ts";

const schema = z.object({ rulings: z.record(z.string(), z.string()), house: z.record(z.string(), z.unknown()) });

/** The club's house rules, which new games and the companion follow. */
export const houseRules = kept<Required<HouseRules>>("house-rules", schema, { rulings: {}, house: {} });

export const useHouseRules = houseRules.use;
