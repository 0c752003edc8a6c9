import { expect, test, vi } from "vitest";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const button = (page, name) => page.getByRole("button", { name, disabled: false }).first();
const see = (page, text) => page.getByText(text).locator("visible=true").first().waitFor();
const PEOPLE = ["charles", "gordon", "cope", "loudoun"];
const EIGHT_DAYS = 8 * 24 * 3_600_000;

inBrowser("a campaign of generals", (app) => {
  test("runs four weeks on phones, through a captured letter, a missed deadline, a restart and a fight", {
    tags: ["slow"],
  }, async () => {
    const players = {
      jacobite: "drilled",
      government: "drilled",
      ...Object.fromEntries(PEOPLE.map((seat) => [seat, "person"])),
    };
    const game = await app.start({
      scenario: "forty-five-generals",
      seed: 1,
      players,
      solo: false,
      house: { campaign: { couriers: { taken: 6 } } },
    });
    const id = game.split("/").at(-1);
    const keys = await app.server.api.get(`games/${id}/links`);
    const umpire = await app.open(`${game}/umpire`);
    const phones = {};
    for (const seat of PEOPLE) phones[seat] = await app.open(`/seat/${keys[seat]}`, PHONE);
    const { charles, cope, loudoun } = phones;
    const sendIn = async (...seats) => {
      for (const seat of seats) await button(phones[seat], "Send in the week").click();
    };
    const comesTo = (date) =>
      Promise.all([umpire, ...Object.values(phones)].map((page) => see(page, `Sunday ${date} 1745`)));

    // The road from Berwick to Inverness lies through the Prince's country.
    await button(cope, /^Write$/).click();
    await cope.getByLabel("To", { exact: true }).selectOption("loudoun");
    await cope.getByLabel("Your letter").fill("My Lord,\nI am <b>gone</b> south.");
    await see(cope, /It should reach him by \d+ September/);
    await screenshot(cope, "generals-write");
    await expectUsable(cope);
    await button(cope, "Seal and send it").click();
    await see(cope, /Should come by/);
    await cope.keyboard.press("Escape");
    await umpire.locator(".courier").first().waitFor({ state: "attached" });
    expect(await charles.title()).toMatch(/Your turn/);
    await screenshot(charles, "generals-phone", { fullPage: true });
    await screenshot(umpire, "generals-umpire");
    await expectUsable(umpire);
    await sendIn(...PEOPLE);
    await comesTo("29 September");
    await button(charles, /^Letters/).click();
    await see(charles, "I am <b>gone</b> south.");
    await screenshot(charles, "generals-letters");
    await charles.keyboard.press("Escape");
    expect(JSON.stringify(await app.server.api.get(`games/${id}/seats/loudoun`))).not.toContain("gone</b>");

    await umpire.getByText("A weekly deadline").click();
    await button(umpire, "Set the deadline").click();
    await see(loudoun, "The week runs by itself on");
    await sendIn("charles", "gordon", "cope");
    await umpire
      .getByRole("listitem", { name: "Lord Loudoun" })
      .getByText(/Orders are wanted\. Since/)
      .waitFor();
    await umpire.getByRole("listitem", { name: "Sir John Cope" }).getByText("Orders are in.").waitFor();
    await app.restart(EIGHT_DAYS);
    await comesTo("6 October");
    await app.restart(EIGHT_DAYS);
    await button(umpire, "Run the week").waitFor();
    expect((await app.server.api.get(`games/${id}/seats/umpire`)).moment).toBe("Sunday 6 October 1745");

    const send = async (seat, action) => {
      const { next } = await app.server.api.get(`games/${id}/seats/${seat}`);
      expect(
        (await app.server.api.post(`games/${id}/seats/${seat}`, { number: next, command: { type: "act", action } }))
          .error,
      ).toBeUndefined();
    };
    const { forces } = (await app.server.api.get(`games/${id}/seats/umpire`)).view;
    const [column, army] = ["Cope's column", "the Prince's army"].map(
      (name) => forces.find((force) => force.name === name).id,
    );
    await send("umpire", { type: "move-force", force: column, place: "Prestonpans", note: "Back for more" });
    await send("cope", { type: "standing", contact: { attack: 99, withdraw: 99 } });
    await send("charles", { type: "march", force: army, to: "Prestonpans", stance: "attack" });
    await vi.waitFor(
      async () => expect(await charles.locator(".campaign-card").innerText()).toMatch(/Marching to Prestonpans/),
      20_000,
    );
    await sendIn(...PEOPLE);
    await charles.getByText("Keep it for a club night").click();
    await button(charles, "Pin it, and go on").click();
    await button(cope, /^Agree/).click();
    await comesTo("13 October");

    await cope.getByText(/kept for the next club night$/).click();
    await button(cope, "Fight it on screen").click();
    await button(charles, /^Agree/).click();
    await cope.getByRole("link", { name: "Go to the table" }).click();
    await see(cope, "The battle of Prestonpans");
    await cope.locator("[data-unit]").first().waitFor();
    await cope.goBack();
    await sendIn(...PEOPLE);
    await comesTo("20 October");
  });
});
