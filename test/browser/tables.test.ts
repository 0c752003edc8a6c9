import { expect, test } from "vitest";
import { redcoat, scot } from "../clauses/battles.testing.ts";
import { DESKTOP, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).last().click();
const see = (page, text) => page.getByText(text).first().waitFor();

async function pick(page, unit) {
  await page.getByRole("button", { name: "Units", exact: true }).click();
  await page.getByRole("region", { name: "Units on the table" }).getByRole("button", { name: unit }).first().click();
}

inBrowser("printed rules on screen", (app) => {
  test("[works.structure-hits] guns are offered a door and a bridge, which falls", { tags: ["slow"] }, async () => {
    const scenario = {
      id: "bridge",
      system: "storm",
      title: "The bridge",
      rulings: { "structure-damage": "hits", "gate-battering": "on" },
      house: { works: { structures: { hits: { "wooden-bridge": 1 } } } },
      terrain: [
        {
          kind: "river",
          points: [
            [0, 28],
            [48, 28],
          ],
        },
        {
          kind: "bridge",
          points: [
            [18, 25],
            [18, 31],
          ],
        },
      ],
      works: [{ id: "keep", kind: "tower", name: "the keep", at: [28, 15], width: 6, depth: 6 }],
      units: [
        scot("Battery", [23, 36], { id: "gun", arm: "gun" }),
        scot("Camerons", [36, 40], { id: "a" }),
        redcoat("Guard", [28, 15], { id: "b" }),
      ],
    };
    const page = await app.open(await app.start({ scenario, seed: 1 }), DESKTOP);
    await click(page, "No more orders");
    await pick(page, "Battery");
    await see(page, "Fire at the door of the keep");
    await screenshot(page, "tables-bridge");
    await click(page, "Fire at the bridge");
    await see(page, "which comes down");
    expect(await page.locator(".terrain-bridge").count()).toBe(0);
    await screenshot(page, "tables-bridge-down");
  });

  test("[cls.orders] foot under orders to advance is given its target", { tags: ["slow"] }, async () => {
    const clan = (name, place) => scot(name, place, { id: name.toLowerCase(), troops: "highlanders" });
    const units = [
      redcoat("Barrell's", [30, 10], { id: "a", troops: "line" }),
      clan("Camerons", [26, 16]),
      clan("Appin", [33, 18.5]),
    ];
    const game = await app.start({ scenario: { id: "fire", system: "cls", title: "Fire", organise: false, units } });
    const page = await app.open(`${game}/government`, PHONE);
    await pick(page, "Barrell's");
    await click(page, /^Advance/);
    await click(page, "Fire on Appin after moving");
    await see(page, "Advance and fire on Appin");
    await screenshot(page, "tables-move-and-fire");
    await expectUsable(page);
  });
});
