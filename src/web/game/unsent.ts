import { createContext, useContext, useEffect } from "react";

export const ReportUnsent = createContext<(warning: string | null) => void>(() => {});

/** For a board that holds something begun and not sent. Any choice then gives this warning, and asks. */
export function useUnsent(warning: string | null): void {
  const report = useContext(ReportUnsent);
  useEffect(() => {
    report(warning);
    return () => report(null);
  }, [report, warning]);
}
