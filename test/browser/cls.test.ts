import { expect, test } from "vitest";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();

async function select(page, ...names) {
  await click(page, /^Units$/);
  for (const name of names) await page.getByLabel(`Select ${name} with others`).check();
  await click(page, /^Units$/);
}

inBrowser("Column, Line and Square in the browser", (app) => {
  test("plays a turn of Culloden on two screens, with orders that stay secret", async () => {
    const game = await app.start({ scenario: "culloden", seed: 3 });
    const prince = await app.open(`${game}/jacobite`, DESKTOP);
    const duke = await app.open(`${game}/government`, PHONE);

    await select(prince, "Clanranald", "Keppoch");
    await click(prince, /^Combine$/);
    await see(duke, "Clanranald and Keppoch combine, 20 figures strong.");
    await click(prince, "Deselect");
    for (const page of [prince, duke]) await click(page, "Take the field");

    await see(prince, "Write your orders in secret");
    await click(prince, "All foot advance");
    await select(prince, "Fitzjames's Horse");
    await click(prince, "Dismount");
    await see(prince, "Dismount: Fitzjames's Horse");
    await screenshot(prince, "cls-orders");
    await expectUsable(prince);
    await click(prince, "Commit orders");
    await see(prince, "Waiting for the Government to");

    await select(duke, "Blakeney's");
    await click(duke, "Form square");
    await click(duke, "Deselect");
    await select(duke, "Third battery");
    expect(await duke.locator(".order-buttons").evaluate(({ scrollLeft }) => scrollLeft)).toBe(0);
    await click(duke, /Fire on .*kills/);
    await see(duke, ": Third battery");
    const sheet = await duke.getByRole("list", { name: "Written orders" }).textContent();
    expect(sheet).toContain("Form square: Blakeney's");
    expect(sheet).not.toMatch(/Advance|Dismount/);
    expect(await prince.locator("main").textContent()).not.toContain("Form square");
    await screenshot(duke, "cls-phone");
    await expectUsable(duke);

    await click(duke, "Commit orders");
    for (const page of [prince, duke]) {
      await see(page, "Turn 2 of 12");
      await see(page, "Blakeney's are now in square.");
      await see(page, "Fitzjames's Horse: dismount.");
    }
    await see(prince, "Advance:");
    await screenshot(prince, "cls-turn-2");
  });
});
