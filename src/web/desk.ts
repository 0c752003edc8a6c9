import type { Desk } from "../host/desk.ts";
import { remoteDesk } from "./remote-desk.ts";

/** Chamade's server marks the page that it serves. From any other web host, the app keeps its games in the browser. */
export const SERVED = document.querySelector('meta[name="chamade-server"]') !== null;

/** The host that holds this browser's games. */
export const desk: Desk = SERVED ? remoteDesk : (await import("./offline/local-host.ts")).localHost;
