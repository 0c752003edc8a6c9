import "@fontsource/eb-garamond/latin-400.css";
import "@fontsource/eb-garamond/latin-400-italic.css";
import "@fontsource/eb-garamond/latin-600.css";
import "@fontsource/im-fell-english/latin-400.css";
import "@fontsource/im-fell-english/latin-400-italic.css";
import "@fontsource/im-fell-english-sc/latin-400.css";
import "./style.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { sure } from "../base/rule-error.ts";
import { App } from "./App.tsx";
import { checkHostKey } from "./keyring.ts";
import { watchForDoubleTaps } from "./parts/double-taps.ts";
import { SERVED } from "./server.ts";
import { openThings } from "./things/in-hand.ts";

// Browsers allow a service worker only over HTTPS or on localhost.
if (!SERVED) void navigator.serviceWorker?.register("./service-worker.js");
// A page that was open while a new build arrived asks for files that have gone.
addEventListener("vite:preloadError", () => navigator.serviceWorker?.controller && location.reload());

if (SERVED) await checkHostKey();
await openThings();

watchForDoubleTaps();
createRoot(sure(document.getElementById("root"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
