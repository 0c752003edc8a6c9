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
import { SERVED } from "./desk.ts";

// Browsers allow a service worker only over HTTPS or on localhost.
if (!SERVED) void navigator.serviceWorker?.register("./service-worker.js");

createRoot(sure(document.getElementById("root"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
