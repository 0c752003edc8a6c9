import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const see = (within, text) => within.getByText(text).first().waitFor();
const press = (within, name) => within.getByRole("button", { name }).first().click();
const slow = { tags: ["slow"] };
const BOTS = { jacobite: "drilled", government: "drilled" };

async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

inBrowser("the story of a game", (app) => {
  test("is read, rewritten, given a photograph and saved", async () => {
    const page = await app.open(await app.start({ scenario: "falkirk", seed: 2, players: BOTS }), PHONE);
    await see(page, "Victory to");
    await screenshot(page, "story-result-phone");
    const link = page.getByRole("link", { name: "Read the report" });
    expect((await link.boundingBox()).y).toBeLessThan(PHONE.viewport.height - 30);
    await link.click();
    await see(page, "The armies as they were drawn up.");
    await screenshot(page, "story-phone");
    await expectUsable(page);
    await press(page, "Edit");
    const opening = page.getByRole("group", { name: /The armies/ });
    await opening.getByRole("textbox").fill("It <b>poured</b>.");
    await opening.getByLabel("Add a photograph").setInputFiles("docs/campaign.png");
    await opening.getByLabel("Its caption").fill("Our table");
    await see(page.locator("figcaption"), "Our table");
    await screenshot(page, "story-edit-phone");
    await expectUsable(page);
    await expect.poll(async () => JSON.stringify(await app.server.api.get("things"))).toContain("Our table");
    await page.reload();
    await see(page, "It <b>poured</b>.");
    expect(String(await saved(page, "Save as HTML"))).toMatch(/It &lt;b>poured.*<img src="data:image\/jpeg/s);
    const files = unzipSync(await saved(page, "Markdown and pictures"));
    expect(Object.keys(files)).toEqual(expect.arrayContaining(["report.md", "figure-1.png", "figure-2.jpeg"]));
    await page.setViewportSize(DESKTOP.viewport);
    await screenshot(page, "story-desktop", { fullPage: true });
  });

  test("is a gazette while a campaign goes on, with the umpire's own paragraph", slow, async () => {
    const game = await app.start({ scenario: "forty-five", seed: 1, players: { government: "drilled" } });
    const page = await app.open(game);
    await press(page, /^Besiege/);
    await press(page, /^Advance/);
    await see(page, /lays siege/);
    await press(page, "Menu");
    await press(page, "The gazette");
    await see(page, /laid siege to the castle of Edinburgh/);
    await press(page, "Edit");
    await page.getByLabel("The words of From the umpire").fill("Orders by Sunday, please.");
    await press(page, "Edit");
    await see(page, "Orders by Sunday, please.");
    await screenshot(page, "story-gazette", { fullPage: true });
    await expectUsable(page);
  });

  test("is debriefed, and played again from a decision or from the other chair", slow, async () => {
    const game = await app.start({ scenario: "clifton", seed: 2, players: BOTS });
    const page = await app.open(game);
    await page.getByRole("link", { name: "Debrief" }).click();
    await page.getByText(/These chances are estimates/).waitFor({ timeout: 90_000 });
    await see(page, /The real battle went to the Jacobites/);
    await screenshot(page, "story-debrief");
    await expectUsable(page);
    await press(page, "Try again from here");
    await see(page, "Clifton, again");
    await see(page, "The Jacobites: your decision");
    await page.goBack();
    await press(page, "Swap sides");
    await see(page, "The Government: your decision");
  });

  test("begins with a guided battle, a hint and the rules, on a phone that can be pinched", async () => {
    const page = await app.open("/", PHONE);
    await press(page, "A first battle, in five minutes");
    await see(page, "1 of 5.");
    await press(page, "Hint");
    await see(page, "A veteran's advice.");
    await screenshot(page, "story-guide-phone", { fullPage: true });
    await expectUsable(page);
    await press(page, "Select all");
    await page.keyboard.press("ArrowUp");
    const cancel = await page.getByRole("button", { name: "Cancel" }).boundingBox();
    expect(cancel.x + cancel.width).toBeLessThanOrEqual(PHONE.viewport.width);
    await press(page, /^Confirm/);
    await see(page, "2 of 5.");
    await press(page, "No more guidance");
    await page.evaluate(() => scrollTo(0, 0));
    await screenshot(page, "story-table-phone");

    const breadth = async () => (await page.locator(".stand").first().boundingBox()).width;
    const before = await breadth();
    const touch = await page.context().newCDPSession(page);
    const fingers = (type, apart) =>
      touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: apart ? [-1, 1].map((way, id) => ({ id, x: 195 + way * apart, y: 130 })) : [],
      });
    await fingers("touchStart", 30);
    for (const apart of [40, 50, 60]) await fingers("touchMove", apart);
    await fingers("touchEnd");
    await expect.poll(breadth).toBeGreaterThan(before * 1.5);

    await press(page, "Menu");
    await press(page, "The rules");
    await page.getByRole("dialog").getByText("Panic").first().click();
    await see(page.getByRole("dialog").locator("details[open]"), /12/);
  });

  test("guides a first week of the campaign", slow, async () => {
    const page = await app.open("/");
    await press(page, "A first week of the campaign");
    await press(page, "Next");
    await press(page, /^Besiege/);
    await see(page, "3 of 4.");
    await screenshot(page, "story-week");
  });
});
