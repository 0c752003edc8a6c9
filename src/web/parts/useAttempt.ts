import { useCallback, useState } from "react";

export interface Attempt {
  /** Runs the work, and resolves to whether it succeeded. */
  attempt(work: () => unknown): Promise<boolean>;
  readonly busy: boolean;
  /** Why the last attempt failed, for a `Problem`. */
  readonly problem: string | null;
  /** Drops a problem that has passed. */
  forget(): void;
}

export function useAttempt(): Attempt {
  const [running, setRunning] = useState(0);
  const [problem, setProblem] = useState<string | null>(null);
  const attempt = useCallback(async (work: () => unknown) => {
    setRunning((count) => count + 1);
    setProblem(null);
    try {
      await work();
      return true;
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }, []);
  const forget = useCallback(() => setProblem(null), []);
  return { attempt, busy: running > 0, problem, forget };
}
