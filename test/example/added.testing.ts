import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { atBothWidths, expectUsable, inBrowser, screenshot } from "../browser/harness.testing.ts";
import { army, fightIn, G, J, order, untilFight, war } from "../fights.testing.ts";

// example.test.ts runs these in a copy of the project to which the example has been added.

test("a skirmish settles a campaign's fight, by the battles switch", () => {
  const game = war([army(J, "Derby", 8), army(G, "Derby", 8)], {}, { rulings: { battles: "skirmish" } });
  order(game, J, "stance", { stance: "attack" });
  const { id } = fightIn(untilFight(game, "attack", "stand"));
  for (const side of [J, G]) game.act(side, { type: "defer", fight: id });
  expect(fightIn(game)).toBeUndefined();
  expect(game.save()).toContain("Fought under Skirmish.");
});

test("the command line simulates a skirmish", () => {
  const printed = execFileSync(process.execPath, ["dist/cli.js", "simulate", "skirmish-on-the-moor", "--games", "5"]);
  expect(String(printed)).toContain("A skirmish on the moor");
});

const click = (page, name) => page.getByRole("button", { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();

inBrowser("a skirmish in the browser", (app) => {
  atBothWidths("desktop", "is deployed and played on the plain screen, on a %s", async (name, device) => {
    const game = await app.start({ scenario: "skirmish-on-the-moor", seed: 1, players: { [G]: "drilled" } });
    const page = await app.open(`${game}/${J}`, device);
    await click(page, "Finish deploying");
    for (const turn of [2, 3]) {
      await click(page, "Advance");
      await see(page, `Turn ${turn}`);
    }
    await see(page, /Barrell's fire at/);
    await screenshot(page, `skirmish-${name}`);
    await expectUsable(page);
  });

  test("opens in the editor", async () => {
    const page = await app.open("/scenarios");
    await page.getByLabel("Start afresh from").selectOption("skirmish-on-the-moor");
    await click(page, "Add Company");
    await expect.poll(() => page.locator("[data-unit]").count(), { timeout: 20_000 }).toBe(5);
    await screenshot(page, "skirmish-editor");
  });

  test("prints a pack for a fight", async () => {
    const game = await app.start({ scenario: "carlisle", seed: 1 });
    await click(await app.open(`${game}/${G}`), /^Fight/);
    const page = await app.open(`${game}/umpire`);
    await page.getByLabel("Rules for the table").selectOption("skirmish");
    await page.getByRole("link", { name: /^Print/ }).click();
    await see(page, "March 6″, fire 12″, hit on 4.");
    await screenshot(page, "skirmish-pack");
  });
});
