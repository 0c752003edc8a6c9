import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { MENU } from "./page.ts";

export function Masthead(): ReactNode {
  const [location] = useLocation();
  return (
    <header className="masthead">
      <Link to="/" className="wordmark">
        <img src="./icon.svg" alt="" /> Chamade
      </Link>
      <nav aria-label="Tools">
        {MENU.map(({ to, title }) => (
          <Link key={to} to={to} aria-current={location.startsWith(to) ? "page" : undefined}>
            {title}
          </Link>
        ))}
      </nav>
    </header>
  );
}
