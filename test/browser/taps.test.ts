import { expect, test } from "vitest";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const SLOW = { tags: ["slow"] };
const button = (within, name) => within.getByRole("button", { name, disabled: false }).first();
const see = (page, text) => page.getByText(text).first().waitFor();
const atRest = (page) => page.waitForFunction(() => !document.querySelector('[aria-disabled="true"]'));

/**
 * Taps a button, and then the same spot after 120, 250 and 400 ms. The page's own clock times them, so that a busy
 * machine cannot stretch a double tap into two deliberate ones. Answers the commands that were sent.
 */
async function tapRepeatedly(page, target) {
  const sent = [];
  const note = (request) => request.method() === "POST" && sent.push(request.postDataJSON().command);
  await target.scrollIntoViewIfNeeded();
  await atRest(page);
  page.on("request", note);
  await target.evaluate(async (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const tap = () =>
      document
        .elementFromPoint(x + width / 2, y + height / 2)
        ?.closest("button, a")
        ?.click();
    const later = [120, 250, 400].map((ms) => new Promise((done) => setTimeout(() => done(tap()), ms)));
    tap();
    await Promise.all(later);
  });
  await atRest(page);
  page.off("request", note);
  return sent;
}

inBrowser("one tap, one decision", (app) => {
  const seatOf = (game, seat) => `games/${game.split("/").at(-1)}/seats/${seat}`;
  const look = (game, seat) => app.server.api.get(seatOf(game, seat));
  async function give(game, seat, action) {
    const { next } = await look(game, seat);
    const answer = await app.server.api.post(seatOf(game, seat), { number: next, command: { type: "act", action } });
    expect(answer.error).toBeUndefined();
  }

  test.each([
    ["Commit orders", "culloden", "", { government: "rash" }, [{ type: "commit" }]],
    ["End movement", "pitched-battle", "", {}],
    ["Finish deploying", "fort-augustus", "", {}],
    ["Advance", "forty-five", "/jacobite", { government: "rash" }],
    ["Go on without them", "forty-five", "/umpire", {}],
  ])("%s answers one question", SLOW, async (label, scenario, seat, players, first = []) => {
    const game = await app.start({ scenario, seed: 1, players });
    for (const action of first)
      if (!(await look(game, "jacobite")).choices.some((each) => each.label === label))
        await give(game, "jacobite", action);
    const page = await app.open(game + seat, PHONE);
    expect(await tapRepeatedly(page, button(page, label))).toHaveLength(1);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a quick battle, a typed die and a key held down each count once", SLOW, async () => {
    const game = await app.start({ scenario: "carlisle", seed: 1, typed: { umpire: "all" }, players: {} });
    const page = await app.open(`${game}/umpire`, PHONE);
    const runTo = async (isThere) => {
      for (let now = await look(game, "umpire"); !isThere(now); now = await look(game, "umpire")) {
        const { choices } = await look(game, now.due[0]);
        await give(game, now.due[0], (choices.find(({ label }) => /Assault|Storm/.test(label)) ?? choices[0]).action);
      }
    };
    await runTo(({ choices }) => choices.some(({ action }) => action.type === "quick-battle"));
    expect(await tapRepeatedly(page, button(page, "Fight a quick battle"))).toHaveLength(1);
    expect(await tapRepeatedly(page, button(page, "Roll these for me"))).toHaveLength(1);

    const siege = await app.start({ scenario: "edinburgh", seed: 1, players: { government: "drilled" } });
    const keys = await app.open(siege);
    await button(keys, /./).waitFor();
    await keys.locator(".choice.primary").focus();
    const { next } = await look(siege, "jacobite");
    await keys.keyboard.down("Enter");
    await expect.poll(async () => (await look(siege, "jacobite")).next).toBe(next + 1);
    await atRest(keys);
    await keys.keyboard.down("Enter");
    await atRest(keys);
    expect((await look(siege, "jacobite")).next).toBe(next + 1);
  });

  test("one typed die is not taken for the next", SLOW, async () => {
    const game = await app.start({ scenario: "forty-five", seed: 1, typed: { umpire: "all" } });
    const page = await app.open(`${game}/umpire`, PHONE);
    while ((await look(game, "umpire")).wanted.count !== 1)
      await tapRepeatedly(page, button(page, "Roll these for me"));
    expect(await tapRepeatedly(page, button(page, "Rolled 3"))).toEqual([{ type: "dice", faces: [3] }]);
  });

  test("a question that changes under the umpire's finger does not take his tap", SLOW, async () => {
    const game = await app.start({ scenario: "forty-five", seed: 1 });
    await give(game, "jacobite", { type: "wait" });
    const page = await app.open(`${game}/umpire`);
    await button(page, "Go on without them").waitFor();
    await page.evaluate(() => {
      const tap = () => document.querySelector(".choice").click();
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        window.tapped = new Promise((done) => setTimeout(() => done(tap()), 200));
      });
      watcher.observe(document.querySelector(".decision h2"), { characterData: true, childList: true, subtree: true });
    });
    await give(game, "government", { type: "wait" });
    const { moment } = await look(game, "umpire");
    await page.waitForFunction(() => window.tapped?.then(() => true));
    await atRest(page);
    expect((await look(game, "umpire")).moment).toBe(moment);
  });

  test("surrender asks first, and a double tap does not answer", SLOW, async () => {
    const game = await app.start({ scenario: "edinburgh", seed: 1, players: { jacobite: "drilled" } });
    const page = await app.open(game, PHONE);
    expect(await tapRepeatedly(page, button(page, "Surrender"))).toEqual([]);
    await see(page, "The place is given up for good.");
    await screenshot(page, "taps-surrender");
    await expectUsable(page);
    await button(page, "Cancel").click();
    expect(await page.locator("dialog").count()).toBe(0);
    expect((await look(game, "government")).result).toBeNull();
  });

  test("a move that is not confirmed is asked about, and does not come back", SLOW, async () => {
    const page = await app.open(
      await app.start({ scenario: "pitched-battle", seed: 1, players: { government: "rash" } }),
    );
    await button(page, "First unit").click();
    await page.keyboard.press("ArrowUp");
    await button(page, "End movement").click();
    await see(page, "The move laid out for Lifeguards is not confirmed");
    await screenshot(page, "taps-unconfirmed");
    await button(page.getByRole("dialog"), "Cancel").click();
    await button(page, /^Confirm: Move/).waitFor();
    await button(page, "End movement").click();
    await button(page.getByRole("dialog"), "End movement").click();
    await button(page, /^Fire at will/).click();
    await see(page, "Turn 2, Jacobite");
    await button(page, "First unit").waitFor();
    expect(await page.getByRole("button", { name: /^Confirm/ }).count()).toBe(0);
  });

  test.each(["request", "answer"])("a command whose %s is lost is applied once", SLOW, async (lost) => {
    const game = await app.start({ scenario: "falkirk", seed: 1 });
    const page = await app.open(`${game}/government`, DESKTOP);
    const { next } = await look(game, "government");
    let tries = 0;
    await page.route("**/seats/government", async (route) => {
      if (route.request().method() !== "POST" || tries++ > 0) return route.continue();
      if (lost === "answer") await route.fetch();
      return route.abort();
    });
    await button(page, "Cobham's Dragoons: Ride in").click();
    await see(page, "Trying again…");
    await button(page, "Hamilton's Dragoons: Ride in").waitFor();
    expect([tries, (await look(game, "government")).next]).toEqual([2, next + 1]);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("Escape and a click outside leave a half-filled form as it is", SLOW, async () => {
    const page = await app.open(`${await app.start({ scenario: "forty-five", seed: 1 })}/umpire`);
    await button(page, "Edit the game").click();
    await page.keyboard.press("Escape");
    await page.locator("button:focus", { hasText: "Edit the game" }).waitFor();

    await button(page, "Edit the game").click();
    const form = page.getByRole("dialog");
    await form.getByLabel("Edit", { exact: true }).selectOption("Strengthen a force");
    await form.getByLabel("Force").selectOption({ index: 1 });
    await form.getByLabel("Name").fill("Frasers");
    for (const _ of [1, 2, 3]) await page.keyboard.press("Escape");
    await page.mouse.click(3, 3);
    expect(await form.getByLabel("Name").inputValue()).toBe("Frasers");
    await screenshot(page, "taps-edit");
    await expectUsable(page);
    await page.setViewportSize(PHONE.viewport);
    await screenshot(page, "taps-edit-phone");
    await button(form, "Make the edit").click();
    await see(page, /The umpire strengthens .* with Frasers/);
  });
});
