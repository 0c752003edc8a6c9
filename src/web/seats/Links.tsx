import "./seats.css";
import { create } from "qrcode";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { capitalised } from "../../base/words.ts";
import { type Seat, SPECTATOR, theSide, UMPIRE } from "../../engine/scenario.ts";
import { callFor, keyFor, renewInvitation } from "../keyring.ts";
import { Badge } from "../parts/Badge.tsx";
import { CopyButton } from "../parts/CopyButton.tsx";
import { Confirm } from "../parts/Dialog.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { call } from "../server.ts";

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = create(text).modules;
  const squares = Array.from(data, (dark, at) => (dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : "")).join(
    "",
  );
  return (
    <svg className="qr" viewBox={`-4 -4 ${size + 8} ${size + 8}`} role="img" aria-label={label}>
      <path d={squares} />
    </svg>
  );
}

/** A secret link for each seat. They are shown one at a time, so that a team cannot photograph its enemy's. */
export function Links({ id }: { id: string }): ReactNode {
  const [keys, setKeys] = useState<Readonly<Record<Seat, string>>>({});
  const [publicUrl, setPublicUrl] = useState<string | null | undefined>();
  const [doomed, setDoomed] = useState<Seat | null>(null);
  const { attempt, problem } = useAttempt();
  const load = useCallback(async () => {
    setPublicUrl((await call<{ publicUrl: string | null }>("whoami", { key: keyFor(id) })).publicUrl);
    setKeys(await callFor(id, UMPIRE, "/links"));
  }, [id]);
  useEffect(() => void attempt(load), [attempt, load]);
  const revoke = (seat: Seat): Promise<boolean> =>
    attempt(async () => {
      const { key } = await callFor<{ key: string }>(id, UMPIRE, `/links/${seat}`, { method: "DELETE" });
      renewInvitation(id, seat, key);
      await load();
    });
  const nameOf = (seat: Seat): string => (seat === SPECTATOR ? "spectators" : theSide(seat));

  return (
    <div className="stack">
      <Problem>{problem}</Problem>
      {publicUrl === null && (
        <p className="problem">
          These links work only on this computer. To let phones in, start Chamade with <code>--host 0.0.0.0</code>, or
          with <code>--public-url</code> behind a reverse proxy.
        </p>
      )}
      {Object.entries(keys).map(([seat, key]) => {
        const link = `${publicUrl ?? location.href.split("#")[0]}#/seat/${key}`;
        return (
          <details key={seat} name="seat" className="card seat">
            <summary>
              <Badge side={seat} /> {capitalised(nameOf(seat))}
            </summary>
            <div className="row">
              <QrCode text={link} label={`QR code for ${nameOf(seat)}`} />
              <div className="stack grow">
                <input
                  readOnly
                  aria-label={`Link for ${nameOf(seat)}`}
                  value={link}
                  onFocus={({ target }) => target.select()}
                />
                <CopyButton text={link}>Copy the link</CopyButton>
                <a className="button" href={`#/game/${id}/${seat}`}>
                  Sit here myself
                </a>
                <button type="button" onClick={() => setDoomed(seat)}>
                  Revoke it
                </button>
              </div>
            </div>
          </details>
        );
      })}
      {doomed && (
        <Confirm
          title={`Revoke the link for ${nameOf(doomed)}?`}
          yes="Revoke and make a new one"
          onYes={() => revoke(doomed)}
          onClose={() => setDoomed(null)}
        >
          Everybody who has it is shut out at once.
        </Confirm>
      )}
    </div>
  );
}
