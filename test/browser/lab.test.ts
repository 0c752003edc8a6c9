import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).click();

inBrowser("the odds lab", (app) => {
  test("compares two variants on the same seeds, exports them, and replays an outlier", async () => {
    const page = await app.open("/lab/edinburgh");
    await click(page, "What if a rule changed?");
    await page.getByLabel("Change a rule").selectOption("siege.stoutCastles");
    await page.getByRole("combobox", { name: "Great castles hold longer" }).selectOption("on");
    await click(page, "Run the study");
    await page.getByText("Played 500 of 500 seeds").waitFor();
    await page.getByText("Fallen by each day").waitFor();
    await screenshot(page, "lab-versus");
    await expectUsable(page);

    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save as CSV")]);
    const [head, ...rows] = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    const [usual, stout] = rows.map((row) => Number(row[head.indexOf("length (days) mean")]));
    expect(stout - usual).toBeGreaterThan(4);

    const address = page.url();
    await page.goBack();
    await page.getByLabel("Scenario", { exact: true }).selectOption("falkirk");
    expect(await page.getByText("Fallen by each day").count()).toBe(0);
    await page.reload();
    await page.getByRole("link", { name: /Edinburgh Castle: What if/ }).click();
    await page.getByText("against light pieces: on, not off").waitFor();
    expect(page.url()).toBe(address);

    const longest = page
      .getByRole("region", { name: "Great castles hold longer" })
      .getByRole("button", { name: "Replay greatest length" });
    const days = Number(await longest.textContent());
    await longest.click();
    await page.getByText("Victory to").waitFor();
    const game = await app.server.api.get(`games/${page.url().split("/").at(-1)}/seats/umpire`);
    expect(game.view.siege.day).toBe(days);
  });

  test("compares a library siege's table, and the club's rules with the printed ones", { tags: ["slow"] }, async () => {
    const page = await app.open("/lab/newcastle");
    await page.getByRole("spinbutton", { name: "Games" }).fill("40");
    await click(page, "My house rules against the printed ones");
    await click(page, "Run the study");
    await page.getByText("are the same rules").waitFor();
    await click(page, "What if a rule changed?");
    await page.getByLabel("Change a rule").selectOption("works.nerve.table");
    await page.getByLabel("Row 2: outcome").selectOption("fights-on");
    await click(page, "Use this table");
    await screenshot(page, "lab-form");
    await click(page, "Run the study");
    await page.getByText("Played 40 of 40 seeds").waitFor();
    await page.getByText("The governor's nerve, on a d10: a table of its own").waitFor();

    await page.goto(`${app.server.url}#/house/works`);
    const weeks = page.getByRole("spinbutton", { name: "Weeks of supplies in a city" });
    await weeks.fill("5");
    await click(page, "1 change from the standard rules");
    await page.reload();
    for (const through of ["6", "1"]) await weeks.fill(through, { timeout: 10_000 });
    await page.goto(`${app.server.url}#/lab/newcastle`);
    await click(page, "My house rules against the printed ones");
    await click(page, "Run the study");
    await page.getByText("Weeks of supplies in a city: 1, not 6").waitFor();
    await click(page, "Delete");
    await click(page, "Delete for good");
    await page
      .getByRole("link", { name: /What if/ })
      .first()
      .waitFor();
    expect(await page.getByRole("link", { name: /My house rules/ }).count()).toBe(0);
  });

  test("plays a scenario from the shelf, by the readings chosen for it", { tags: ["slow"] }, async () => {
    const page = await app.open("/");
    await page.locator("input[type=file]").setInputFiles("data/scenarios/edinburgh.yaml");
    await page.getByRole("combobox", { name: "Great castles hold longer" }).selectOption("on");
    await page.getByRole("link", { name: "Is it fair?" }).click();
    await page.getByRole("spinbutton", { name: "Games" }).fill("10");
    await click(page, "Sweep one number");
    await screenshot(page, "lab-shelf");
    await click(page, "Run the study");
    await page.getByRole("heading", { name: /Edinburgh Castle: Sweep of “.+”/ }).waitFor();
    await page.getByText(/changes? from the standard rules/).click();
    await page.getByText("against light pieces: on, not off").waitFor();
  });

  test("puts every siege system on one chart, and can be stopped part-way", async () => {
    const page = await app.open("/lab/carlisle", PHONE);
    await click(page, "Every siege system");
    await page.getByRole("spinbutton", { name: "Games" }).fill("1000000");
    await click(page, "Run the study");
    await page.getByText(/Playing \d{3}/).waitFor();
    await click(page, "Stop");
    await page.getByText(/^Played [\d,]+ of/).waitFor();
    await page.getByText("Fallen by each day").waitFor();
    expect(await page.getByRole("button", { name: "Replay least length" }).count()).toBe(5);
    await screenshot(page, "lab-systems-phone", { fullPage: true });
    await expectUsable(page);
  });
});
