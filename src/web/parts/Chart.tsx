import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactNode, useEffect, useRef } from "react";

/** A chart that fits its box. It is hidden from screen readers, so say the same thing in words beside it. Load it lazily. */
export function Chart({ height, options }: { height: number; options(width: number): PlotOptions }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current;
    if (!element) return;
    const style = { font: "inherit", fontSize: "14px", background: "none" };
    const observer = new ResizeObserver(() => {
      const width = element.clientWidth;
      element.replaceChildren(plot({ width, height, style, ...options(width) }));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [height, options]);
  return <div ref={holder} style={{ height }} aria-hidden="true" />;
}
