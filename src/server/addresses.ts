import type { NetworkInterfaceInfo } from "node:os";

/** Where other people may reach the server. */
export interface Address {
  readonly url: string;
  /** The machine's name for the network, such as "Wi-Fi", where there is a choice of them. */
  readonly network?: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const TUNNEL_OR_VIRTUAL =
  /^(u?tun|tap|wg|ppp|zt|br-|veth|virbr|bridge)|vpn|tailscale|wireguard|docker|vmnet|virtual|vbox/i;

export function urlOf(hostname: string, port: number): string {
  return `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}/`;
}

export function isEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** Every address at which a server on `host` answers other machines. The likeliest to be the hall's comes first. */
export function addressesOf(host: string, port: number, networks: NodeJS.Dict<NetworkInterfaceInfo[]>): Address[] {
  if (!isEverywhere(host)) return LOOPBACK.test(host) ? [] : [{ url: urlOf(host, port) }];
  const doubt = ({ network, address, family }: NetworkInterfaceInfo & { network: string }): number =>
    4 * Number(TUNNEL_OR_VIRTUAL.test(network) || address.startsWith("169.254.")) +
    2 * Number(family === "IPv6") +
    Number(!address.startsWith("192.168."));
  return (
    Object.entries(networks)
      .flatMap(([network, infos = []]) => infos.map((info) => ({ ...info, network })))
      // A browser cannot open an IPv6 address that needs a scope.
      .filter((info) => !info.internal && (info.family === "IPv4" || (host === "::" && !info.scopeid)))
      .sort((a, b) => doubt(a) - doubt(b))
      .map(({ address, network }) => ({ url: urlOf(address, port), network }))
  );
}
