import type { Staging } from "../rules/fight/staging.ts";

/** The battle systems that can fight for a siege or a campaign. */
export const STAGINGS: readonly Staging[] = [];
