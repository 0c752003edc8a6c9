import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { playBots, problemIn, think } from "../src/catalogue/bot-turns.ts";
import { gameOf, startSave, writeSave } from "../src/catalogue/saves.ts";
import { SCENARIO_IDS, scenarioFrom } from "../src/catalogue/scenarios.ts";
import { logFor } from "../src/engine/log.ts";
import { act, dueIn, followPlan, resultOf } from "../src/engine/play.ts";
import { snapshotOf } from "../src/engine/snapshot.ts";
import { blocksOf, partsOf, UNEDITED } from "../src/report/blocks.ts";
import { gazetteOf } from "../src/report/campaign/gazette.ts";
import { copyAt, debrief } from "../src/report/debrief.ts";
import { hintFor } from "../src/report/hint.ts";
import { past } from "../src/report/prose.ts";
import { htmlOf, markdownOf } from "../src/report/publish.ts";
import { reportOf } from "../src/report/tell.ts";

function begun(scenario, more = {}) {
  const players = Object.fromEntries(scenarioFrom(scenario).sides.map((side) => [side, "drilled"]));
  return startSave({ scenario, players, ...more }, "2");
}
const played = (scenario, more) => playBots(begun(scenario, more));
const pageOf = async (report, edits) => htmlOf(report.title, blocksOf(await partsOf(report, edits)));

/** What a form of words claims, and what one of the lines behind it must then say. */
const CLAIMS = [
  [
    / (broke|gave way|finished|went down|drove|silenced|overran|quit the field|and ran)\b/,
    ({ weight }) => weight === "major",
  ],
  [
    / (fell upon|closed with|went in against|rode at|spurred into) /,
    ({ text }) => /charge|break through|rush/.test(text),
  ],
  [/ in (flank|the rear)/, ({ text }) => /flank|rear/.test(text)],
  [/ (fire of|played on|found the range|galled) /, ({ text }) => / (fires?|lobs?) /.test(text)],
  [/panic/i, ({ rule, weight }) => rule === "onehour.panic" || weight === "major"],
  [/steadied/, ({ text }) => /rallies .* fewer/.test(text)],
  [/ladders/, ({ text }) => /ladder/.test(text)],
];

test.for(SCENARIO_IDS)("the report of %s says only what its journal does", { tags: ["slow"] }, async (id) => {
  const save = played(id);
  const report = reportOf({ save });
  const log = logFor(save.journal, "umpire");
  const everything = JSON.stringify([
    save.scenario,
    log,
    save.position.state,
    resultOf(gameOf(save), save),
  ]).toLowerCase();
  const names = new Map([...(save.position.state.units ?? [])].map(({ id, name }) => [id, name]));
  const sentences = report.passages.flatMap(({ sentences, brief }) => [...sentences, ...brief]);
  expect(sentences.length).toBeGreaterThan(3);
  for (const { text, from } of sentences) {
    expect(text).toMatch(/^[^a-z].*[.!?”]$/);
    expect(text).not.toMatch(
      /undefined|NaN|making \d+ of|\d hits?\b| (is|are|has|goes|takes) |\bthe the\b|, and,| {2}/i,
    );
    const lines = from.map((number) => log[number - 1]);
    const source = lines
      .map(({ text, when, about = [] }) => `${text} ${when} ${about.map((each) => names.get(each))}`)
      .join(" ")
      .toLowerCase();
    // Every name and figure, but for a sentence's first word and the date that it is filed under.
    const facts =
      text.replace(/^(In turn \d+|On \d+ \w+|That same day) /, "").match(/(?<![.:] |^)\b[A-Z][\w']+|\b\d+\b/g) ?? [];
    if (lines.length === 0)
      for (const fact of facts.filter((word) => /\D/.test(word)))
        expect(everything, text).toContain(fact.toLowerCase().replace(/s$/, ""));
    else {
      for (const fact of facts) expect(source, text).toContain(fact.toLowerCase());
      for (const [claim, bearsOut] of CLAIMS)
        if (claim.test(text) && !lines.some((line) => past(line.text).includes(claim.exec(text)[0])))
          expect(lines.some(bearsOut), text).toBe(true);
    }
  }
  const page = await pageOf(report);
  expect(page.match(/<figure>/g).length).toBeGreaterThanOrEqual(3);
  expect(page.match(/<figcaption>[^<]/g).length).toBe(page.match(/<figure>/g).length);
  expect(page.replace(/base64,[\w+/=]+/g, "")).not.toMatch(/NaN|undefined|Infinity|(?<!xmlns=")https?:/);
});

test("a battle's armies, bill and swing agree with its last position", () => {
  const save = played("falkirk");
  const { passages, bill, swing, broken, reckoning } = reportOf({ save });
  const lost = save.scenario.sides.map((side) =>
    save.position.state.units.filter((unit) => unit.side === side && unit.status !== "standing"),
  );
  expect(passages[0].sentences[1].text).toBe(
    "The Jacobites, under Prince Charles, had 6 units of foot and 2 of horse.",
  );
  expect(bill.map(({ rows }) => rows.filter(([, , fate]) => /^Lost in/.test(fate)).map(([name]) => name))).toEqual(
    lost.map((units) => units.map(({ name }) => name)),
  );
  expect(Object.values(broken)).toEqual(lost.map(({ length }) => Math.round((100 * length) / 8)));
  expect(swing.lines.map(({ values }) => [values[0], values.length])).toEqual(
    Array(2).fill([100, save.position.state.turn + 1]),
  );
  expect(reckoning[0]).toMatch(
    /^The real battle went to the Jacobites, .* Here, counting units and not men, it was \d+% of the Jacobites/,
  );
});

test("an author's words, moments and photographs go into the file, and stay text", async () => {
  const report = reportOf({ save: played("falkirk", { title: "<b>[Club](x)" }) });
  const picture = "data:image/png;base64,AAAA";
  const edits = {
    words: { opening: "<script>1</script> *rain*" },
    moments: { opening: false, "turn-1": true },
    photos: [{ passage: "turn-1", picture, caption: '"><i>' }],
  };
  const page = await pageOf(report, edits);
  expect(page).not.toMatch(/<script|<b>|<i>|as they were drawn up/);
  expect(page).toMatch(/&lt;script>1.*end of turn 1\..*src="data:image\/png;base64,AAAA"/s);
  const files = await markdownOf(blocksOf(await partsOf(report, edits)), async () => Uint8Array.of(1));
  expect(new TextDecoder().decode(files["report.md"])).toMatch(/^# \\<b\\>\\\[Club\\\]\(x\)\n.*\\\*rain\\\*/s);
  expect(files["figure-2.png"]).toEqual(Uint8Array.of(0, 0, 0));
});

test("a game on a real table has the story and the bill, and no map", async () => {
  const report = reportOf({ save: played("falkirk", { table: "real" }) });
  expect((await pageOf(report, UNEDITED)).match(/<figure>/g)).toHaveLength(1);
  expect(report.bill[0].rows.length).toBeGreaterThan(8);
});

test.for(["forty-five", "forty-five-generals"])("no secret of %s reaches its gazette", async (id) => {
  const gazette = (save) => {
    const { view } = snapshotOf(gameOf(save), save, "spectator");
    return pageOf(gazetteOf(save.title, view, logFor(save.journal, "spectator")));
  };
  let save = begun(id);
  const opening = save.position.state.date;
  while (save.position.state.date < opening + 7 || save.position.state.phase !== "morning")
    save = followPlan(gameOf(save), save, problemIn(save).side, think(problemIn(save)));
  const page = await gazette(save);
  const secrets = logFor(save.journal, "umpire").filter(({ to }) => to);
  expect(secrets.length).toBeGreaterThan(3);
  for (const { text } of secrets) expect(page).not.toContain(past(text).slice(4, -1));
  const moved = structuredClone(save);
  for (const force of moved.position.state.forces.filter(({ inside }) => !inside))
    Object.assign(force, { spot: { at: "York", toward: null, miles: 0 }, name: "Elsewhere" });
  expect(await gazette(moved)).toBe(page);
});

test.for(SCENARIO_IDS.filter((id) => /^(clifton|blair|carlisle|falkirk-cls|flanders)$/.test(id)))(
  "a hint in %s is a move and its reason",
  (id) => {
    let save = begun(id);
    for (let step = 0; step < 12 && problemIn(save); step++) {
      const { side } = problemIn(save);
      if (step % 4 === 3) {
        const { label, note } = hintFor(snapshotOf(gameOf(save), save, side));
        expect(`${label}. ${note}`).toMatch(/^[A-Z].{3,}\. \S.{8,}/);
        expect(`${label} ${note}`).not.toMatch(/undefined|NaN|\bu\d/);
      }
      save = followPlan(gameOf(save), save, side, think(problemIn(save)));
    }
    expect.hasAssertions();
  },
);

test("a hint in a campaign gives the veteran's order before it lets the days run", () => {
  const save = startSave({ scenario: "forty-five", players: { government: "drilled" } }, "1");
  expect(hintFor(snapshotOf(gameOf(save), save, "jacobite")).label).toMatch(/^.+: (march to|besiege) [A-Z]/);
});

test("a real table's report says who broke whom, though questions came between", () => {
  const text = reportOf({ save: played("falkirk", { table: "real" }) }).passages.flatMap(({ sentences }) => sentences);
  expect(text.filter((sentence) => /broke and ran/.test(sentence.text))).toEqual([]);
  expect(text.some((sentence) => / (went down before|drove|broke) [A-Zt]/.test(sentence.text))).toBe(true);
});

test("a debrief finds the decision that threw a siege away, and a copy plays on from before it", () => {
  let save = playBots(startSave({ scenario: "carlisle", players: { government: "drilled" } }, "1"));
  const game = gameOf(save);
  for (let asked = 0; !resultOf(game, save); asked++) {
    const { choices } = snapshotOf(game, save, "jacobite");
    const withdraw = asked > 0 && choices.find(({ label }) => /withdraw/i.test(label));
    save = playBots(act(game, save, "jacobite", (withdraw || choices[0]).action));
  }
  const { decisions, games } = [...debrief(save, "jacobite")].at(-1);
  const blunder = decisions.at(-1);
  expect([games, blunder.did.label, blunder.after.value]).toEqual([100, expect.stringMatching(/withdraw/i), 0]);
  expect(Math.min(blunder.before.value, blunder.instead.value)).toBeGreaterThan(0.8);
  expect(blunder.after.margin).toBeGreaterThan(0);
  expect(dueIn(game, copyAt(save, blunder.entries, "other"))).toEqual(["jacobite"]);
});

test.for(["culloden", "forty-five"])("every plate of %s can be made a PNG", { tags: ["slow"] }, (id) => {
  const folder = mkdtempSync(join(tmpdir(), "chamade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.json"), writeSave(played(id)));
  execFileSync(process.execPath, ["dist/cli.js", "report", join(folder, "game.json"), "--markdown", folder]);
  expect(readdirSync(folder).filter((name) => name.endsWith(".png")).length).toBeGreaterThan(5);
});

test("chamade report prints HTML, and writes Markdown with PNG pictures", () => {
  const folder = mkdtempSync(join(tmpdir(), "chamade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.json"), writeSave(played("carlisle")));
  const run = (...flags) =>
    execFileSync(process.execPath, ["dist/cli.js", "report", join(folder, "game.json"), ...flags], {
      encoding: "utf8",
    });
  expect(run()).toMatch(/^<!doctype html>.*<figure><svg/s);
  run("--markdown", join(folder, "post"));
  expect(readFileSync(join(folder, "post/report.md"), "utf8")).toContain("](figure-1.png)");
  expect(readFileSync(join(folder, "post/figure-1.png")).subarray(1, 4).toString()).toBe("PNG");
  expect(readdirSync(join(folder, "post")).length).toBeGreaterThan(3);
});
