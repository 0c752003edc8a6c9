import { z } from "zod";
import FILE from "../../../data/guides.yaml?json";
import { playerSchema } from "../../engine/bot.ts";
import { stored } from "../parts/stored.ts";

const guideSchema = z.strictObject({
  offer: z.string(),
  scenario: z.string(),
  side: z.string(),
  against: playerSchema,
  steps: z.array(z.strictObject({ text: z.string(), until: z.string().optional() })),
});

export const GUIDES = z.record(z.string(), guideSchema).parse(JSON.parse(FILE));

/** The one game that is being guided in this browser, and the steps that the player has passed over. */
export const guided = stored(
  "guided",
  z.object({ game: z.string(), guide: z.string(), step: z.int() }).nullable(),
  null,
);
