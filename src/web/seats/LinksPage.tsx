import type { ReactNode } from "react";
import { useParams } from "wouter";
import { Sheet } from "../parts/Sheet.tsx";
import { Links } from "./Links.tsx";

export default function LinksPage(): ReactNode {
  const { id = "" } = useParams<{ id: string }>();
  return (
    <Sheet
      title="Hand out the seats"
      lead="Each seat has a secret link. Whoever holds it sees what that seat sees, and needs no account."
    >
      <Links id={id} />
    </Sheet>
  );
}
