import "./things.css";
import { type ReactNode, useSyncExternalStore } from "react";
import { inHand, subscribe } from "./in-hand.ts";

/** Says so, on any page, while the host's store is out of step with what is on the screen. */
export function Unsaved(): ReactNode {
  const trouble = useSyncExternalStore(subscribe, () => inHand().trouble);
  if (!trouble) return null;
  return (
    <p className="problem unsaved no-print" role="alert">
      {trouble} Changes to armies, scenarios and rules wait in this browser until they can be stored.
    </p>
  );
}
