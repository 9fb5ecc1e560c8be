// The curation file. packs/curation/file.py reads it by the same schema, so `curate` can read whatever the report saves.
import { spokenList } from "../../../player/web/charts/chart.js";
import { fingerprint, readLink } from "../../../player/web/charts/links.js";
import { RULES, SCHEMA, curationOf, emptyCuration, merged } from "./curation.js";

/** @import {Addition, Curation, PackCuration, Rule} from "./curation.js" */
/** @typedef {Record<string, unknown>} Table */

/** @param {PackCuration[]} packs */
export function curationText(packs) {
  const tables = packs.map(({ identity, curation }) => ({ ...(identity && { identity }), ...curation }));
  const body = tables.length === 1 ? tables[0] : { packs: tables };
  return `${JSON.stringify({ format: SCHEMA.format, version: SCHEMA.version, ...body }, null, 2)}\n`;
}

/** @param {string} text @returns {PackCuration[]} @throws {Error} With a message for the user. */
export function readCurations(text) {
  const file = at("It is not JSON", () => JSON.parse(text));
  const { format, version = 1, packs = [], ...first } = isTable(file) ? tableOf(file) : {};
  if (format !== SCHEMA.format) refuse(`It is not a curation file, which starts with "format": "${SCHEMA.format}".`);
  if (!Number.isInteger(version) || Number(version) < 1) refuse("Its version must be a whole number.");
  if (Number(version) > SCHEMA.version)
    refuse(`It has format version ${version}, and this report reads up to ${SCHEMA.version}. Upgrade Chartwright.`);
  const others = tablesIn(packs, "packs", (table) => ({ identity: textIn(table, "identity"), curation: read(table) }));
  if (others.length && !Object.keys(first).length) return others;
  return [{ identity: "identity" in first ? textIn(first, "identity") : "", curation: read(first) }, ...others];
}

/** For a file that is brought in. What was stored before the limits may be longer. @param {Curation} curation */
export function checkLengths(curation) {
  for (const [key, { longest = Infinity }] of RULES) {
    for (const [owner, text] of Object.entries(curation[key])) {
      if (text.length <= longest || [...text].length <= longest) continue;
      const [length, limit] = [[...text].length, longest].map((count) => count.toLocaleString("en"));
      refuse(`${key}, ${owner}: it has ${length} characters, and the limit is ${limit}.`);
    }
  }
}

/** Earlier reports stored whatever an opened file held. Keeps each decision that can be read. @param {Table} record */
export function salvaged({ rejected = [], ...others }) {
  const found = { curation: emptyCuration(), refused: /** @type {string[]} */ ([]) };
  // Last, since a rejection outweighs the same file's stars and additions.
  for (const [key, value] of Object.entries({ ...others, rejected })) {
    for (const part of ["format", "version"].includes(key) ? [] : partsOf(value)) {
      try {
        found.curation = merged(found.curation, read(tableOf({ [key]: part })));
      } catch {
        found.refused.push(`${key}: ${JSON.stringify(part)}`);
      }
    }
  }
  return found;
}

/** A list or a table, as many of one item each. @param {unknown} value */
function partsOf(value) {
  if (Array.isArray(value)) return value.map((item) => [item]);
  return isTable(value) ? Object.entries(value).map((entry) => Object.fromEntries([entry])) : [value];
}

/** @param {Table} table @returns {Curation} */
function read(table) {
  allowOnly(table, ["identity", ...Object.keys(emptyCuration())]);
  const { added = [] } = table;
  const decisions = (/** @type {string} */ key, /** @type {Rule} */ rule) =>
    (rule.word ? wordsIn : listIn)(table[key], key, rule);
  return curationOf(tablesIn(added, "added", addition), decisions);
}

/** @param {Table} table */
function addition(table) {
  allowOnly(table, Object.keys(SCHEMA.addition));
  const given = Object.entries(SCHEMA.addition).filter(([key, { needed }]) => needed || (table[key] ?? null) !== null);
  return /** @type {Addition} */ (
    Object.fromEntries(given.map(([key, rule]) => [key, nameOf(textIn(table, key), rule)]))
  );
}

/** @template T @param {unknown} value @param {string} key @param {(table: Table) => T} readOne */
function tablesIn(value, key, readOne) {
  if (!Array.isArray(value)) refuse(`${key} must be a list in square brackets.`);
  return value.map((item, index) => at(`${key}, item ${index + 1}`, () => readOne(tableOf(item))));
}

/** A lone text counts as a list of one. @param {unknown} value @param {string} key @param {Rule} rule */
function listIn(value = [], key, rule) {
  const items = typeof value === "string" ? [value] : value;
  if (!Array.isArray(items) || !items.every(isText)) refuse(`${key} must be a list of texts in quotes.`);
  return [...new Set(items.map((item, index) => at(`${key}, item ${index + 1}`, () => nameOf(item, rule))))];
}

/** @param {unknown} value @param {string} key @param {Rule} rule */
function wordsIn(value = {}, key, rule) {
  const isWord = rule.needed ? isText : (/** @type {unknown} */ text) => typeof text === "string";
  if (!isTable(value) || !Object.values(value).every(isWord) || !Object.keys(value).every(isText))
    refuse(`${key} must be a table from ${rule.about} to ${rule.word}s in quotes.`);
  const tidy = rule.paragraphs ? inParagraphs : oneLine;
  return Object.fromEntries(
    Object.entries(value).map(([owner, text]) => [at(`${key}, ${owner}`, () => nameOf(owner, rule)), tidy(`${text}`)]),
  );
}

/** @param {Table} table @param {string} key */
function textIn(table, key) {
  if (!isText(table[key])) refuse(`${key} ${key in table ? "must" : "is missing. It must"} be some text in quotes.`);
  return oneLine(`${table[key]}`);
}

/** A chart's fingerprint, or the name of a pack or shelf. @param {string} text @param {Rule} rule */
function nameOf(text, { about }) {
  if (about !== "charts") return oneLine(text);
  const { chart, warning } = readLink(text.trim());
  if (warning) refuse("The link is cut short, so it may name the wrong chart. Copy all of it.");
  return fingerprint(chart);
}

/** With its keys read in any letter case. @param {unknown} value @returns {Table} */
function tableOf(value) {
  if (!isTable(value)) refuse("expected a table of keys and values.");
  const keys = Object.keys(value).map((key) => key.trim().toLowerCase().replaceAll("-", "_"));
  const twice = keys.find((key, index) => keys.indexOf(key) < index);
  if (twice) refuse(`${twice} is given twice. Remove one.`);
  return Object.fromEntries(Object.values(value).map((item, index) => [keys[index], item]));
}

/** @param {Table} table @param {string[]} keys */
function allowOnly(table, keys) {
  const unknown = Object.keys(table).find((key) => !keys.includes(key));
  if (unknown !== undefined) refuse(`It has the unknown key '${unknown}'. The keys are ${spokenList(keys)}.`);
}

/** @param {unknown} value @returns {value is Table} */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value */
const isText = (value) => typeof value === "string" && oneLine(value) !== "";

/** @param {string} text */
const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\p{White_Space}]+/gu, " ").trim();

/** Each line as `oneLine` leaves it, with one blank line at most between two. @param {string} text */
function inParagraphs(text) {
  const lines = text.replaceAll("\u2029", "\n\n").split(/\r\n|[\r\n\v\x85\u2028]/);
  return lines
    .map(oneLine)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** @param {string} message @returns {never} */
function refuse(message) {
  throw new Error(message);
}

/** Puts the place in front of any error. @template T @param {string} place @param {() => T} readIt */
function at(place, readIt) {
  try {
    return readIt();
  } catch (error) {
    refuse(`${place}: ${error instanceof Error ? error.message : error}`);
  }
}
