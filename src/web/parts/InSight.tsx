import { type ReactNode, useEffect, useRef, useState } from "react";

/** A decorative box whose content is drawn only once it is near the screen. */
export function InSight({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (seen || !box.current) return;
    const observer = new IntersectionObserver((sightings) => setSeen(sightings.some((each) => each.isIntersecting)), {
      rootMargin: "200px",
    });
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [seen]);
  return (
    <div ref={box} className={className} aria-hidden="true" inert>
      {seen && children}
    </div>
  );
}
