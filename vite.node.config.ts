import { defineConfig } from "vite";
import { data } from "./scripts/data.ts";

// The library, the command line and their worker threads, with data/ and the rule pages baked in.
export default defineConfig({
  plugins: [data()],
  logLevel: "warn",
  // What every command needs is bundled: one file of zod, cut down to what is used, loads far sooner than its own eighty.
  ssr: {
    noExternal: ["zod", "pure-rand", "fastest-levenshtein", "commander", "env-paths", "is-safe-filename", "papaparse"],
  },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist",
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        index: "src/index.ts",
        cli: "src/cli/main.ts",
        worker: "src/server/worker.ts",
      },
      output: {
        comments: { legal: true, annotation: false, jsdoc: false },
        // Every command reads all the code that it loads before it starts. Names are kept for the sake of stack traces.
        minify: { mangle: { keepNames: true }, compress: { keepNames: { function: true, class: true } } },
        chunkFileNames: "[name].chunk.js",
        banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
});
