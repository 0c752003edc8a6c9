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

    const longest = page
      .getByRole("region", { name: "Great castles hold longer" })
      .getByRole("button", { name: "Replay greatest length" });
    const days = Number(await longest.textContent());
    await longest.click();
    await page.getByText("Victory to").waitFor();
    const game = await app.server.api.get(`games/${page.url().split("/").at(-1)}/seats/umpire`);
    expect(game.view.siege.day).toBe(days);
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
