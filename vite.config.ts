import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";
import { cards } from "./scripts/cards.ts";
import { data } from "./scripts/data.ts";
import { notices } from "./scripts/notices.ts";
import { threads } from "./scripts/threads.ts";

// Only the static site registers it. A new build takes over at once, so that a reload never shows an old one.
const offline = VitePWA({
  filename: "service-worker.js",
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["**/*"],
    globIgnores: ["**/*.{br,gz}", "**/land-10m*"],
    runtimeCaching: [{ urlPattern: /land-10m/, handler: "CacheFirst" }],
    // Every page is an address in the fragment, and whatever else the web host has in that folder is not ours.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
  },
});

const COMMON = /node_modules[\\/]react[\\/]|preload-helper|src[\\/]base[\\/](json|numbers|rule-error|words)\.ts/;
const TEXT = /\.(js|css|svg|txt)$/;

// The server sends whichever copy the browser accepts. A quick build does without.
const compressed = !process.env.CHAMADE_QUICK_BUILD && [
  compression({ algorithms: ["gzip"], include: TEXT, threshold: 256 }),
  // The world's coasts would take Brotli longer than all the rest.
  compression({ algorithms: ["brotliCompress"], include: TEXT, exclude: /land-10m/, threshold: 256 }),
];

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [data(), react(), cards(), threads(), notices(), compressed, offline],
  logLevel: "warn",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 3500,
    // Every page needs these, and each would cost more in headers than it weighs.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: "common", test: COMMON }],
        },
      },
    },
  },
});
