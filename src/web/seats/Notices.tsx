import { type ReactNode, useState } from "react";
import { capitalised } from "../../base/words.ts";
import type { Sided } from "../../engine/banners.ts";
import { playingSeats, theSide } from "../../engine/scenario.ts";
import { SERVICES, type Webhook, webhookSchema } from "../../host/webhook.ts";
import { Pick, TextField } from "../parts/fields.tsx";
import { collection } from "../parts/kept.ts";
import { Problem } from "../parts/Sheet.tsx";

const EVERYBODY = "-";
const webhooks = collection("webhook", webhookSchema);

export function Notices({ id, war }: { id: string; war: Sided }): ReactNode {
  const own = webhooks.use().filter(({ value }) => value.game === id);
  const [seat, setSeat] = useState(EVERYBODY);
  const [service, setService] = useState<Webhook["service"]>("discord");
  const [url, setUrl] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const nameOf = (each: string | null): string =>
    each === null || each === EVERYBODY ? "Everybody: each new week" : capitalised(theSide(each, war));
  const add = (): void => {
    const { data } = webhookSchema.safeParse({
      game: id,
      seat: seat === EVERYBODY ? null : seat,
      service,
      url: url.trim(),
    });
    setProblem(data ? null : "Paste the whole address, from https:// on.");
    if (!data) return;
    webhooks.put(`${id}.${seat}`, data);
    setUrl("");
  };
  return (
    <details className="card">
      <summary>Notices in Discord, Slack or ntfy</summary>
      <div className="stack">
        <p className="aside">
          A notice says only that it is a seat's turn, with the game's name and date. Send a seat's to a private
          channel.
        </p>
        {own.map(({ id: hook, value }) => (
          <div key={hook} className="row">
            <span className="grow">
              {nameOf(value.seat)}, at {new URL(value.url).host}
            </span>
            <button
              type="button"
              aria-label={`Stop notices for ${nameOf(value.seat)}`}
              onClick={() => webhooks.remove(hook)}
            >
              Stop
            </button>
          </div>
        ))}
        <div className="row">
          <Pick
            label="Tell"
            value={seat}
            options={[EVERYBODY, ...playingSeats(war)]}
            nameOf={nameOf}
            onChange={setSeat}
          />
          <Pick label="Service" value={service} options={SERVICES} onChange={setService} />
          <TextField label="Address of the webhook or topic" value={url} onChange={setUrl} />
          <button type="button" onClick={add}>
            Send notices there
          </button>
        </div>
        <Problem>{problem}</Problem>
      </div>
    </details>
  );
}
