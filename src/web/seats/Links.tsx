import { desk } from "../desk.ts";
import { Notices } from "./Notices.tsx";
import "./seats.css";
import { useQuery } from "@tanstack/react-query";
import { create } from "qrcode";
import { type ReactNode, useState } from "react";
import { capitalised } from "../../base/words.ts";
import { type Seat, SPECTATOR, theSide, UMPIRE } from "../../engine/scenario.ts";
import type { Address } from "../../server/addresses.ts";
import { callFor, keyFor, placeOf, renewInvitation } from "../keyring.ts";
import { Badge } from "../parts/Badge.tsx";
import { CopyButton } from "../parts/CopyButton.tsx";
import { Confirm } from "../parts/Dialog.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { call, hostKey } from "../server.ts";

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

const here = (): string => new URL(".", location.href).href;

/** An address that has brought this page from another machine is known to work, as behind a proxy. */
function withThisPage(offered: readonly Address[]): readonly Address[] {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return offered;
  // The address that the host gave with --public-url has no network, and stays first.
  const rank = ({ url, network }: Address): number => (url === here() ? 1 : network ? 2 : 0);
  const all = offered.some(({ url }) => url === here()) ? offered : [...offered, { url: here() }];
  return all.toSorted((a, b) => rank(a) - rank(b));
}

/** A secret link for each seat. They are shown one at a time, so that a team cannot photograph its enemy's. */
export function Links({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["links", id],
    queryFn: async () => ({
      addresses: withThisPage((await call((api) => api.whoami.$get(), keyFor(id))).addresses),
      war: await desk.look(id, SPECTATOR),
      keys: await callFor(id, UMPIRE, ({ links }, param) => links.$get({ param })),
    }),
  });
  const { addresses, war, keys = {} } = data ?? {};
  const [chosen, setChosen] = useState("");
  const [doomed, setDoomed] = useState<Seat | null>(null);
  const { attempt, problem } = useAttempt();
  const revoke = (seat: Seat): Promise<boolean> =>
    attempt(async () => {
      const { key } = await callFor(id, UMPIRE, ({ links }) => links[":seat"].$delete({ param: placeOf(id, seat) }));
      renewInvitation(id, seat, key);
      await refetch();
    });
  const base = (addresses?.find(({ url }) => url === chosen) ?? addresses?.[0])?.url ?? here();
  const nameOf = (seat: Seat): string => (seat === SPECTATOR ? "spectators" : theSide(seat, war));

  return (
    <div className="stack">
      <Problem>{problem ?? error?.message}</Problem>
      {addresses?.length === 0 && (
        <p className="problem">
          These links work only on this computer. To let phones in, start Chamade with <code>--host 0.0.0.0</code>, or
          with <code>--public-url</code> behind a reverse proxy.
        </p>
      )}
      {addresses && addresses.length > 1 && (
        <label className="stack">
          Address in the links. If a phone cannot open one, try another.
          <select value={base} onChange={({ target }) => setChosen(target.value)}>
            {addresses.map(({ url, network }) => (
              <option key={url} value={url}>
                {url} {network && `(${network})`}
              </option>
            ))}
          </select>
        </label>
      )}
      {Object.entries(keys).map(([seat, key]) => {
        const link = `${base}#/seat/${key}`;
        return (
          <details key={seat} name="seat" className="card seat">
            <summary>
              <Badge side={seat} war={war} /> {capitalised(nameOf(seat))}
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
      {war && hostKey.get() && <Notices id={id} war={war} />}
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
