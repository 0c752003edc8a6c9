import { expect, test } from "vitest";
import { atBothWidths, expectUsable, inBrowser, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).last().click();
const see = (page, text) => page.getByText(text).first().waitFor();

async function pick(page, unit) {
  await page.getByRole("button", { name: "Units", exact: true }).click();
  await page.getByRole("region", { name: "Units on the table" }).getByRole("button", { name: unit }).first().click();
}

async function roll(page, what, ...faces) {
  await page.getByRole("region", { name: "Decision" }).getByText(what).first().waitFor();
  for (const face of faces) await click(page, `Rolled ${face}`);
  if (faces.length > 1) await click(page, "Enter the dice");
}

async function pass(page, ...choices) {
  for (const choice of choices) await click(page, choice);
}

inBrowser("a storm in the browser", (app) => {
  atBothWidths(
    "desktop",
    "blows the gate of Fort Augustus and takes its flag on a %s, with real dice",
    async (name, device) => {
      const typed = { jacobite: "all", government: "all" };
      const page = await app.open(await app.start({ scenario: "fort-augustus", seed: 1, typed }), device);
      await click(page, "Finish deploying");
      await see(page, "The Jacobites: arrange");
      await click(page, "Finish deploying");

      await see(page, "Orders: 9 units");
      await pick(page, "Irish picquets");
      await see(page, "3 moves: 28%; then blows it 67%");
      await screenshot(page, `storm-orders-${name}`);
      await expectUsable(page);
      await click(page, "Petard at the gate");
      await roll(page, "The order", 1, 2);
      await roll(page, "The petard", 5);
      await roll(page, "Shooting, 3+ to hit", 1, 2);
      await see(page, "Irish picquets charge Guise's grenadiers.");
      await screenshot(page, `storm-melee-${name}`);
      await pass(page, "No more orders", "Cease fire");
      await roll(page, "needs 3+", 3, 3, 4, 5);
      await roll(page, "Saves", 1, 2, 3, 3);
      await roll(page, "Blows", 1, 1, 2, 2);
      await roll(page, "Break test", 1, 3);
      await see(page, "Guise's grenadiers are broken.");
      // They stay on the table while the melee that broke them is told.
      await page.locator(".stand.doomed").waitFor();
      await pass(page, "On to orders", "No more orders", "Cease fire");

      await see(page, "Turn 2 of 12");
      await pick(page, "Irish picquets");
      await click(page, "Make for the flag");
      await pass(page, "No more orders", "Cease fire");
      await see(page, "The garrison has one turn to save it.");
      await page.locator(".stand.doomed").waitFor({ state: "detached" });
      await page.reload();
      await see(page, "At the flag: Irish picquets");
      await screenshot(page, `storm-flag-${name}`);
      await pass(page, "On to orders", "No more orders", "Cease fire");
      await see(page, "Victory to the Jacobites");
      expect(await page.getByRole("region", { name: "Decision" }).textContent()).toMatch(
        /through a gate blown by petard/,
      );
      await expectUsable(page);
    },
  );

  test("leaves no pivot handle behind when the rules place the ghost", { tags: ["slow"] }, async () => {
    const page = await app.open(
      await app.start({ scenario: "carlisle-breach", seed: 4, players: { jacobite: "drilled" } }),
    );
    await see(page, "The Government: arrange");
    await click(page, "Finish deploying");
    await see(page, "Orders: 7 units");
    const [blighs, manchester] = ["u10", "u1"].map((id) => page.locator(`[data-unit="${id}"] .base`));
    await blighs.click({ force: true });
    await page.locator(".handle").waitFor();
    await page.mouse.down();
    await manchester.hover({ force: true });
    await page.locator(".ruling").getByText("Ladders against Manchester Regiment").waitFor();
    expect(await page.locator(".handle").count()).toBe(0);
  });
});
