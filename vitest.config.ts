import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { data } from "./scripts/data.ts";

export default defineConfig({
  plugins: [data()],
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    // No test keeps state in a module, so one load of the rules can serve every file.
    isolate: false,
    experimental: { fsModuleCache: true },
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: Math.min(4, availableParallelism()),
    tags: [{ name: "slow", description: "Left to `npm run test:slow`, which CI runs too." }],
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});
