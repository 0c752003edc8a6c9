import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readScenario } from "../../src/catalogue/scenario-file.ts";
import { atBothWidths, expectUsable, inBrowser, screenshot } from "./harness.testing.ts";

const button = (page, name) => page.getByRole("button", { name, disabled: false }).first();
const see = (page, text) => page.getByText(text).locator("visible=true").first().waitFor();

inBrowser("a club's own war", (app) => {
  atBothWidths("desktop", "the least war has its own map and no word of the '45, on a %s", async (name, device) => {
    const scenario = readScenario(readFileSync("test/fixtures/small-war.yaml", "utf8"), "hudson");
    const page = await app.open(await app.start({ scenario, seed: 1, players: { american: "drilled" } }), device);
    await page.locator(".map-cartouche").waitFor({ state: "attached" });
    await see(page, "Tuesday 1 July 1777");
    expect(await page.locator("body").textContent()).not.toMatch(/Jacobite|Government|Prince|Cause|Britain|France/);
    await screenshot(page, `hudson-${name}`);
    await expectUsable(page);
    await button(page, "Menu").click();
    await button(page, "The rules").click();
    await see(page, "Forced marches");
    const rules = await page.getByRole("dialog").last().textContent();
    expect(rules).toMatch(/A day goes: orders.*Any other foot.*aims to be met/s);
    expect(rules).not.toMatch(/Jacobite|Government|Prince|Cause|England|Montrose|Wade|1745/);
    await page.goto(`${app.server.url}#${await app.start({ scenario: "flanders", players: { allied: "drilled" } })}`);
    await page.locator(".map-country", { hasText: "Brabant" }).waitFor({ state: "attached" });
    await screenshot(page, `flanders-${name}`);
  });

  test("takes its places from a spreadsheet", { tags: ["slow"] }, async () => {
    const page = await app.open("/scenarios");
    await page.getByLabel("Start afresh from").selectOption("blank campaign");
    await button(page, /^Map$/).click();
    await page
      .getByLabel("Paste places or roads")
      .fill("Town\tLat\tLong\tSide\nLisbon\t38,72\t-9,14\tBlue\nElvas\t38,88\t-7,16\t\nMadrid\t40,42\t-3,70\tRed");
    await button(page, "Put them on the map").click();
    await see(page, "Read 3 places and 0 roads. The map now has 2 roads");
    await page.locator('[data-place="Elvas"]').waitFor();
    await page.locator(".map-cartouche").waitFor({ state: "attached" });
    await screenshot(page, "war-pasted");
    for (const leaf of ["Sides and dates", "Tracks, troops and seasons"]) {
      await button(page, leaf).click();
      if (leaf.startsWith("Tracks"))
        for (const each of ["Add a track", "Add a kind of troops", "Add a season", /^Add a levy/])
          await button(page, each).click();
      await expectUsable(page);
      await screenshot(page, `war-${leaf.split(/\W/)[0]}`);
    }
    await button(page, "Is it fair?").click();
    await page.waitForURL(/#\/lab\//);
  });

  test("is built on a picture, and played through a siege and a table battle", { tags: ["slow"] }, async () => {
    const page = await app.open("/scenarios");
    await page.getByLabel("Start afresh from").selectOption("blank campaign");
    await button(page, /^Map$/).click();
    const picture = page.getByLabel("Use a picture");
    await picture.setInputFiles({
      name: "map.svg",
      mimeType: "image/svg+xml",
      buffer: Buffer.from("<svg onload='alert(1)'/>"),
    });
    await see(page, "map.svg is not a PNG, JPEG or WebP picture.");
    await picture.setInputFiles("docs/campaign.png");
    await page.locator(".map-engraving image").waitFor({ state: "attached" });
    await page.getByLabel("Miles by road", { exact: true }).fill("48");
    await button(page, "Set the scale").click();

    await button(page, "Places and roads").click();
    await button(page, "Add a place").click();
    await page.locator(".map-pane").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(".map-pane").boundingBox();
    await page.mouse.click(x + width * 0.45, y + height * 0.4);
    await page.getByLabel("Name of the place").fill("Strelsau");
    await page.getByLabel("Name of the place").press("Enter");
    await page.getByLabel("Walls").selectOption("town");
    await button(page, "Draw roads").click();
    await page.locator('[data-place="Red capital"] text').click();
    await page.getByLabel("Miles to Strelsau", { exact: true }).waitFor();

    await button(page, /^Forces$/).click();
    await button(page, "Add a Red force").click();
    await page.getByLabel("Starts at").selectOption("Strelsau");
    await page.getByLabel("Within the walls").check();
    await page.getByLabel(/^Secret/).uncheck();
    await button(page, /^Aims$/).click();
    await button(page, "Add an aim").click();
    await page.getByLabel("Days", { exact: true }).fill("3");
    await button(page, /^Events$/).click();
    await button(page, "Add an event").click();
    await page.getByLabel("Say", { exact: true }).fill("The Duke is drunk.");
    await page.getByLabel("Add: effect").selectOption("troops are lost");
    await page.getByLabel("Side", { exact: true }).selectOption("red");
    await screenshot(page, "war-events");
    await expectUsable(page);

    await button(page, "Play it").click();
    await page.getByLabel("Seed, to repeat a game").fill("1");
    await page.getByLabel("The Reds", { exact: true }).selectOption("rash");
    await button(page, "Begin the game").click();
    await page.getByLabel("March to").selectOption("Strelsau");
    await page.locator(".decision button.primary").first().click();
    await page.locator(".map-engraving image").waitFor({ state: "attached" });

    const id = /game\/(\w+)/.exec(page.url())[1];
    const look = () => app.server.api.get(`games/${id}/seats/blue`);
    // The days are passed by the first choice, and each fight is fought on the table.
    for (let turns = 0, tables = 0; tables === 0 || (await look()).view.counts.sieges === 0; turns++) {
      expect(turns).toBeLessThan(150);
      const { next, due, view, choices, result } = await look();
      expect(result).toBeNull();
      if (!due.includes("blue")) await page.waitForTimeout(100);
      else if (view.fights.length > 0 && tables++ === 0) {
        await button(page, "Fight it on screen").click();
        await button(page, "Finish deploying").waitFor();
        await screenshot(page, "war-table");
        expect(await page.locator("body").textContent()).not.toMatch(/Jacobite|Government/);
        await app.server.api.post(`games/${id}.${view.fights[0].id}/seats/blue`, {
          number: 1,
          command: { type: "player", side: "blue", player: "drilled" },
        });
        await page.getByRole("link", { name: "Back from the table" }).click({ timeout: 60_000 });
      } else {
        const [army] = view.forces;
        const idle =
          view.morning &&
          army.order.type === "hold" &&
          view.counts.sieges === 0 &&
          choices[0].action.type === "advance";
        const siege =
          army.spot.at === "Strelsau" && !army.spot.toward
            ? { type: "besiege", force: army.id }
            : { type: "march", force: army.id, to: "Strelsau", intent: "besiege" };
        const sent =
          idle &&
          (await app.server.api.post(`games/${id}/seats/blue`, {
            number: next,
            command: { type: "act", action: siege },
          }));
        await app.server.api.post(`games/${id}/seats/blue`, {
          number: sent?.next ?? next,
          command: { type: "act", action: choices[0].action },
        });
      }
    }
    await see(page, /lays siege to Strelsau/);
    await screenshot(page, "war-played");
    expect((await app.server.api.get(`games/${id}/seats/umpire/export`)).scenario.map.picture).toMatch(
      /^data:image\/jpeg/,
    );
  });
});
