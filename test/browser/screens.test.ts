import { expect, test } from "vitest";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

// Each game's own test checks its screen in play. This one walks round all the other pages.
const PAGES = [
  "/new/forty-five",
  "/new/falkirk",
  "/new/fort-augustus",
  "/new/culloden",
  "/new/newcastle",
  "/companion",
  "/trackers",
  "/editor",
  "/armies",
  "/setup",
  "/lab",
  "/house",
  "/rules",
  "/nowhere",
];

inBrowser("every page", (app) => {
  test("passes axe and fits a phone", async () => {
    const page = await app.open("/", PHONE);
    for (const path of PAGES) {
      await page.goto(`${app.server.url}#${path}`);
      await page.waitForFunction(
        () => document.querySelector("h1")?.checkVisibility() && !document.querySelector('.loading[role="status"]'),
      );
      expect(await page.locator("h1").textContent(), path).not.toMatch(/failed/);
      await screenshot(page, `page${path.replaceAll("/", "-")}`);
      await expectUsable(page);
    }
  });

  test("a siege is begun and played to its end by keyboard alone", async () => {
    const page = await app.open("/");
    const tabTo = async (name, within = page) => {
      const button = within.getByRole("button", { name, disabled: false });
      await button.waitFor();
      for (let presses = 0; !(await button.evaluate((element) => element === document.activeElement)); presses++) {
        expect(presses).toBeLessThan(80);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    await tabTo("Play Edinburgh Castle as Government");
    await tabTo("Surrender");
    await tabTo("Surrender", page.getByRole("dialog"));
    await page.getByText("Victory to the Jacobites").waitFor();
  });
});
