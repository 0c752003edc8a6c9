// Sieges and battles a campaign, and wins by the Jacobite bot's secret plan, between drilled bots.
// Usage: node scripts/campaign-balance.mjs [games]. The seeds are 1, 2, 3…, as in `chamade simulate --seed 1`.
import { createServer } from "vite";

const games = Number(process.argv[2] ?? 200);
if (!Number.isInteger(games) || games < 1) {
  console.error("Give a whole number of games, such as 200.");
  process.exit(2);
}

const vite = await createServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const load = (path) => vite.ssrLoadModule(`/src/${path}.ts`);
const { booksWith } = await load("catalogue/books");
const { scenarioFrom } = await load("catalogue/scenarios");
const { mindOf, whimsOf } = await load("engine/bot");
const { playOut } = await load("engine/playout");
const { campaignGame } = await load("rules/campaign/game");
const { campaignBots, drawCharacter } = await load("bots/campaign/bots");
await vite.close();

const setting = { scenario: scenarioFrom("forty-five"), books: booksWith() };
const { drilled } = campaignBots(campaignGame);
const plans = {};
const totals = { sieges: 0, battles: 0, assaults: 0 };
for (let game = 1; game <= games; game++) {
  const seed = String(game);
  const { winner, state } = playOut(campaignGame, setting, seed, { jacobite: drilled, government: drilled });
  const { plan } = drawCharacter("drilled", mindOf(setting.books, whimsOf(seed, "jacobite", 0)).nature);
  plans[plan] ??= { jacobite: 0, government: 0, draw: 0 };
  plans[plan][winner] += 1;
  for (const key of Object.keys(totals)) totals[key] += state.counts[key];
}
console.table(plans);
for (const [key, total] of Object.entries(totals)) console.log(`${(total / games).toFixed(1)} ${key} a campaign`);
