import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { MENU } from "./page.ts";

export function Masthead(): ReactNode {
  const [location] = useLocation();
  const [open, setOpen] = useState(false);
  return (
    <header className="masthead">
      <Link to="/" className="wordmark">
        <img src="./icon.svg" alt="" /> Chamade
      </Link>
      <nav aria-label="Tools" className={open ? "open" : undefined}>
        {MENU.map(({ to, title }) => (
          <Link
            key={to}
            to={to}
            onClick={() => setOpen(false)}
            aria-current={location.startsWith(to) ? "page" : undefined}
          >
            {title}
          </Link>
        ))}
      </nav>
      <button type="button" className="more-tools" aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? "Close" : "Tools"}
      </button>
    </header>
  );
}
