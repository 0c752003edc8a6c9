import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { expectUsable, inBrowser, PHONE, scratchFolder, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();
const openFile = (page, text) =>
  page.getByLabel("Open a file").setInputFiles({ name: "mine.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });

/** The pixel at a place on the table, given in inches. */
async function pixelAt(page, [x, y]) {
  await page.getByRole("application").scrollIntoViewIfNeeded();
  const { a, d, e, f } = await page.locator(".surface-marks > g").evaluate((marks) => {
    const { a, d, e, f } = marks.getScreenCTM();
    return { a, d, e, f };
  });
  return [e + a * x * 100, f + d * y * 100];
}

async function drag(page, from, ...through) {
  await page.mouse.move(...(await pixelAt(page, from)));
  await page.mouse.down();
  for (const spot of through) await page.mouse.move(...(await pixelAt(page, spot)), { steps: 2 });
  await page.mouse.up();
}

const standsAt = (page, id) =>
  expect.poll(() => page.locator(`[data-unit="${id}"]`).evaluate(({ style }) => style.translate), { timeout: 20_000 });

inBrowser("the battle editor", (app) => {
  test("builds a battle, keeps it over a reload, saves it for the command line, and plays it", async () => {
    const page = await app.open("/editor");
    await see(page, /at least one jacobite unit/i);
    await click(page, "Add Highlanders");
    await page.getByLabel("Name", { exact: true }).fill("<b>Camerons</b>");
    await drag(page, [24, 25], [20, 30]);
    await click(page, "Government (0)");
    await click(page, "Add Infantry");
    await click(page, "Terrain");
    await click(page, "Lake");
    await drag(page, [18, 8], [30, 8], [30, 14], [18, 14]);
    await see(page, "Infantry cannot stand on the lake");
    expect(await page.getByRole("button", { name: "Play it" }).isDisabled()).toBe(true);
    await drag(page, [20, 10], [20, 20]);
    await click(page, "Woods");
    await drag(page, [2, 2], [12, 10]);
    await click(page, "Undo");
    await click(page, "Battle");
    await page.getByLabel("Title").fill("Lochiel's loch");
    await page.getByLabel("Weather").selectOption("rain");
    await screenshot(page, "editor-desktop");
    await expectUsable(page);

    await page.reload();
    const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "Save as a file")]);
    const folder = scratchFolder();
    const path = join(folder, saved.suggestedFilename());
    await saved.saveAs(path);
    const text = readFileSync(path, "utf8");
    const simulated = execFileSync(process.execPath, [
      "dist/cli.js",
      "simulate",
      path,
      "--games",
      "1",
      "--threads",
      "1",
    ]);
    rmSync(folder, { recursive: true });
    expect(String(simulated)).toContain("Lochiel's loch");
    expect(parse(text)).toMatchObject({
      id: "lochiels-loch",
      weather: "rain",
      terrain: [
        {
          kind: "lake",
          points: [
            [18, 18],
            [30, 18],
            [30, 24],
            [18, 24],
          ],
        },
      ],
      units: [
        { name: "<b>Camerons</b>", at: [20, 30], facing: 0 },
        { side: "government", at: [24, 11], facing: 180 },
      ],
    });

    await page.getByLabel("Start afresh from").selectOption("blank storm");
    await openFile(page, text.replace("kind: lake", "kind: loch"));
    await see(page, /mine.yaml, line \d+: terrain\[0\].kind must be woods/);
    await openFile(page, text);
    await click(page, "Play it");
    await click(page, "Play on screen");
    await see(page, "Drag a lit unit");
    await drag(page, [20, 30], [20, 23]);
    await see(page, /the lake/);
    await click(page, /^Go as far as it can Move \d/);
    await standsAt(page, "u1").toMatch(/^2000px 2(49\d|500)px$/);
    await see(page, "<b>Camerons</b>");
  });

  test("keeps each scenario on the shelf at its own address, and overwrites none", { tags: ["slow"] }, async () => {
    const page = await app.open("/new/falkirk");
    await page.getByLabel("Title").press("End");
    await page.getByLabel("Title").pressSequentially(" in fog");
    await expect.poll(() => page.url()).not.toContain("falkirk");
    const id = page.url().split("/").at(-1);
    await page.getByLabel("On the table").selectOption({ label: "Cobham's Dragoons" });
    await page.getByLabel("Type", { exact: true }).selectOption("infantry");
    expect(await page.getByRole("button", { name: "Play on screen" }).isDisabled()).toBe(false);
    await screenshot(page, "shelf-set-up", { fullPage: true });

    await page.goto(`${app.server.url}#/editor/${id}`);
    await page.getByLabel("On the table").selectOption({ label: "Cobham's Dragoons" });
    expect(await page.getByLabel("Type", { exact: true }).inputValue()).toBe("infantry");
    await page.getByLabel("Start afresh from").selectOption("carlisle");
    await page.getByLabel("Name of unit 1").first().fill("");
    await see(page, /unit 1 has no name/);
    await screenshot(page, "shelf-siege", { fullPage: true });
    await expectUsable(page);
    const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "Save as a file")]);
    await page.getByLabel("Start afresh from").selectOption("blank cls");
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    await openFile(page, readFileSync(await saved.path(), "utf8"));
    await see(page, /unit 1 has no name/);

    const titles = async () => (await app.server.api.get("things")).map(({ value }) => value.title);
    await expect.poll(titles).toEqual(expect.arrayContaining(["Falkirk in fog", "Carlisle", "Carlisle 2"]));
    const phone = await app.open("/scenarios", PHONE);
    await click(phone, "Delete Carlisle 2");
    await click(phone, "Delete for good");
    await expect.poll(titles).not.toContain("Carlisle 2");
    await screenshot(phone, "shelf-phone");
    await expectUsable(phone);
    await phone.getByRole("link", { name: "Play Falkirk in fog" }).click();
    await click(phone, "Play on screen");
    await phone.waitForURL(/game/);
  });

  test("brings both drafts of the first release onto the shelf", { tags: ["slow"] }, async () => {
    const page = await app.open("/scenarios");
    const drafts = {
      "draft-battle": { ...scenarioFrom("clifton"), title: "Old battle", units: [] },
      "draft-scenario": { ...scenarioFrom("stirling"), title: "Old siege", traits: undefined },
    };
    await see(page, "Your scenarios");
    await page.evaluate((drafts) => {
      for (const [name, value] of Object.entries(drafts))
        localStorage.setItem(`chamade.${name}`, JSON.stringify({ format: 1, value }));
    }, drafts);
    await page.reload();
    await page.getByRole("link", { name: "Old battle", exact: true }).click();
    await see(page, "Add at least one Jacobite unit.");
    await page.goto(`${app.server.url}#/new/draft`);
    await page.getByRole("heading", { name: "Old siege" }).waitFor();
  });

  test("lists and lights every fault, and takes keys wherever the focus is", { tags: ["slow"] }, async () => {
    const page = await app.open("/editor");
    const faults = page.getByRole("list", { name: "To mend before playing" }).getByRole("listitem");
    await click(page, "Government (0)");
    await click(page, "Terrain");
    await click(page, "Bog");
    await drag(page, [2, 2], [14, 2], [14, 12], [2, 12]);
    await click(page, "Units");
    await click(page, "Add Cavalry");
    await page.keyboard.press("ArrowRight");
    await standsAt(page, "u1").toBe("2500px 1100px");
    await page.keyboard.press("Control+z");
    await standsAt(page, "u1").toBe("2400px 1100px");
    await drag(page, [24, 11], [8, 4]);
    await click(page, "Add Commander");
    await drag(page, [24, 11.5], [8, 9]);
    await expect
      .poll(() => faults.allInnerTexts())
      .toEqual([
        "Add at least one Jacobite unit.",
        "Cavalry cannot stand on the bog. Show",
        "Commander cannot stand on the bog. Show",
      ]);
    expect(await page.locator(".at-fault").count()).toBe(2);
    await screenshot(page, "editor-faults", { fullPage: true });
    await expectUsable(page);
    await click(page, "Find it room");
    await click(page, "Show");
    await click(page, "Find it room");
    await click(page, "Battle");
    await page.getByRole("spinbutton", { name: "Table width" }).fill("");
    await page.getByRole("spinbutton", { name: "Table width" }).pressSequentially("18");
    await expect.poll(() => faults.allInnerTexts()).toEqual(["Add at least one Jacobite unit."]);
    await screenshot(page, "editor-battle", { fullPage: true });
  });

  test("rings a town at sea and a late arrival on the campaign's map", { tags: ["slow"] }, async () => {
    const page = await app.open("/editor/forty-five");
    await click(page, "Places and roads");
    await click(page, "Add a place");
    const map = page.getByRole("application");
    await map.click({ position: { x: (await map.boundingBox()).width - 90, y: 330 } });
    await see(page, "New place lies in the sea.");
    await click(page, "Arrivals");
    await click(page, "Add a Jacobite arrival");
    await page.getByLabel(/^Due/).fill("1750-01-01");
    await see(page, "New force is due after the last day");
    expect(await page.locator(".place-at-fault").count()).toBe(2);
    await screenshot(page, "editor-campaign", { fullPage: true });
    await expectUsable(page);
  });

  test("deploys by touch and by keyboard on a phone", { tags: ["slow"] }, async () => {
    const page = await app.open("/editor", PHONE);
    await click(page, "Add Cavalry");
    await click(page, "Government (0)");
    await click(page, "Add Infantry");
    await click(page, "Battle");
    await click(page, "Add a Jacobite deployment zone");
    await screenshot(page, "editor-phone");
    await expectUsable(page);
    await click(page, "Play it");
    await click(page, "Play on screen");

    await see(page, "Drag a lit unit");
    await page.touchscreen.tap(...(await pixelAt(page, [24, 25])));
    await page.touchscreen.tap(...(await pixelAt(page, [12, 16])));
    await see(page, "Cavalry must stand wholly inside the deployment zone.");
    await expectUsable(page);
    for (const key of ["Escape", "ArrowDown", "ArrowDown", "ArrowLeft", "e", "Enter"]) await page.keyboard.press(key);
    await standsAt(page, "u1").toBe("2300px 2700px");
    await click(page, "Units");
    await screenshot(page, "unit-list-phone");
    await expectUsable(page);
  });
});
