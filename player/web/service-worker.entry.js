// It asks the host first, always, so that nothing is stale. When the host cannot answer, it gives the copies that
// site/offline.js has kept.

/** @type {any} The page's library of types has none for a worker. */
const worker = self;
const home = worker.registration.scope;
/** The API and the editor's other pages are none of its business. */
const OURS = /^(?:index\.html|player\.(?:js|css)|steps\/\w+\.js|pictures\/[\w-]+\.png|(day\/[\d-]{10})\/)?$/;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {{request: Request, respondWith: (answer: unknown) => void}} */ event) => {
  const { method, url } = event.request;
  const [path, day] = url.slice(home.length).split(/[?#]/)[0].match(OURS) ?? [];
  if (method === "GET" && url.startsWith(home) && path !== undefined)
    event.respondWith(answer(event.request, path, day));
});

/** @param {Request} request @param {string} path @param {string} [day] */
async function answer(request, path, day) {
  const response = await fetch(request, { cache: "no-cache" }).catch(() => undefined);
  if (response && response.status < 500) return response;
  if (day) return Response.redirect(`${home}#/${day}`);
  const kept = await caches.match(home + path.replace("index.html", ""), { cacheName: home, ignoreVary: true });
  return kept ?? response ?? Response.error();
}
