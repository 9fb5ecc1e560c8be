// As much of a page as the modules that hold its state need. Call this before importing them.
import { MemoryStorage } from "./game.js";

/** `data` is what the export would have written into the page, by id. Returns the window's events. */
export function standInForPage(data) {
  const events = new EventTarget();
  const written = { catalogue: [], ...data };
  Object.assign(globalThis, {
    document: {
      getElementById: (id) => written[id] && { textContent: JSON.stringify(written[id]) },
      querySelector: () => null,
      documentElement: { dataset: {} },
    },
    location: new URL("http://127.0.0.1/"),
    localStorage: new MemoryStorage(),
    matchMedia: () => ({ matches: false }),
    dispatchEvent: events.dispatchEvent.bind(events),
    addEventListener: events.addEventListener.bind(events),
  });
  return events;
}
