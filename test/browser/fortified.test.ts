import { expect, test } from "vitest";
import { fortifiedBattle, fortifiedStorm } from "../conformance/fortified.testing.ts";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).last().click();
const see = (page, text) => page.getByText(text).first().waitFor();

async function pick(page, unit) {
  await page.getByRole("button", { name: "Units", exact: true }).click();
  await page.getByRole("region", { name: "Units on the table" }).getByRole("button", { name: unit }).first().click();
}

inBrowser("options and field works in the browser", (app) => {
  test("a storm offers its options with their odds", async () => {
    const scenario = fortifiedStorm("fort-augustus", "calibre");
    const units = scenario.units.map((unit) =>
      unit.name === "Irish picquets" ? { ...unit, at: [26, 34], fixed: true } : unit,
    );
    const page = await app.open(await app.start({ scenario: { ...scenario, units }, seed: 1 }));
    await click(page, "Finish deploying");
    await see(page, "The Jacobites: arrange");
    await click(page, "Finish deploying");
    await see(page, "Options in force: ladder contests, battering, escalade and calibre points.");
    await click(page, "On to orders");
    await see(page, "Orders: ");
    await pick(page, "Irish picquets");
    await see(page, /then breaks it \d+%/);
    await screenshot(page, "options-storm");
    await click(page, "Put down the");
    await see(page, /Irish picquets put down the/);
  });

  test("field works are laid in the editor, and drawn in play", { tags: ["slow"] }, async () => {
    const page = await app.open("/editor");
    await click(page, /^Works$/);
    for (const work of ["Add Camp", "Add Trenches"]) await click(page, work);
    expect(await page.locator(".field-works > g").count()).toBe(2);
    await page.getByRole("button", { name: "Battle", exact: true }).click();
    await page.getByLabel("units that halt make hasty").selectOption("on");
    await page.getByLabel("What a hasty position gives").selectOption("first-hit");
    await screenshot(page, "options-editor");

    const path = await app.start({ scenario: fortifiedBattle(), seed: 1 });
    await page.goto(`${app.server.url}#${path}`);
    await click(page, "End movement");
    await page.locator(".field-works .bank").first().waitFor();
    await screenshot(page, "options-battle");
    const phone = await app.open(path, PHONE);
    await phone.locator(".field-works .camp").first().waitFor();
    await screenshot(phone, "options-battle-phone");
    await expectUsable(phone);
  });
});
