// The site's charts, as its page lists them.
import { fingerprint, readLink } from "../charts/links.js";
import { spelledDay } from "./dates.js";

/**
 * @typedef {object} Entry
 * @property {string | null} id Null for a pasted chart, as are the three after it.
 * @property {string | null} grade
 * @property {Shelf | null} shelf
 * @property {string | null} solutions The name of the file that holds its answer and steps.
 * @property {number} number Its place on its shelf, from 1.
 * @property {string | null} name
 * @property {string} [author]
 * @property {string} [day] Its ISO date, on a daily site.
 * @property {string} fingerprint
 * @property {import("../charts/chart.js").Chart} chart
 *
 * @typedef {object} Heading
 * @property {string} name
 * @property {string} title
 * @property {string} [introduction]
 * @property {string[]} [teaches] Only a lesson teaches.
 * @property {string[][]} [formerly] For each chart of a lesson, the fingerprints that its slot had in earlier editions.
 *
 * @typedef {Heading & {pack: Pack, entries: Entry[]}} Shelf
 * @typedef {Heading & {shelves: Shelf[], entries: Entry[]}} Pack
 * @typedef {[id: string, fingerprint: string, grade: string, solutions: string, name: string | null, author?: string]} Listed
 * @typedef {(Heading & {shelves: (Heading & {charts: Listed[]})[]})[]} Catalogue
 */

/** @param {Catalogue[number]} listed @param {string} [day] @returns {Pack} */
export function readPack({ shelves, ...heading }, day) {
  /** @type {Pack} */
  const pack = { ...heading, shelves: [], entries: [] };
  pack.shelves = shelves.map(({ charts, ...heading }) => {
    /** @type {Shelf} */
    const shelf = { ...heading, pack, entries: [] };
    shelf.entries = charts.map(([id, fingerprint, grade, solutions, name, author], at) => {
      const entry = { id, fingerprint, grade, solutions, name, author, shelf, day, number: at + 1 };
      /** An archive has thousands, so each is read when it is first looked at. @type {Entry["chart"]} */
      let chart;
      const get = () => (chart ??= readLink(fingerprint).chart);
      return /** @type {Entry} */ (Object.defineProperty(entry, "chart", { get }));
    });
    return shelf;
  });
  pack.entries = pack.shelves.flatMap((shelf) => shelf.entries);
  return pack;
}

export class Library {
  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.packs = catalogue.map((pack) => readPack(pack));
    this.entries = this.packs.flatMap((pack) => pack.entries);
  }

  /** An address from before an edition was retired lacks the edition's number. @param {string} id */
  withId(id) {
    const released = (/** @type {Entry} */ entry) => entry.id?.replace(/^([a-z-]+)-\d-/, "$1-");
    return this.entries.find((entry) => entry.id === id) ?? this.entries.find((entry) => released(entry) === id);
  }

  /** The site's own entry for a chart if it has one, so that a pasted copy gets its hints. @param {Entry["chart"]} chart @returns {Entry} */
  entryFor(chart) {
    const print = fingerprint(chart);
    const pasted = { id: null, grade: null, shelf: null, solutions: null, name: null, number: 0 };
    return this.entries.find((entry) => entry.fingerprint === print) ?? { ...pasted, fingerprint: print, chart };
  }
}

/** Four characters that tell one pasted chart from another, and are the same on every device. @param {string} print */
function shortCode(print) {
  const digest = [...print].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193) >>> 0, 0);
  return digest.toString(36).padStart(4, "0").slice(-4).toUpperCase();
}

/** @param {Entry} entry */
export const entryTitle = ({ name, shelf, day, number, fingerprint }) =>
  name ?? (day ? spelledDay(day) : shelf ? `${shelf.title} · ${number}` : `Chart ${shortCode(fingerprint)}`);

/** @param {Entry} entry */
export const entryAddress = ({ id, fingerprint }) =>
  id === null ? `#/link/${fingerprint}` : `#/chart/${encodeURIComponent(id)}`;

/** The first unsolved chart after this one in its pack, going round. @param {Entry} entry @param {(entry: Entry) => boolean} isSolved */
export function nextUnsolved(entry, isSolved) {
  const entries = entry.shelf?.pack.entries ?? [];
  const at = entries.indexOf(entry);
  return [...entries.slice(at + 1), ...entries.slice(0, at)].find((other) => !isSolved(other));
}
