import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { notices } from "./scripts/notices.ts";

// Only the static site registers it. A new build takes over at once, so that a reload never shows an old one.
const offline = VitePWA({
  filename: "service-worker.js",
  injectRegister: false,
  manifest: false,
  workbox: {
    // Every browser with service workers reads the woff2 fonts.
    globPatterns: ["**/*"],
    globIgnores: ["**/*.woff"],
    // Every page is an address in the fragment, and whatever else the web host has in that folder is not ours.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
  },
});

const licences = notices();

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [react(), licences.write(), offline],
  logLevel: "warn",
  worker: { format: "es", plugins: () => [licences.gather()] },
  build: { outDir: "../../dist/web", emptyOutDir: true, chunkSizeWarningLimit: 1500 },
});
