import { z } from "zod";

export const SERVICES = ["discord", "slack", "ntfy"] as const;

/** Where a game's notices go. It is a thing, so only the holder of the host's key can set or read it. */
export const webhookSchema = z.object({
  game: z.string(),
  /** Null for the whole game, whose channel anybody may be reading. */
  seat: z.string().nullable(),
  service: z.enum(SERVICES),
  url: z.url({ protocol: /^https?$/, error: "expected an address that begins with https://" }).max(2000),
});
export type Webhook = z.infer<typeof webhookSchema>;
