import type { ReactNode } from "react";
import { Link } from "wouter";
import { Sheet } from "../parts/Sheet.tsx";

export function NoSuchArmy(): ReactNode {
  return (
    <Sheet title="No such army">
      <p>
        An army is kept in the browser that accepted it. To move one, export it there and{" "}
        <Link to="/armies">open the file here</Link>.
      </p>
    </Sheet>
  );
}
