import { test } from "vitest";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const see = (within, text) => within.getByText(text).first().waitFor();
const slow = { tags: ["slow"], timeout: 170_000 };

inBrowser("a battle on a real table", (app) => {
  const decision = (page) => page.getByRole("region", { name: "Decision" });
  const card = (page, name) => page.locator(".unit", { has: page.locator("b", { hasText: name }) }).first();
  const choice = (page, name) => decision(page).getByRole("button", { name });

  /** With the page's clock in hand, the pause after each tap costs no time. */
  async function opened(path) {
    const page = await app.open("/", PHONE);
    await page.clock.install();
    await page.goto(`${app.server.url}#${path}`);
    return page;
  }

  /** Taps whatever presses the attack, until there is a result. */
  async function fightOut(page, name) {
    for (let taps = 0; ; taps++) {
      await page.locator(".frame > main:not([aria-disabled]), .curtain").waitFor();
      await page.clock.fastForward(600);
      const next = await page.evaluate((taps) => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        if (/Victory|A draw/.test(document.querySelector(".whose")?.textContent)) return "over";
        const [cards, deeds, choices] = [all(".unit:enabled"), all("dialog .choice"), all(".decision .choice")];
        const reading = (pattern, buttons) => buttons.find(({ textContent }) => pattern.test(textContent));
        const prompt = document.querySelector(".decision h2")?.textContent ?? "";
        // Only the first few shots of each turn are taken, to keep the evening short.
        const moment = document.querySelector(".heading p")?.textContent;
        if (!window.turn || window.turn.moment !== moment) window.turn = { moment, from: taps };
        const weary = taps - window.turn.from > 14 && reading(/^End|^Cease|^None/, choices);
        const wanted =
          all(".curtain button, .decision > .primary")[0] ??
          deeds[0] ??
          (weary || null) ??
          reading(/again|^That is all|^Yes|^As before/, choices) ??
          (/Shooting|fire|Muskets|Artillery|charge|reach|^Which\b|^Whom/i.test(prompt) && !/^Move your/.test(prompt)
            ? cards[taps % 2 && cards.length - 1]
            : null) ??
          choices[0] ??
          cards[0];
        wanted?.scrollIntoView({ block: wanted.matches(".unit") ? "start" : "nearest" });
        const box = wanted?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      }, taps);
      if (next === "over") break;
      if (next) await page.touchscreen.tap(...next);
      if (taps === 40 || taps === 90) await screenshot(page, `real-${name}-${taps}`);
      if (taps === 40) await expectUsable(page);
    }
    await screenshot(page, `real-${name}-end`);
    await see(page, /Victory to|A draw/);
  }

  test("starts from the first screen, repeats a volley in two taps, and logs a correction", async () => {
    const page = await app.open("/", PHONE);
    await page
      .getByRole("link", { name: /^Play Falkirk on my table/ })
      .first()
      .tap();
    await page.getByRole("button", { name: "Play on my table" }).tap();
    await see(page, "Turn 1 of");
    await screenshot(page, "real-phone");
    await expectUsable(page);
    const own = page.locator(".real-rosters section").last().locator(".unit", { hasText: "fires" }).first();
    const enemy = page.locator(".real-rosters section").first().locator(".unit").first();
    await choice(page, "End movement").tap();
    await see(page, "Shooting: tap a unit");
    await own.tap();
    await enemy.tap();
    await choice(page, "In the open").tap();
    await screenshot(page, "real-odds-phone");
    await choice(page, /^Fire at/).tap();
    await see(page.getByRole("list", { name: "Latest" }), /fire at/);

    while (
      !(await page
        .getByText(/Turn 2 of/)
        .first()
        .isVisible()) ||
      !(await page.getByText("Shooting: tap").isVisible())
    ) {
      await choice(page, /^End/).tap();
      await page.locator("body:not([aria-disabled]) .frame > main:not([aria-disabled])").waitFor();
    }
    await own.tap();
    await choice(page, /again/).tap();
    await see(page.getByRole("list", { name: "Latest" }).getByRole("listitem").last(), /fire at/);

    await page.getByRole("button", { name: "Correct" }).tap();
    await card(page, "Camerons").tap();
    await page.getByRole("spinbutton", { name: "Hits" }).fill("4");
    await screenshot(page, "real-correct-phone");
    await page.getByRole("button", { name: "Correct it, and log it" }).tap();
    await see(page.getByRole("list", { name: "Latest" }), /A correction by .* hits, from 0 to 4/);
    await page.setViewportSize(DESKTOP.viewport);
    await screenshot(page, "real-desktop");
  });

  test.for(["falkirk", "fort-augustus", "culloden"])("plays %s to a result by touch", slow, async (scenario) => {
    await fightOut(await opened(await app.start({ scenario, table: "real", seed: 1, solo: true })), scenario);
  });

  test("puts the solo opponent's questions to the player", async () => {
    const page = await app.open(
      await app.start({ scenario: "falkirk", table: "real", players: { jacobite: "drilled" } }),
      PHONE,
    );
    await choice(page, "End movement").tap();
    await choice(page, "End shooting").tap();
    await see(page, /^Have Lord Lewis Gordon's a target/);
    await choice(page, "Yes").tap();
    await see(page, /^Can Camerons charge a flank/);
    await screenshot(page, "real-solo-phone");
    await choice(page, "No").tap();
    await see(page, /^Can .* charge any enemy/);
    await choice(page, "Yes").tap();
    await see(page, /charge the enemy in reach that is nearest to breaking/);
  });
});
