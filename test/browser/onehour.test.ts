import { expect, test } from "vitest";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).first().click();
const see = (page, text) => page.getByText(text).locator("visible=true").first().waitFor();

const [COBHAMS, BARRELLS, ATHOLL] = ["u18", "u12", "u5"];

/** The point on the screen that lies so many inches down the table from a unit's centre. */
function spot(page, unit, inches = 0) {
  return page.locator(`[data-unit="${unit}"]`).evaluate((stand, down) => {
    // Playwright scrolls the page when it tries a held button again, which can put the table out of reach.
    scrollTo(0, 0);
    const { x, y } = new DOMPoint(0, down * 100).matrixTransform(stand.getScreenCTM());
    return { x, y };
  }, inches);
}

function mouseOn({ mouse }) {
  return {
    tap: ({ x, y }) => mouse.click(x, y),
    async drag(from, to) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
    },
    drop: () => mouse.up(),
  };
}

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    async drag(from, to) {
      await touch("touchStart", from);
      await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await touch("touchMove", to);
    },
    drop: () => touch("touchEnd"),
  };
}

inBrowser("a One-Hour battle in the browser", (app) => {
  test("seats the Government behind its own army, and keeps the keyboard's place through the bot's turn", async () => {
    const game = await app.start({ scenario: "falkirk", seed: 1, players: { jacobite: "drilled" } });
    const page = await app.open(game, DESKTOP);
    const isNearer = async () => (await spot(page, BARRELLS)).y > (await spot(page, ATHOLL)).y;
    await see(page, "Cobham's Dragoons have their orders");
    expect(await isNearer()).toBe(true);
    for (const name of ["Undo", "Menu"]) expect(await page.getByRole("button", { name }).isVisible()).toBe(true);

    const hand = mouseOn(page);
    await hand.drag(await spot(page, COBHAMS), await spot(page, COBHAMS, 4.5));
    await see(page, /Move 4\.\d″/);
    await hand.drop();
    await see(page, "Hamilton's Dragoons have their orders");
    await click(page, "Turn the table round");
    expect(await isNearer()).toBe(false);
    await page.reload();
    expect(await isNearer()).toBe(false);

    await click(page, "Hamilton's Dragoons: Ride in");
    await page.getByRole("button", { name: "End movement", disabled: false }).press("Enter");
    await see(page, "Turn 2, Government");
    await page.locator(".decision button:focus").waitFor();
  });

  test("keeps a player's end of the table after the army has faced about", { tags: ["slow"] }, async () => {
    const game = await app.start({ scenario: "falkirk", seed: 1, players: { jacobite: "drilled" } });
    const page = await app.open(game, DESKTOP);
    await see(page, "Cobham's Dragoons have their orders");
    const umpire = `games/${game.split("/").at(-1)}/seats/umpire`;
    const { view, next } = await app.server.api.get(umpire);
    const own = [...view.state.units.keys()].filter((at) => view.state.units[at].side === "government");
    for (const [sent, at] of own.entries()) {
      const command = { type: "override", path: ["units", at, "facing"], value: 0, note: "Face about" };
      const answer = await app.server.api.post(umpire, { number: next + sent, command });
      expect(answer.error).toBeUndefined();
    }
    await page.reload();
    expect((await spot(page, BARRELLS)).y).toBeGreaterThan((await spot(page, ATHOLL)).y);
  });

  test.each([
    ["mouse", DESKTOP, mouseOn],
    ["touch", PHONE, fingerOn],
  ])("plays the opening of Falkirk by %s", async (name, device, handOn) => {
    const page = await app.open(await app.start({ scenario: "falkirk", seed: 1 }), device);
    const hand = await handOn(page);
    await see(page, "Cobham's Dragoons have their orders");
    await screenshot(page, `falkirk-${name}`);

    await hand.drag(await spot(page, BARRELLS), await spot(page, BARRELLS, 9));
    await see(page, "Too far: infantry move 6″");
    await screenshot(page, `falkirk-refused-${name}`);
    await hand.drop();
    await page.getByRole("button", { name: /^Go as far as it can Move \d/ }).waitFor();
    await click(page, "Cancel");

    await hand.drag(await spot(page, COBHAMS), await spot(page, COBHAMS, 4.5));
    await see(page, /Move 4\.\d″/);
    await hand.drop();
    await see(page, "Hamilton's Dragoons have their orders");
    await click(page, "Hamilton's Dragoons: Ride in");
    await click(page, "End movement");
    await see(page, "The Jacobites to move");
    await click(page, "End movement");

    await see(page, "The Jacobites to shoot");
    await hand.tap(await spot(page, ATHOLL));
    await see(page, "2.5 hits");
    await screenshot(page, `falkirk-volley-${name}`);
    await expectUsable(page);
    await hand.tap(await spot(page, COBHAMS));
    await see(page, "Atholl Brigade fire at Cobham's Dragoons");
    await click(page, "Fire at will");

    await see(page, "must charge this turn");
    await hand.drag(await spot(page, COBHAMS), await spot(page, ATHOLL));
    await see(page, /Charge Atholl Brigade: wins <?\d+%/);
    await screenshot(page, `falkirk-charge-${name}`);
    await hand.drop();
    await see(page, "Cobham's Dragoons charge Atholl Brigade.");
    await page.reload();
    await see(page, "Cobham's Dragoons charge Atholl Brigade.");
    expect(await page.locator("[data-unit]").count()).toBe(22);
    await click(page, "Hamilton's Dragoons: Charge");
    await click(page, "End movement");
    await see(page, "Atholl Brigade strike at Cobham's Dragoons");
    await screenshot(page, `falkirk-melee-${name}`);
  });
});
