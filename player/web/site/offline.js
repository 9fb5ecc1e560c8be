// Keeps the copies that the service worker gives when the host cannot be reached.
import { EMBEDDED, SITE_PATH } from "./embedding.js";

const HOME = location.origin + SITE_PATH;
/** Not as a single file, nor in someone's article. The browser itself refuses on disk and on plain HTTP. */
const WANTED = !EMBEDDED && document.querySelector("link[rel=manifest]") !== null;

/** Keeps the page together with its code, since they must be of one version. */
export function keepPageOffline() {
  const parts = [...document.querySelectorAll("script[src^=player], link[href^=player], link[rel=icon]")];
  keepOffline(["", ...parts.map((part) => part.getAttribute("src") ?? part.getAttribute("href") ?? "")]);
}

/** Keeps all of them or none. @param {string[]} paths */
export async function keepOffline(paths) {
  if (!WANTED) return;
  try {
    await navigator.serviceWorker.register(`${HOME}service-worker.js`);
    const responses = await Promise.all(paths.map((path) => fetch(HOME + path, { cache: "no-cache" })));
    if (responses.some(({ ok, redirected }) => !ok || redirected)) return;
    await Promise.all(responses.map((response) => response.clone().blob()));
    const cache = await caches.open(HOME);
    await Promise.all(paths.map((path, at) => cache.put(HOME + path.split("?")[0], responses[at])));
  } catch {
    // The host is away, or the browser's storage is blocked or full. Online, the game is none the worse.
  }
}
