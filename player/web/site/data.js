// What the export wrote for the page to read: some in the page itself, and the rest in files that load on demand.
import { element } from "../kit/elements.js";
import { keepOffline } from "./offline.js";

/** @param {Document} page @param {string} id @returns {any} Null if the page has none. */
export const dataIn = (page, id) => JSON.parse(page.getElementById(id)?.textContent ?? "null");

/**
 * In the middle of an upload, this code may meet the page of an earlier version, which has none.
 * @type {{title: string, icon?: string, url?: string, playtests?: boolean, earlierDays?: string[],
 *   lastDayPage?: string, isOneFile?: boolean, isServed?: boolean}}
 */
export const SITE = dataIn(document, "site") ?? { title: document.title };

/** The one line that says what a technique is, which a retired one lacks. @param {string} genre @param {string} technique @returns {string} */
export const summaryOf = (genre, technique) => dataIn(document, "summaries")[genre]?.[technique] ?? "";

/** @param {import("../game/library.js").Entry} entry @returns {Promise<import("../game/hints.js").Solution | null>} */
export const loadSolution = async ({ solutions, fingerprint }) =>
  solutions === null ? null : (await loadFile(solutions))[fingerprint];

/** @type {Map<string, any>} */
const loaded = new Map();

/** By a script tag, since a page opened from disk cannot fetch. If it rejects, a later call tries again. @param {string} name */
export async function loadFile(name) {
  const held = loaded.get(name) ?? dataIn(document, `steps-${name}`);
  if (held) return held;
  /** Each file leaves its contents on its own element. @type {HTMLScriptElement & {solutions?: unknown}} */
  const script = element("script", { src: `steps/${name}.js` });
  await new Promise((done) => document.head.append(Object.assign(script, { onload: done, onerror: done })));
  script.remove();
  if (!script.solutions) throw new Error(`${script.src} could not be loaded.`);
  keepOffline([`steps/${name}.js`]);
  return loaded.set(name, script.solutions).get(name);
}
