import { clsStaging } from "../battles/cls/staging.ts";
import { onehourStaging } from "../battles/onehour/staging.ts";
import { stormStaging } from "../battles/storm/staging.ts";
import type { Staging } from "../fight/staging.ts";

/** The battle systems that can fight for a siege or a campaign. */
export const STAGINGS: readonly Staging[] = [onehourStaging, clsStaging, stormStaging];
