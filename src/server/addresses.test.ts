import { expect, test } from "vitest";
import { addressesOf } from "./addresses.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const networks = {
  lo: [v4("127.0.0.1", true)],
  utun3: [v4("10.8.0.2")],
  "Wi-Fi": [
    { address: "fe80::1", family: "IPv6", scopeid: 4 },
    { address: "fd00::7", family: "IPv6", scopeid: 0 },
    v4("10.0.0.7"),
  ],
};

test("phones are offered every address, with a VPN's last", () => {
  expect(addressesOf("0.0.0.0", 1745, networks)).toEqual([
    { url: "http://10.0.0.7:1745/", network: "Wi-Fi" },
    { url: "http://10.8.0.2:1745/", network: "utun3" },
  ]);
  expect(addressesOf("::", 1745, networks)[1].url).toBe("http://[fd00::7]:1745/");
});

test("a server on one address offers that one, and on loopback none", () => {
  expect(addressesOf("10.8.0.2", 80, networks)).toEqual([{ url: "http://10.8.0.2:80/" }]);
  expect(addressesOf("127.0.0.1", 80, networks)).toEqual([]);
});
