import "../../report/report.css";
import "./report-page.css";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { zipSync } from "fflate";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "wouter";
import { longDate } from "../../base/calendar.ts";
import { refuse } from "../../base/rule-error.ts";
import type { CampaignView } from "../../campaign/news/view.ts";
import { pngOf } from "../../campaign/screen/club/picture.ts";
import { readBundle } from "../../catalogue/saves.ts";
import { SPECTATOR } from "../../engine/scenario.ts";
import { type Block, blocksOf, editsSchema, partsOf, UNEDITED } from "../../report/blocks.ts";
import { gazetteOf } from "../../report/campaign/gazette.ts";
import { htmlOf, markdownOf, markupOf, TYPE_STYLE } from "../../report/publish.ts";
import type { Report } from "../../report/report.ts";
import { reportOf } from "../../report/tell.ts";
import { desk } from "../desk.ts";
import { Pick } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { collection } from "../parts/kept.ts";
import { Loading, Problem, Sheet, useTitle } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { fileOf } from "./file.ts";
import { PassageForm } from "./PassageForm.tsx";

const drafts = collection("report", editsSchema);

/** Without a line: the report of a game that is over, or this week's gazette. */
async function fetched(
  id: string,
  line: number | null,
): Promise<{ report: Report; weeks: Map<string, number>; isWar: boolean }> {
  const { secret, system, title, view } = await desk.look(id, SPECTATOR);
  const isWar = system === "campaign";
  if (secret && !isWar) refuse("The report would give secrets away, so it is written when the game is over.");
  const log = isWar ? await desk.log(id, SPECTATOR) : [];
  const { date } = view as CampaignView;
  // An earlier gazette goes to press with the last public news of its week.
  const ends = log.filter(({ when }, at) => when !== log[at + 1]?.when && when !== longDate(date));
  const weeks = new Map(ends.filter(({ when }) => when.startsWith("Sunday")).map(({ when, number }) => [when, number]));
  if (line === null && !secret) return { report: reportOf(readBundle(await fileOf(id))), weeks, isWar };
  const seen = (line === null ? view : await desk.replay(id, SPECTATOR, line)) as CampaignView;
  return { report: gazetteOf(title, seen, log.slice(0, line ?? undefined)), weeks, isWar };
}

async function engraved(svg: string): Promise<Uint8Array> {
  const png = await pngOf(new Blob([svg.replace(">", `><style>${TYPE_STYLE}</style>`)], { type: "image/svg+xml" }));
  return new Uint8Array(
    await (png ?? refuse("This browser will not make a PNG. Save the report as HTML.")).arrayBuffer(),
  );
}

function Blocks({ blocks }: { blocks: readonly Block[] }): ReactNode {
  // It is the markup of the saved file, in which every word of a user's is escaped.
  return <div dangerouslySetInnerHTML={{ __html: blocks.map(markupOf).join("") }} />;
}

const LATEST = "The latest";

export default function ReportPage(): ReactNode {
  const { id = "" } = useParams<{ id: string }>();
  const [week, setWeek] = useState<{ name: string; line: number | null }>({ name: LATEST, line: null });
  const [editing, setEditing] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const kept = drafts.use().find((draft) => draft.id === id);
  const edits = kept?.value ?? UNEDITED;
  const { data, error, dataUpdatedAt } = useQuery({
    queryKey: ["report", id, week.line],
    queryFn: () => fetched(id, week.line),
    structuralSharing: false,
  });
  const { data: parts, error: undrawn } = useQuery({
    queryKey: ["report parts", id, dataUpdatedAt, edits],
    queryFn: data ? () => partsOf(data.report, edits) : () => [],
    placeholderData: keepPreviousData,
  });
  useTitle(data?.report.title ?? "The report");
  if (error ?? undrawn)
    return (
      <Sheet title="The report">
        <Problem>{(error ?? undrawn)?.message}</Problem>
        <Link to={`/game/${id}`}>Back to the game</Link>
      </Sheet>
    );
  if (!data || !parts?.length) return <Loading />;
  const { title, bill } = data.report;
  const blocks = blocksOf(parts);
  const amend = (change: (all: typeof edits) => Partial<typeof edits>): void => {
    const all = drafts.get(id) ?? UNEDITED;
    drafts.put(id, { ...all, ...change(all) });
  };
  const saveMarkdown = async (): Promise<void> =>
    download(`${title}.zip`, zipSync(await markdownOf(blocks, engraved), { level: 0 }) as BlobPart, "application/zip");
  return (
    <main className="report">
      <div className="row report-tools no-print">
        <Link to={`/game/${id}`}>Back to the game</Link>
        {data.weeks.size > 0 && (
          <Pick
            label="Edition"
            hideLabel
            value={week.name}
            options={[LATEST, ...data.weeks.keys()]}
            nameOf={(name) => (name === LATEST ? name : `Gazette of ${name}`)}
            onChange={(name) => setWeek({ name, line: data.weeks.get(name) ?? null })}
          />
        )}
        <button type="button" aria-pressed={editing} onClick={() => setEditing(!editing)}>
          Edit
        </button>
        <button type="button" onClick={() => download(`${title}.html`, htmlOf(title, blocks), "text/html")}>
          Save as HTML
        </button>
        <button type="button" disabled={busy} onClick={() => attempt(saveMarkdown)}>
          Markdown and pictures
        </button>
        <button type="button" onClick={() => print()}>
          Print
        </button>
        {data.isWar && bill.length > 0 && <Link to={`/afterwards/${id}`}>Truth and belief, day by day</Link>}
      </div>
      <Problem>{problem}</Problem>
      {editing ? (
        [...parts.entries()].map(([at, { passage, blocks: own }]) => (
          <div key={passage?.id ?? at}>
            {passage && <PassageForm passage={passage} edits={edits} amend={amend} />}
            <Blocks blocks={own} />
          </div>
        ))
      ) : (
        <Blocks blocks={blocks} />
      )}
    </main>
  );
}
