import { expect, test } from "vitest";
import { inBrowser } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();
const slow = { tags: ["slow"] };

inBrowser("seat links", (app) => {
  async function clubGame(title) {
    const game = await app.start({ scenario: "carlisle", seed: 1, title });
    return { game, keys: await app.server.api.get(`games/${game.split("/").at(-1)}/links`) };
  }
  const visit = (page, path) => page.goto(`${app.server.url}#${path}`);

  test("the umpire keeps his desk after opening a team's link, and after revoking his own", slow, async () => {
    const { game, keys } = await clubGame("Tuesday");
    const umpire = await app.open(`/seat/${keys.umpire}`);
    await umpire.waitForURL(/umpire$/);
    await visit(umpire, `/seat/${keys.jacobite}`);
    await umpire.waitForURL(/jacobite$/);
    await visit(umpire, game);
    await umpire.waitForURL(/umpire$/);

    await click(umpire, "Menu");
    await click(umpire, "Seat links");
    await umpire.locator("summary", { hasText: "The umpire" }).click();
    await click(umpire, "Revoke it");
    await click(umpire, "Revoke and make a new one");
    await expect.poll(() => umpire.getByLabel("Link for the umpire").inputValue()).not.toContain(keys.umpire);
    await umpire.reload();
    await click(umpire, "Menu");
    await click(umpire, "Seat links");
    await see(await app.open(`/seat/${keys.umpire}`), "has been withdrawn");
  });

  test("the host's list leads him to the desk of a game whose links he has handed out", slow, async () => {
    const { keys } = await clubGame("Wednesday");
    const host = await app.open("/");
    await visit(host, `/seat/${keys.government}`);
    await host.waitForURL(/government$/);
    await visit(host, "/");
    await host
      .getByRole("listitem")
      .filter({ hasText: /Wednesday.*Delete/ })
      .getByRole("link")
      .click();
    await host.waitForURL(/umpire$/);
  });

  test("a visitor at a game's address is told how to come in, and not how a script does", slow, async () => {
    const { game } = await clubGame("Friday");
    for (const path of [game, `${game}/umpire`]) {
      const visitor = await app.open(`${app.server.url}#${path}`);
      expect(await visitor.getByRole("alert").textContent()).toMatch(/^You need a link.*printed when it started\.$/);
    }
  });

  test("a link can be copied over plain HTTP, where a page has no clipboard", slow, async () => {
    const { game, keys } = await clubGame("Thursday");
    const page = await app.open("/");
    // The browser takes this name for another machine, and the test answers for it from loopback.
    const hall = "http://hall.test/";
    await page.route(`${hall}**`, async (route) =>
      route.fulfill({ response: await route.fetch({ url: route.request().url().replace(hall, app.server.url) }) }),
    );
    await page.goto(`${hall}#/seat/${app.server.key}`);
    await see(page, "Thursday");
    await page.goto(`${hall}#${game.replace("/game/", "/links/")}`);
    expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
    await page.locator("summary", { hasText: "The Jacobites" }).click();
    await click(page, "Copy the link");
    await see(page, "Copied");
    await page.goto(`${hall}#/trackers`);
    await page.getByLabel("Name").press("Control+V");
    expect(await page.getByLabel("Name").inputValue()).toContain(`#/seat/${keys.jacobite}`);
    await page.unrouteAll({ behavior: "ignoreErrors" });
  });
});
