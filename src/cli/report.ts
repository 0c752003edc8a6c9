import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { refuse } from "../base/rule-error.ts";
import type { CampaignView } from "../campaign/news/view.ts";
import { gameOf, readBundle } from "../catalogue/saves.ts";
import { logFor } from "../engine/log.ts";
import { SPECTATOR } from "../engine/scenario.ts";
import { snapshotOf } from "../engine/snapshot.ts";
import { blocksOf, partsOf } from "../report/blocks.ts";
import { gazetteOf } from "../report/campaign/gazette.ts";
import { bytesOf, htmlOf, markdownOf, TYPEFACES } from "../report/publish.ts";
import { reportOf } from "../report/tell.ts";
import { causeOf, readText, writeWhole } from "./files.ts";
import { print } from "./print.ts";

export interface ReportOptions {
  readonly out?: string;
  readonly markdown?: string;
}

let engraver: Promise<void> | undefined;

async function pngOf(svg: string): Promise<Uint8Array> {
  engraver ??= initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  await engraver;
  const font = { fontBuffers: Object.values(TYPEFACES).map(bytesOf), defaultFontFamily: "EB Garamond" };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: 1.5 } }).render().asPng();
}

export async function writeReport(file: string, { out, markdown }: ReportOptions): Promise<void> {
  const bundle = readBundle(readText(file), file);
  const { save } = bundle;
  const { secret, system, view } = snapshotOf(gameOf(save), save, SPECTATOR);
  if (secret && system !== "campaign") refuse(`${save.title} is not over, and its report would give its secrets away.`);
  const report = secret
    ? gazetteOf(save.title, view as CampaignView, logFor(save.journal, SPECTATOR))
    : reportOf(bundle);
  const blocks = blocksOf(await partsOf(report));
  if (out !== undefined) writeWhole(out, htmlOf(report.title, blocks));
  else if (markdown === undefined) print(htmlOf(report.title, blocks));
  if (markdown === undefined) return;
  try {
    mkdirSync(markdown, { recursive: true });
  } catch (error) {
    refuse(`Cannot make the folder ${markdown}: ${causeOf(error)}.`);
  }
  for (const [name, bytes] of Object.entries(await markdownOf(blocks, pngOf))) writeWhole(join(markdown, name), bytes);
}
