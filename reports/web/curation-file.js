// The curation file. What packs/curation_file.py refuses is refused here, so `curate` can read whatever the report saves.
import { spokenList } from "../../player/web/charts/chart.js";
import { fingerprint, readLink } from "../../player/web/charts/links.js";
import { RULES, curationOf, emptyCuration, merged } from "./curation.js";

/** @typedef {import("./curation.js").Curation} Curation @typedef {Record<string, unknown>} Table */
/** @typedef {import("./curation.js").Rule} Rule */

const FORMAT = "chartwright-curation";
const VERSION = 3;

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
  for (const [key, { longest = Infinity }] of RULES) {
    for (const [owner, text] of Object.entries(curation[key])) {
      if (text.length <= longest || [...text].length <= longest) continue;
      const [length, limit] = [[...text].length, longest].map((count) => count.toLocaleString("en"));
      throw new Error(`${key}, ${owner}: it has ${length} characters, and the limit is ${limit}.`);
    }
  }
  return { identity: needsIdentity || identity !== undefined ? textIn(table, "identity") : "", curation };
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
  const { added = [] } = table;
  if (!Array.isArray(added)) throw new Error("added must be a list in square brackets.");
  return curationOf(
    added.map((item, index) => at(`added, item ${index + 1}`, () => addition(tableOf(item)))),
    (key, rule) => (rule.word ? wordsIn : listIn)(table[key], key, rule),
  );
}

/** @param {string} text @param {Rule} rule */
const ownerOf = (text, { about }) => (about === "charts" ? chartOf(text.trim()) : oneLine(text));

/** A lone text counts as a list of one. @param {unknown} value @param {string} key @param {Rule} rule */
function listIn(value = [], key, rule) {
  const items = typeof value === "string" ? [value] : value;
  if (!Array.isArray(items) || items.some((item) => typeof item !== "string" || !oneLine(item))) {
    throw new Error(`${key} must be a list of texts in quotes.`);
  }
  return [...new Set(items.map((item, index) => at(`${key}, item ${index + 1}`, () => ownerOf(item, rule))))];
}

/** @param {unknown} value @param {string} key @param {Rule} rule */
function wordsIn(value = {}, key, rule) {
  const isWord = (/** @type {unknown} */ text) => typeof text === "string" && (!rule.needed || oneLine(text));
  if (!isTable(value) || !Object.values(value).every(isWord) || !Object.keys(value).every(oneLine)) {
    throw new Error(`${key} must be a table from ${rule.about} to ${rule.word}s in quotes.`);
  }
  const tidy = rule.paragraphs ? inParagraphs : oneLine;
  return Object.fromEntries(
    Object.entries(value).map(([owner, text]) => [at(`${key}, ${owner}`, () => ownerOf(owner, rule)), tidy(`${text}`)]),
  );
}

/** @param {Table} table */
function addition(table) {
  allowOnly(table, ["chart", "pack", "shelf", "replaces"]);
  const pack = (table.pack ?? null) === null ? {} : { pack: textIn(table, "pack") };
  const replaces = "replaces" in table ? { replaces: chartOf(textIn(table, "replaces")) } : {};
  return { chart: chartOf(textIn(table, "chart")), ...pack, shelf: textIn(table, "shelf"), ...replaces };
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
