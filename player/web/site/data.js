// Answers and steps, loaded on demand. They come by script tag, since a page opened from disk cannot fetch.
import { element } from "../kit/elements.js";

/** @typedef {Record<string, import("../game/hints.js").Solution>} Solutions By fingerprint. */

/** @type {Map<string, Promise<Solutions>>} */
const files = new Map();

/** Rejects if the file cannot be loaded; a later call tries again. @param {import("../game/library.js").Entry} entry */
export async function loadSolution({ solutions: name, fingerprint }) {
  if (name === null) return null;
  const file = files.get(name) ?? loadFile(name);
  files.set(name, file);
  try {
    return (await file)[fingerprint];
  } catch (error) {
    files.delete(name);
    throw error;
  }
}

/** The one line that says what a technique is, which a retired one lacks. @param {string} genre @param {string} technique @returns {string} */
export const summaryOf = (genre, technique) =>
  JSON.parse(document.getElementById("summaries")?.textContent ?? "{}")[genre]?.[technique] ?? "";

/** @param {string} name @returns {Promise<Solutions>} */
async function loadFile(name) {
  const inline = document.getElementById(`steps-${name}`);
  if (inline) return JSON.parse(inline.textContent);
  const script = element("script", { src: `steps/${name}.js` });
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror }))).finally(() =>
    script.remove(),
  );
  // Each file leaves its contents on its own script element.
  const { solutions } = /** @type {{solutions?: Solutions}} */ (/** @type {unknown} */ (script));
  if (!solutions) throw new Error(`steps/${name}.js holds no steps.`);
  return solutions;
}
