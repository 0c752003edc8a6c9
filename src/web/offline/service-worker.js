// Keeps one whole build in the browser, so that the app opens without a signal. The build fills in these two.
const BUILD = "%BUILD%";
const FILES = ["%FILES%"];

const PREFIX = `chamade ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;

self.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
});

// A new build takes over only when every tab of the old one has closed, so no page loses a file that it needs.
self.addEventListener("activate", (event) => {
  const stale = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const clear = caches.keys().then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name))));
  event.waitUntil(clear.then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
