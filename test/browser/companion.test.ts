import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const see = (scope, text) => scope.getByText(text).first().waitFor();

inBrowser("the table companion", (app) => {
  test("goes from the first screen to a resolved petard in three taps, and then takes real dice", async () => {
    const page = await app.open("/", PHONE);
    await page.getByRole("navigation").getByRole("link", { name: "Companion" }).tap();
    await page.getByRole("heading", { name: "Favourites" }).waitFor();
    await screenshot(page, "companion-phone");
    await page.getByRole("link", { name: /petard/i }).tap();
    await page.getByRole("button", { name: "Roll", exact: true }).tap();
    await page.locator(".verdict").waitFor();
    await see(page.getByRole("region", { name: "Odds" }), "1/6");
    await screenshot(page, "petard-phone");
    await expectUsable(page);

    await page.getByRole("link", { name: "All rules" }).tap();
    await page.getByRole("searchbox").fill("canister");
    await page.locator(".rule-list a").first().tap();
    expect(page.url()).toContain("cls.artillery");
    await see(page, "exact");
    await screenshot(page, "canister-phone");
    await page.getByRole("link", { name: "All rules" }).tap();
    await page.getByRole("searchbox").fill("petard");
    await page.keyboard.press("Enter");
    await page.waitForURL(/storm\.petard/);

    await page.goto(`${app.server.url}#/companion/works.ladder-contest`);
    await see(page, "5/12");
    for (const name of ["Real dice", "Rolled 4", "Rolled 4"]) await press(page, name);
    await see(page.getByRole("region", { name: "Result" }), "The ladder is thrown down.");
  });

  test("keeps trackers, their undo and the umpire's secrets across a reload", async () => {
    const page = await app.open("/trackers", PHONE);
    await page.getByLabel("Name").fill("<b>Stockade");
    for (const kind of ["palisade", "plan"]) {
      await page.getByLabel("Keep track of").selectOption(kind);
      await press(page, "Add");
    }
    const unlock = async (word) => {
      await press(page, "Umpire only: show and place secrets");
      await page.getByLabel("The umpire's word").fill(word);
      await press(page, "Show the secrets");
    };
    await unlock("Fontenoy");
    for (const name of ["C3", "Fire at it…", "Real dice", "Rolled 8", "Close"]) await press(page, name);
    await page.reload();
    await see(page.getByRole("article", { name: "<b>Stockade" }), "2 to go");
    await page.getByRole("button", { name: /^Undo/ }).click();
    await see(page, "3 to go");
    await unlock("Dettingen");
    await see(page, "That is not the word.");
    await press(page, "Close");
    expect(await page.getByRole("button", { name: "C3, magazine" }).count()).toBe(0);
    for (const name of ["C3", "Real dice"]) await press(page, name);
    for (const faces of ["3 4", "1 6"]) {
      await page.getByLabel("Faces (0 of 2)").fill(faces);
      await press(page, "Enter the dice");
    }
    await see(page, "finds the magazine");
    await press(page, "Close");
    await screenshot(page, "trackers-phone", { fullPage: true });
    await expectUsable(page);
  });

  test("refuses a house table with a gap, follows a good one, and saves it as a file", async () => {
    const page = await app.open("/house", PHONE);
    const table = page.getByRole("group", { name: "Damage to a palisade" });
    await table.getByLabel("Row 2: to").fill("6");
    await press(table, "Use this table");
    await see(table, "no row covers 7 to 8");
    await screenshot(page, "house-phone");
    await expectUsable(page);
    await table.getByLabel("Row 3: from").fill("7");
    await press(table, "Use this table");
    await see(page, "1 change from the standard rules");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save to a file")]);
    await press(page, "Restore everything");
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "club.yaml", mimeType: "text/yaml", buffer: readFileSync(await file.path()) });
    await see(page, "1 change from the standard rules");
    await page.goto(`${app.server.url}#/companion/works.palisade`);
    await see(page.getByRole("listitem").filter({ hasText: "The section falls" }), "3/10");
    await page.setViewportSize(DESKTOP.viewport);
    await screenshot(page, "palisade-desktop");
  });

  test("swaps a siege's system on the set-up page, and keeps the garrison from the besieger", async () => {
    const page = await app.open("/new/stirling", PHONE);
    await page.getByLabel("Siege system").selectOption("nerve-and-betrayal");
    for (const side of ["The Jacobites", "The Government"])
      await page.getByRole("combobox", { name: side }).selectOption(side === "The Jacobites" ? "person" : "drilled");
    await press(page, "Add a relief");
    await screenshot(page, "swap-phone", { fullPage: true });
    await press(page, "Begin the game");
    await see(page, "Believed garrison");
    expect(await page.getByText("Blakeney's garrison").count()).toBe(0);
    await screenshot(page, "nerve-phone", { fullPage: true });
  });

  test("takes a typed argument in a siege of seven steps", async () => {
    const page = await app.open(await app.start({ scenario: "berwick", players: { government: "drilled" } }));
    await page.getByRole("button", { name: "Advance" }).click();
    await page.getByLabel("Your argument").fill("Our boats close the Tweed.");
    await screenshot(page, "berwick-desktop");
    await press(page, "Put it to the umpire");
    await page.getByRole("button", { name: "rate it by strength" }).click();
    await see(page, "The argument is rated strong");
  });
});
