// The curation file. packs/curation/file.py explains its schema, and can read whatever the report saves.
import schema from "../../../packs/curation/schema.json" with { type: "json" };
import { spokenList } from "../../../player/web/charts/chart.js";
import { fingerprint, readLink } from "../../../player/web/charts/links.js";
import { unlessThrown } from "../../../player/web/kit/errors.js";
import { subjectsOf } from "./curation.js";

/**
 * @import {Decision} from "./curation.js"
 * @typedef {{identity: string, decisions: Decision[]}} Curation With no identity, it is for whichever pack it is given to.
 * @typedef {{about: string, word?: string, longest?: number, needed?: boolean, paragraphs?: boolean}} Rule
 * @typedef {Record<string, unknown>} Table
 */

/** @type {{format: string, version: number, addition: Record<string, Rule>, decisions: Record<string, Rule>}} */
export const SCHEMA = schema;
const RULES = Object.entries(SCHEMA.decisions);

/** @param {Curation[]} packs */
export function curationText(packs) {
  const tables = packs.map(({ identity, decisions }) => ({ ...(identity && { identity }), ...written(decisions) }));
  const body = tables.length === 1 ? tables[0] : { packs: tables };
  return `${JSON.stringify({ format: SCHEMA.format, version: SCHEMA.version, ...body }, null, 2)}\n`;
}

/** @param {Decision[]} decisions @returns {Table} */
export function written(decisions) {
  const under = (/** @type {string} */ key) => decisions.filter((each) => each.key === key);
  const wordsUnder = (/** @type {string} */ key) => Object.fromEntries(under(key).map((at) => [at.subject, at.words]));
  const others = RULES.map(([key, { word }]) => [key, word ? wordsUnder(key) : subjectsOf(decisions, key)]);
  return { added: under("added").map((at) => ({ chart: at.subject, ...at.place })), ...Object.fromEntries(others) };
}

/** @param {string} text @returns {Curation[]} @throws {Error} With a message for the user. */
export function readCurations(text) {
  const file = at("It is not JSON", () => JSON.parse(text));
  const { format, version = 1, packs = [], ...first } = isTable(file) ? tableOf(file) : {};
  if (format !== SCHEMA.format) refuse(`It is not a curation file, which starts with "format": "${SCHEMA.format}".`);
  if (!Number.isInteger(version) || Number(version) < 1) refuse("Its version must be a whole number.");
  if (Number(version) > SCHEMA.version)
    refuse(`It has format version ${version}, and this report reads up to ${SCHEMA.version}. Upgrade Chartwright.`);
  const others = tablesIn(packs, "packs", (table) => ({ identity: textIn(table, "identity"), decisions: read(table) }));
  if (others.length && !Object.keys(first).length) return others;
  return [{ identity: "identity" in first ? textIn(first, "identity") : "", decisions: read(first) }, ...others];
}

/** For a file that is brought in. What was stored before the limits may be longer. @param {Decision} decision */
export function checkLength({ key, subject, words = "" }) {
  const longest = SCHEMA.decisions[key]?.longest ?? Infinity;
  if (words.length <= longest || [...words].length <= longest) return;
  const [length, limit] = [[...words].length, longest].map((count) => count.toLocaleString("en"));
  refuse(`${key}, ${subject}: it has ${length} characters, and the limit is ${limit}.`);
}

/** Earlier reports stored whatever an opened file held. Keeps each decision that can be read. @param {Table} record */
export function salvaged(record) {
  const parts = Object.entries(record).flatMap(([key, value]) => {
    if (Array.isArray(value)) return value.map((item) => ({ [key]: [item] }));
    if (isTable(value)) return Object.entries(value).map(([subject, words]) => ({ [key]: { [subject]: words } }));
    return ["format", "version"].includes(key) ? [] : { [key]: value };
  });
  const found = parts.map((part) => unlessThrown(() => read(tableOf(part))));
  return { decisions: found.flatMap((each) => each ?? []), refused: parts.filter((_, index) => !found[index]) };
}

/** @param {Table} table @returns {Decision[]} */
function read(table) {
  allowOnly(table, ["identity", "added", ...Object.keys(SCHEMA.decisions)]);
  const others = RULES.map(([key, rule]) => (rule.word ? wordsIn : listIn)(table[key], key, rule));
  return [...tablesIn(table.added, "added", addition), ...others.flat()];
}

/** @param {Table} table @returns {Decision} */
function addition(table) {
  allowOnly(table, Object.keys(SCHEMA.addition));
  const given = Object.entries(SCHEMA.addition).filter(([key, { needed }]) => needed || (table[key] ?? null) !== null);
  const { chart, ...place } = Object.fromEntries(given.map(([key, rule]) => [key, nameOf(textIn(table, key), rule)]));
  return { key: "added", subject: chart, place };
}

/** @template T @param {unknown} value @param {string} key @param {(table: Table) => T} readOne */
function tablesIn(value = [], key, readOne) {
  if (!Array.isArray(value)) refuse(`${key} must be a list in square brackets.`);
  return value.map((item, index) => at(`${key}, item ${index + 1}`, () => readOne(tableOf(item))));
}

/** A lone text counts as a list of one. @param {unknown} value @param {string} key @param {Rule} rule */
function listIn(value = [], key, rule) {
  const items = typeof value === "string" ? [value] : value;
  if (!Array.isArray(items) || !items.every(isText)) refuse(`${key} must be a list of texts in quotes.`);
  const subjects = new Set(items.map((item, index) => at(`${key}, item ${index + 1}`, () => nameOf(item, rule))));
  return [...subjects].map((subject) => ({ key, subject }));
}

/** @param {unknown} value @param {string} key @param {Rule} rule */
function wordsIn(value = {}, key, rule) {
  const isWord = rule.needed ? isText : (/** @type {unknown} */ text) => typeof text === "string";
  if (!isTable(value) || !Object.values(value).every(isWord) || !Object.keys(value).every(isText))
    refuse(`${key} must be a table from ${rule.about} to ${rule.word}s in quotes.`);
  const tidy = rule.paragraphs ? inParagraphs : oneLine;
  return Object.entries(value).map(([name, text]) =>
    at(`${key}, ${name}`, () => ({ key, subject: nameOf(name, rule), words: tidy(`${text}`) })),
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
  const tidied = lines.map(oneLine).join("\n");
  return tidied.replace(/\n{3,}/g, "\n\n").trim();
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
