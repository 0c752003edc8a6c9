import "./fonts/fonts.css";
import "./style.css";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { sure } from "../base/rule-error.ts";
import { App } from "./App.tsx";
import { checkHostKey } from "./keyring.ts";
import { watchForDoubleTaps } from "./parts/double-taps.ts";
import { SERVED } from "./server.ts";
import { openThings } from "./things/in-hand.ts";

const HEAD_START_MS = 3000;

// Browsers allow a service worker only over HTTPS or on localhost.
// It fetches the whole site, so it waits until the first screen has had the line to itself.
if (!SERVED) setTimeout(() => navigator.serviceWorker?.register("./service-worker.js"), HEAD_START_MS);
// A page that was open while a new build arrived asks for files that have gone.
addEventListener("vite:preloadError", () => navigator.serviceWorker?.controller && location.reload());

if (SERVED) await checkHostKey();
await openThings();

// The host may be in this page, so it is asked even with no network. What one seat was shown is not kept for the next.
const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", gcTime: 0, retry: false, refetchOnWindowFocus: false, refetchOnReconnect: false },
  },
});

watchForDoubleTaps();
createRoot(sure(document.getElementById("root"))).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
