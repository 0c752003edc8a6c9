import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { atBothWidths, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();
const paste = async (page, text) => {
  await page.getByLabel("Paste a table").fill(text);
  await click(page, "Read the list");
};

inBrowser("armies in the browser", (app) => {
  atBothWidths("phone", "pastes a list on a %s, corrects it, keeps it and fields it", async (name, device) => {
    const page = await app.open("/armies", device);
    await paste(
      page,
      readFileSync("test/fixtures/armies/pasted-table.md", "utf8").replace("Monaltrie's", "<b>Mar</b>"),
    );
    await see(page, "Avochie's: 300 men make 15 figures");
    await screenshot(page, `army-review-${name}`, { fullPage: true });
    await expectUsable(page);
    await click(page, "Make it 15");
    await click(page, "Accept this army");
    await see(page, "4 units, 54 figures;");
    await page.reload();
    await see(page, "<b>Mar</b>");
    expect(await page.getByRole("img", { name: "15 casualty boxes" }).count()).toBe(2);
    await screenshot(page, `army-roster-${name}`, { fullPage: true });
    await expectUsable(page);

    await follow(page, "Field it");
    await page.getByLabel("Convert to").selectOption("campaign");
    await see(page, "3 points and 2 light pieces");
    await page.getByLabel("Convert to").selectOption("cls");
    await screenshot(page, `army-field-${name}`, { fullPage: true });
    await expectUsable(page);
    await click(page, "Field it in a new battle");
    await page.getByRole("button", { name: "Government (4)" }).click();
    await click(page, "Add an army");
    await click(page, "Tick none");
    await page.getByLabel("Wolfe's (8th), 24").check();
    await screenshot(page, `army-add-${name}`);
    await click(page, "Field 1 unit");
    await see(page, "Government (5)");
    await screenshot(page, `army-fielded-${name}`, { fullPage: true });
    await click(page, "Play on screen");
    await page.waitForURL(/#\/game\//);
    await page.getByText("Stoneywood's").first().waitFor({ state: "attached" });
  });

  test("asks what bare numbers count, and reads its own xlsx back", async () => {
    const page = await app.open("/armies");
    await paste(page, "=Frasers 400\nCamerons 700");
    await click(page, "They count men");
    await click(page, "Accept this army");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export xlsx")]);
    await click(page, "Delete");
    await click(page, "Delete it");
    await page.getByLabel("Open a file").setInputFiles(await download.path());
    await see(page, "2 units, 55 figures");
    await page.getByRole("button", { name: /^=Frasers 400 men/ }).waitFor();
  });

  test("changes a column and a row in a tap, and keeps corrections over a reload", { tags: ["slow"] }, async () => {
    const page = await app.open("/armies", PHONE);
    const list = "Side;Unit;Paper strength;Actual strength\nJacobite;Royal Écossais;400;340\n;Glengarry;1400;1200\n";
    const buffer = Buffer.from(`${list};Bagot's Hussars;;\nGovernment;Wolfe's;780;380\n;Baggage;20;20`, "latin1");
    await page.getByLabel("Open a file").setInputFiles({ name: "muster.csv", mimeType: "text/csv", buffer });
    await see(page, 'not from "Actual strength"');
    await screenshot(page, "army-reading-phone");
    await page.getByLabel("Actual strength", { exact: true }).selectOption("men");
    await page.getByLabel("Line 6 is").selectOption("ignored");
    await see(page, "Government: 1 unit, 19 figures, 380 men");
    await page.getByRole("button", { name: /^Royal Écossais/ }).click();
    await page.getByRole("spinbutton", { name: "Men" }).fill("300");
    await see(page, "Jacobite: 2 units, 75 figures, 1,500 men");
    await screenshot(page, "army-correcting-phone");
    await expectUsable(page);
    await page.reload();
    await see(page, "Jacobite: 2 units, 75 figures, 1,500 men");
    await click(page, "Accept this army");
    await see(page, "3 units, 94 figures");

    await page.goto(`${page.url().split("#")[0]}#/armies/jacobite/edit`);
    const ogilvy = page.getByRole("group", { name: /Ogilvy/ });
    await ogilvy.getByLabel("Figures").fill("");
    await ogilvy.getByLabel("Figures").pressSequentially("28");
    await see(page, "In battalions of 16 and 12 figures");
    await ogilvy.getByLabel("Men", { exact: true }).fill("");
    await ogilvy.getByLabel("Men", { exact: true }).pressSequentially("1400");
    await see(page, "In battalions of 40 and 30 figures");
    await screenshot(page, "army-editing-phone");
    await page.reload();
    expect(await ogilvy.getByLabel("Figures").inputValue()).toBe("70");
  });

  test("draws the table for whoever attacks a fortress", async () => {
    const page = await app.open("/setup", PHONE);
    await page.getByLabel("A relieving force attacks").check();
    await page.getByLabel("The garrison sallies out").check();
    await see(page, "48″ wide and 72″ long");
    expect(page.url()).toMatch(/relief-both$/);
    await screenshot(page, "table-set-up-phone", { fullPage: true });
    await expectUsable(page);
  });
});
