import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import { z } from "zod";
import { counted } from "../../base/words.ts";
import { freshSeed } from "../../library/seed.ts";
import { Loading, Problem, Sheet } from "../parts/Sheet.tsx";
import { stored } from "../parts/stored.ts";
import { useAttempt } from "../parts/useAttempt.ts";
import { call } from "../server.ts";

/** By each vote's token. A voter is a browser: nothing stops somebody who has two. */
const cast = stored("votes", z.record(z.string(), z.object({ voter: z.string(), option: z.int() })), {});

export default function VotePage(): ReactNode {
  const { id = "", token = "" } = useParams<{ id: string; token: string }>();
  const param = { id: encodeURIComponent(id), token: encodeURIComponent(token) };
  const { data, error, refetch } = useQuery({
    queryKey: ["vote", id, token],
    queryFn: () => call((api) => api.votes[":id"][":token"].$get({ param }), null),
  });
  const own = cast.use()[token];
  const { attempt, busy, problem } = useAttempt();
  const vote = async (option: number): Promise<unknown> => {
    const json = { voter: own?.voter ?? freshSeed(), option };
    await call((api) => api.votes[":id"][":token"].$post({ param, json }), null);
    cast.set({ ...cast.get(), [token]: json });
    return refetch();
  };
  if (!data) return error ? <Sheet title="No such vote" lead={error.message} /> : <Loading />;
  const standing = data.binding ? "The answer with most votes will be obeyed." : "The result is advice.";
  return (
    <Sheet title={data.question} lead={data.open ? standing : "This vote is closed."}>
      <div className="stack">
        {data.options.map(({ label, votes }, at) => (
          <button
            key={String(at)}
            type="button"
            disabled={busy || !data.open}
            aria-pressed={own?.option === at}
            onClick={() => attempt(() => vote(at))}
          >
            {label}
            {(own || !data.open) && `: ${counted(votes, "vote")}`}
          </button>
        ))}
        <Problem>{problem}</Problem>
      </div>
    </Sheet>
  );
}
