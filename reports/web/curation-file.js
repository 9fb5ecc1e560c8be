// The curation file. What packs/curation.py refuses is refused here, so `curate` can read whatever the report saves.
import { spokenList } from "../../player/web/charts/chart.js";
import { fingerprint, readLink } from "../../player/web/charts/links.js";
import { emptyCuration, merged } from "./curation.js";

/** @typedef {import("./curation.js").Curation} Curation @typedef {Record<string, unknown>} Table */

const FORMAT = "chartwright-curation";
const VERSION = 3;
const LONGEST = { names: 1000, authors: 1000, titles: 1000, notes: 100_000, introductions: 100_000 };

/** @param {import("./curation.js").Owned[]} packs */
export function curationText(packs) {
  const tables = packs.map(({ identity, curation }) => ({ ...(identity && { identity }), ...curation }));
  const file = { format: FORMAT, version: VERSION, ...(tables.length === 1 ? tables[0] : { packs: tables }) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** @param {string} text @returns {import("./curation.js").Owned[]} @throws {Error} With a message for the user. */
export function readCurations(text) {
  const { packs = [], ...first } = tableOf(body(text));
  if (!Array.isArray(packs)) throw new Error("packs must be a list in square brackets.");
  const others = packs.map((item, index) => at(`packs, item ${index + 1}`, () => owned(tableOf(item), true)));
  return Object.keys(first).length || !others.length ? [owned(first, false), ...others] : others;
}

/** @param {Table} table @param {boolean} needsIdentity */
function owned(table, needsIdentity) {
  const { identity, ...decisions } = table;
  const curation = decisionsIn(decisions);
  for (const [key, longest] of Object.entries(LONGEST)) {
    for (const [owner, text] of Object.entries(curation[/** @type {keyof typeof LONGEST} */ (key)]))
      checkLength(text, longest, `${key}, ${owner}: it`);
  }
  curation.added.forEach(({ shelf }, index) => checkLength(shelf, LONGEST.titles, `added, item ${index + 1}: shelf`));
  return { identity: needsIdentity || identity !== undefined ? textIn(table, "identity") : "", curation };
}

/** @param {string} text @param {number} longest @param {string} what */
function checkLength(text, longest, what) {
  const [length, limit] = [text.length > longest ? [...text].length : 0, longest.toLocaleString("en")];
  if (length > longest)
    throw new Error(`${what} has ${length.toLocaleString("en")} characters, and the limit is ${limit}.`);
}

/**
 * Earlier reports stored whatever an opened file held. Each decision that can be read is kept, and the rest are listed.
 * @param {string} text
 */
export function salvageCuration(text) {
  const stored = body(text);
  try {
    return { curation: decisionsIn(tableOf(stored)), refused: [] };
  } catch {
    let curation = emptyCuration();
    const refused = [];
    // Last, since a rejection outweighs the same file's stars and additions.
    const { rejected = [], ...others } = stored;
    for (const [key, value] of Object.entries({ ...others, rejected })) {
      for (const part of partsOf(value)) {
        try {
          curation = merged(curation, decisionsIn(tableOf({ [key]: part })));
        } catch {
          refused.push(`${key}: ${JSON.stringify(part)}`);
        }
      }
    }
    return { curation, refused };
  }
}

/** A list or a table, as many of one item each. @param {unknown} value */
function partsOf(value) {
  if (Array.isArray(value)) return value.map((item) => [item]);
  return isTable(value) ? Object.entries(value).map((entry) => Object.fromEntries([entry])) : [value];
}

/** All but the format and the version, once those are known to be right. @param {string} text @returns {Table} */
function body(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error("It is not JSON. Is a comma or a quote missing or spare?");
  }
  const entries = Object.entries(isTable(file) ? file : {});
  const isHead = (/** @type {[string, unknown]} */ [key]) => ["format", "version"].includes(plainKey(key));
  const { format, version = 1 } = tableOf(Object.fromEntries(entries.filter(isHead)));
  if (format !== FORMAT) throw new Error(`It is not a curation file, which starts with "format": "${FORMAT}".`);
  if (!Number.isInteger(version) || Number(version) < 1) throw new Error("Its version must be a whole number.");
  if (Number(version) > VERSION) {
    throw new Error(`It has format version ${version}, and this report reads up to ${VERSION}. Upgrade Chartwright.`);
  }
  return Object.fromEntries(entries.filter((entry) => !isHead(entry)));
}

/** @param {Table} table @returns {Curation} */
function decisionsIn(table) {
  allowOnly(table, Object.keys(emptyCuration()));
  const { starred = [], rejected = [], added = [], names = {}, order = [], titles = {}, shelf_order = [] } = table;
  const { authors = {}, notes = {}, introductions = {} } = table;
  if (!Array.isArray(added)) throw new Error("added must be a list in square brackets.");
  return {
    starred: charts(starred, "starred"),
    rejected: charts(rejected, "rejected"),
    added: added.map((item, index) => at(`added, item ${index + 1}`, () => addition(tableOf(item)))),
    names: chartTexts(names, "names", "titles", oneLine),
    order: charts(order, "order"),
    titles: titlesIn(titles),
    shelf_order: [...new Set(texts(shelf_order, "shelf_order"))],
    authors: chartTexts(authors, "authors", "names", oneLine),
    notes: chartTexts(notes, "notes", "texts", inParagraphs),
    introductions: placeTexts(introductions, "introductions", "texts", inParagraphs),
  };
}

/** A lone text counts as a list of one. @param {unknown} value @param {string} key @returns {string[]} */
function texts(value, key) {
  const items = typeof value === "string" ? [value] : value;
  if (!Array.isArray(items) || items.some((item) => typeof item !== "string")) {
    throw new Error(`${key} must be a list of texts in quotes.`);
  }
  return items.map((item) => item.trim());
}

/** @param {unknown} value @param {string} key */
const charts = (value, key) => [
  ...new Set(texts(value, key).map((link, index) => at(`${key}, item ${index + 1}`, () => chartOf(link)))),
];

/** @param {Table} table */
function addition(table) {
  allowOnly(table, ["chart", "pack", "shelf", "replaces"]);
  const pack = (table.pack ?? null) === null ? {} : { pack: textIn(table, "pack") };
  const replaces = "replaces" in table ? { replaces: chartOf(textIn(table, "replaces")) } : {};
  return { chart: chartOf(textIn(table, "chart")), ...pack, shelf: textIn(table, "shelf"), ...replaces };
}

/** @param {unknown} value @param {string} key @param {string} fromAndTo @returns {[string, string][]} */
function textsIn(value, key, fromAndTo) {
  if (!isTable(value) || Object.values(value).some((text) => typeof text !== "string")) {
    throw new Error(`${key} must be a table from ${fromAndTo} in quotes.`);
  }
  return Object.entries(value).map(([owner, text]) => [owner, String(text)]);
}

/** @param {unknown} value @param {string} key @param {string} what @param {(text: string) => string} tidy */
const chartTexts = (value, key, what, tidy) =>
  Object.fromEntries(
    textsIn(value, key, `charts to ${what}`).map(([link, text]) => [
      at(`${key}, ${link}`, () => chartOf(link)),
      tidy(text),
    ]),
  );

/** @param {unknown} value @param {string} key @param {string} what @param {(text: string) => string} tidy */
const placeTexts = (value, key, what, tidy) =>
  Object.fromEntries(
    textsIn(value, key, `packs and shelves to ${what}`).map(([place, text]) => [place.trim(), tidy(text)]),
  );

/** @param {unknown} value */
function titlesIn(value) {
  const titles = placeTexts(value, "titles", "titles", oneLine);
  if (Object.values(titles).includes("")) {
    throw new Error("titles must be a table from packs and shelves to titles in quotes.");
  }
  return titles;
}

/** @param {string} link */
function chartOf(link) {
  const { chart, warning } = readLink(link);
  if (warning) throw new Error("The link is cut short, so it may name the wrong chart. Copy all of it.");
  return fingerprint(chart);
}

/** @param {unknown} value @returns {value is Table} */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {string} key */
const plainKey = (key) => key.trim().toLowerCase().replaceAll("-", "_");

/** With its keys read in any letter case. @param {unknown} value @returns {Table} */
function tableOf(value) {
  if (!isTable(value)) throw new Error("expected a table of keys and values.");
  const entries = Object.entries(value).map(([key, item]) => /** @type {const} */ ([plainKey(key), item]));
  const twice = entries.find(([key], index) => entries.findIndex(([other]) => other === key) < index);
  if (twice) throw new Error(`${twice[0]} is given twice. Remove one.`);
  return Object.fromEntries(entries);
}

/** @param {Table} table @param {string[]} keys */
function allowOnly(table, keys) {
  const unknown = Object.keys(table).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new Error(`It has the unknown key '${unknown}'. The keys are ${spokenList(keys)}.`);
}

/** @param {Table} table @param {string} key */
function textIn(table, key) {
  const value = table[key];
  const text = typeof value === "string" && oneLine(value);
  if (!text) throw new Error(`${key} ${key in table ? "must" : "is missing. It must"} be some text in quotes.`);
  return text;
}

/** @param {string} text */
const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\p{White_Space}]+/gu, " ").trim();

/** Each line as `oneLine` leaves it, with one blank line at most between two. @param {string} text */
const inParagraphs = (text) =>
  text
    .replaceAll("\u2029", "\n\n")
    .split(/\r\n|[\r\n\v\x85\u2028]/)
    .map(oneLine)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** Puts the place in front of any error. @template T @param {string} place @param {() => T} read */
function at(place, read) {
  try {
    return read();
  } catch (error) {
    throw new Error(`${place}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}
