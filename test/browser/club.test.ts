import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { army, PRINCE } from "../../src/campaign/campaign.testing.ts";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const button = (page, name) => page.getByRole("button", { name }).first();
const link = (page, name) => page.getByRole("link", { name }).first();
const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const team = (umpire, name) => umpire.getByRole("listitem", { name });

/** Does something that sends a command, and waits until the screen shows the answer. */
async function command(page, deed) {
  await Promise.all([page.waitForResponse((response) => response.request().method() === "POST"), deed()]);
  await page.waitForFunction(() => !document.querySelector('.choice[aria-disabled="true"]'));
}

const order = (page, name) => command(page, () => button(page, name).click());

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

async function look(page, name, options) {
  await screenshot(page, `club-${name}`, options);
  await expectUsable(page);
}

const standard = scenarioFrom("forty-five");
const RELIEF = {
  ...standard,
  title: "The relief of Carlisle",
  start: "1745-11-10",
  end: "1745-11-17",
  landmarks: { ...standard.landmarks, sluggards: [] },
  arrivals: [],
  forces: [
    army("jacobite", "Carlisle", 12, { ...PRINCE, name: "the Prince's army", arm: "highland", light: 4 }),
    army("government", "Carlisle", 3, { name: "the militia", garrison: true }),
    army("government", "Kendal", 12, { name: "Ligonier's column", secret: true }),
  ],
};

inBrowser("a club's campaign", (app) => {
  test("runs a week between an umpire and two teams, each by its own link", { timeout: 600_000 }, async () => {
    const game = await app.start({ scenario: RELIEF, seed: 1 });
    const keys = await app.server.api.get(`games/${game.split("/").at(-1)}/links`);
    const umpire = await app.open(`/seat/${keys.umpire}`);
    const jacobite = await app.open(`/seat/${keys.jacobite}`, PHONE);
    const government = await app.open(`/seat/${keys.government}`);

    // Secret orders. The Jacobites give the word, and then think better of standing idle.
    await order(jacobite, "Advance");
    await see(jacobite, "Your orders are in");
    await order(jacobite, "Besiege Carlisle");
    await look(jacobite, "amending");
    expect(await link(jacobite, "Back to the desk").count()).toBe(0);
    await government.getByLabel("March to").selectOption("Carlisle");
    await government.getByLabel("Attack").check();
    await order(government, "March on Carlisle");
    await see(team(umpire, "The Jacobites"), "Orders are in");
    await see(team(umpire, "The Government"), "Orders are wanted");
    await see(umpire, "Marching to Carlisle");
    await look(umpire, "desk");
    expect(await jacobite.content()).not.toContain("Ligonier");
    expect(await government.content()).not.toContain("ordered to besiege");

    // The dispatch that the umpire copies is the team's own.
    await button(team(umpire, "The Jacobites"), "Dispatch and map").click();
    await button(jacobite, "Dispatch and map").click();
    const dispatch = await umpire.getByLabel("The dispatch").inputValue();
    expect(dispatch).toContain("Besieging Carlisle");
    expect(await jacobite.getByLabel("The dispatch").inputValue()).toBe(dispatch);
    expect(readFileSync(await saved(jacobite, "Save the map")).toString("latin1", 1, 4)).toBe("PNG");
    const drawing = readFileSync(await saved(umpire, "Save as SVG"), "utf8");
    expect(drawing).toMatch(/@font-face\{font-family:"IM Fell English"[^}]+base64/);
    expect(drawing + dispatch).not.toContain("Ligonier");
    await look(umpire, "dispatch");
    await look(jacobite, "dispatch-phone");
    for (const page of [umpire, jacobite]) await button(page, "Close").click();

    // The Government is late, so the umpire gives its word for it.
    await link(umpire, "Enter their orders").click();
    await see(umpire, "Sitting as the Government");
    await look(umpire, "sitting-as");
    await order(umpire, "Advance");
    await link(umpire, "Back to the desk").click();
    await see(jacobite, "Siege of Carlisle");

    const goOnUntil = async (sought) => {
      for (let presses = 0; presses < 30; presses++) {
        await button(umpire, "Go on without them").or(sought).first().waitFor();
        if ((await sought.count()) > 0) return;
        await order(umpire, "Go on without them");
      }
      expect.unreachable(`${sought} never appeared`);
    };
    await goOnUntil(team(umpire, "The Government").getByText(/Asked: .* faces your/));
    await order(government, /^Attack/);
    await order(jacobite, /^Stand/);

    // Club night.
    await link(umpire, "Print the kit").click();
    const sheets = ["the Jacobites", "the Government"].map((side) =>
      umpire.getByRole("region", { name: `Sheet for ${side}` }),
    );
    for (const sheet of sheets) await see(sheet, "Regiment 6");
    const [upper, lower] = await Promise.all(sheets.map(async (sheet) => (await sheet.boundingBox()).y));
    expect(upper, "one sheet lies on the other").not.toBe(lower);
    await screenshot(umpire, "club-kit");
    await umpire.goBack();
    await button(umpire, "Enter a result from a real table").click();
    await umpire.getByLabel("Who won").selectOption("government");
    await umpire
      .getByRole("group", { name: /The Prince's army/ })
      .getByRole("checkbox")
      .first()
      .check();
    await screenshot(umpire, "club-result");
    await order(umpire, "Apply this result");

    await goOnUntil(team(umpire, "The Jacobites").getByText("Orders are wanted"));
    const flag = jacobite.locator('[data-counter="force jacobite-force-1"] title');
    await expect.poll(() => flag.textContent()).toMatch(/halted between (Carlisle and \w+|\w+ and Carlisle)/);
    expect(await jacobite.locator(".map-marks .siege-ring").count()).toBe(0);
    await look(jacobite, "retreat");

    await umpire.setViewportSize(PHONE.viewport);
    await look(umpire, "desk-phone", { fullPage: true });
    await button(umpire, "Rewind").click();
    await see(umpire.getByRole("region", { name: "Already seen by the Jacobites" }), /falls back towards/);
    await look(umpire, "rewind");
    await order(umpire, "Rewind to Wednesday 13 November");
    await see(jacobite, "The umpire turned the game back");
    await order(umpire, "Fight a quick battle");

    // Afterwards, a team sees what it never knew.
    await goOnUntil(link(umpire, "See the truth"));
    for (const page of [jacobite, government]) await link(page, "See the truth").click();
    const ligonier = (page, caption) =>
      page.getByRole("figure", { name: caption }).locator("title", { hasText: "Ligonier" });
    await ligonier(government, "The truth").waitFor({ state: "attached" });
    expect(await ligonier(government, "What the Jacobites believed").count()).toBe(0);
    await government.getByRole("slider").press("End");
    await ligonier(government, "What the Jacobites believed").waitFor({ state: "attached" });
    await look(government, "afterwards");
    await ligonier(jacobite, "The truth").waitFor({ state: "attached" });
    await look(jacobite, "afterwards-phone");
    await jacobite.getByRole("radio", { name: "Jacobite" }).check();
    await ligonier(jacobite, "What the Jacobites believed")
      .or(ligonier(jacobite, "The truth"))
      .waitFor({ state: "detached" });
  });

  test("hands out a seat by link and QR code, and revokes it", { tags: ["slow"] }, async () => {
    const game = await app.start({ scenario: RELIEF, seed: 1 });
    const host = await app.open(game.replace("/game/", "/links/"));
    await host.locator("summary", { hasText: "The Jacobites" }).click();
    const address = () => host.getByLabel("Link for the Jacobites").inputValue();
    const code = () => host.getByRole("img", { name: "QR code for the Jacobites" }).innerHTML();
    const [oldAddress, oldCode] = [await address(), await code()];
    await look(host, "links");

    await button(host, "Revoke it").click();
    await button(host, "Revoke and make a new one").click();
    await expect.poll(address, { timeout: 30_000 }).not.toBe(oldAddress);
    expect(await code()).not.toBe(oldCode);
    await see(await app.open(await address(), PHONE), "the Prince's army");
    await (await app.open(oldAddress, PHONE)).getByRole("alert").waitFor();
  });

  test("edits the opening and the map, and saves a scenario that the command line plays", {
    tags: ["slow"],
  }, async () => {
    const page = await app.open("/new/forty-five", DESKTOP);
    const editor = page.getByRole("region", { name: "Your own campaign" });
    await button(page, "Places and roads").click();
    await button(page, "Add a place").click();
    await page.getByRole("application").click({ position: { x: 330, y: 450 } });
    await page.getByLabel("Name of the place").fill("Traquair");
    await page.getByLabel("Walls").selectOption("tower");
    await page.getByLabel("Add a road to").selectOption("Glasgow");
    await look(page, "places");

    await button(page, /^Forces/).click();
    await screenshot(page, "club-forces");
    await button(page, "Add a Jacobite force").click();
    await page.getByLabel("Starts at").selectOption("Traquair");
    await page.getByLabel("with a saved army").selectOption("jacobite");
    await page.getByLabel("Within the walls").check();
    await see(editor, /Traquair shelters 2 points, but New force has \d+/);
    expect(await button(page, "Begin the game").isDisabled()).toBe(true);
    await look(page, "force");
    await button(page, "Undo").click();

    await page.setViewportSize(PHONE.viewport);
    await button(page, "Sides and dates").click();
    await page.getByLabel(/^Last day/).fill("1745-10-06");
    await look(page, "dates-phone", { fullPage: true });
    await page.reload();
    const file = await saved(page, "Save as a scenario file");
    const { places, roads, forces, end } = parse(readFileSync(file, "utf8"));
    expect([places.at(-1), roads.at(-1), forces.at(-1), end]).toMatchObject([
      { name: "Traquair", fortress: "tower", region: "Lowlands" },
      { from: "Traquair", to: "Glasgow" },
      { place: "Traquair", secret: true, garrison: false },
      "1745-10-06",
    ]);
    const story = execFileSync(process.execPath, ["dist/cli.js", "play", file, "--seed", "1"], { encoding: "utf8" });
    expect(story).toContain("6 October");
  });
});
