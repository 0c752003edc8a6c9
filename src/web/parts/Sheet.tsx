import { type ReactNode, useEffect } from "react";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === "Chamade" ? title : `${title} · Chamade`;
  }, [title]);
}

/** An ordinary page: a heading, an optional line under it, and the content. */
export function Sheet({
  title,
  lead,
  wide,
  children,
}: {
  title: string;
  lead?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}): ReactNode {
  useTitle(title);
  useEffect(() => void window.scrollTo(0, 0), []);
  return (
    <main className={wide ? "sheet wide" : "sheet"}>
      <h1>{title}</h1>
      {lead && <p className="lead">{lead}</p>}
      {children}
    </main>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      One moment…
    </p>
  );
}

/** What went wrong, in the words of whatever refused. Nothing is drawn when nothing has. */
export function Problem({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p className="problem" role="alert">
      {children}
    </p>
  );
}
