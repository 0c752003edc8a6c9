import type { ReactNode } from "react";
import { pieces } from "../../fight/troops.ts";
import type { SiegeScenario } from "../alone.ts";
import { Plan } from "./Plan.tsx";

export default function SiegePicture({
  scenario: { place, kind, besieger, garrison },
}: {
  scenario: SiegeScenario;
}): ReactNode {
  return (
    <Plan
      thumbnail
      place={place}
      kind={kind}
      dug={1}
      firing={false}
      breached={false}
      pieces={pieces(besieger)}
      besieger={besieger.side}
      holder={garrison.side}
    />
  );
}
