import { defineConfig } from "vitest/config";
import { data } from "./scripts/data.ts";

// Checks that are too slow, or too greedy for the machine, to run with `npm test`.
export default defineConfig({
  plugins: [data()],
  test: { include: ["test/soak/*.soak.ts"], fileParallelism: false, testTimeout: 900_000, hookTimeout: 120_000 },
});
