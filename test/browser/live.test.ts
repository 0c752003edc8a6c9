import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { DESKTOP, inBrowser, scratchFolder, startServer } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();

inBrowser("a seat that is watching", (app) => {
  test("sends an order again until a restarted server has it, and stops saying that it is away", {
    tags: ["slow"],
  }, async () => {
    const data = scratchFolder();
    let server = await startServer(data);
    try {
      const { id } = await server.api.post("games", { scenario: "falkirk", seed: 1 });
      const hawley = await app.open(`/game/${id}/government`, DESKTOP, server);
      await see(hawley, "Cobham's Dragoons have their orders");
      await server.stop();
      await see(hawley, "Trying again…");
      await Promise.all([
        hawley.waitForEvent("requestfailed", (sent) => sent.method() === "POST"),
        click(hawley, "Ride in"),
      ]);

      server = await startServer(data, "--port", new URL(server.url).port);
      await hawley.getByText("Trying again…").waitFor({ state: "detached" });
      await expect.poll(() => hawley.getByText("cannot be reached").count()).toBe(0);
      await see(hawley, "Hamilton's Dragoons have their orders");
      const other = await app.open(`/game/${id}/government`, DESKTOP, server);
      await click(other, "Hamilton's Dragoons: Ride in");
      await see(hawley, "End movement");
    } finally {
      await server.stop();
      rmSync(data, { recursive: true, force: true });
    }
  });

  test("steps its replay back when the line that it stood at is undone", { tags: ["slow"] }, async () => {
    const game = await app.start({ scenario: "falkirk", seed: 1 });
    const [hawley, prince] = [await app.open(`${game}/government`), await app.open(`${game}/jacobite`)];
    await click(hawley, "Cobham's Dragoons: Ride in");
    await click(hawley, "Hamilton's Dragoons: Ride in");
    await see(hawley, "End movement");
    await prince.reload();
    await click(prince, "Replay");
    const replayed = () => prince.locator(".replayed").textContent();
    expect(await replayed()).toContain("Hamilton's Dragoons");
    await click(hawley, "Undo");
    await expect.poll(replayed, { timeout: 10_000 }).toContain("Cobham's Dragoons");
  });
});
