import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** Writes the service worker with the list of this build's files. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_options, bundle) {
      // Every browser with service workers reads the woff2 fonts.
      const built = Object.keys(bundle).filter((file) => !file.endsWith(".woff"));
      const files = JSON.stringify(["./", ...readdirSync("src/web/public"), ...built.sort()]);
      const source = readFileSync("src/web/offline/service-worker.js", "utf8")
        .replace("%BUILD%", createHash("sha256").update(files).digest("hex").slice(0, 12))
        .replace('["%FILES%"]', files);
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [react(), offline()],
  logLevel: "warn",
  worker: { format: "es" },
  build: { outDir: "../../dist/web", emptyOutDir: true, chunkSizeWarningLimit: 1500 },
});
