import { z } from "zod";
import type { Scenario } from "../../engine/scenario.ts";
import { stored } from "../parts/stored.ts";

/** The set-up page at `/new/draft` works on the scenario kept here, so that edits survive a reload. */
export const DRAFT = "draft";

const unfinished = z.looseObject({ system: z.string(), title: z.string(), sides: z.tuple([z.string(), z.string()]) });

/** It may be half edited, so it is checked only when it is played. */
export const draftScenario = stored<Scenario | null>(
  "draft-scenario",
  unfinished.nullable() as unknown as z.ZodType<Scenario | null>,
  null,
);
