import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    // No test keeps state in a module, so one load of the rules can serve every file.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});
