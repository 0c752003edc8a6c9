import { clsStaging } from "../rules/cls/staging.ts";
import type { Staging } from "../rules/fight/staging.ts";
import { onehourStaging } from "../rules/onehour/staging.ts";
import { stormStaging } from "../rules/storm/staging.ts";

/** The battle systems that can fight for a siege or a campaign. */
export const STAGINGS: readonly Staging[] = [onehourStaging, clsStaging, stormStaging];
