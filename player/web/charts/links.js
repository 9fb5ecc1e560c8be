// puzz.link links, read as validator/notations/links.py reads them, and written in the standard spelling.
import { GENRES, genreOf } from "../genres/index.js";
import { MAX_SIDE, spokenList, squareName } from "./chart.js";
import { findLinks, intendedGenre, isPenpa } from "./finding.js";
/** @import {Chart} from "./chart.js" */

/** A link that cannot be read. Its message is written for the user. */
export class LinkError extends Error {}

/** What a reading gives, or else why it cannot. @template T @param {() => T} read */
export function orLinkError(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/**
 * @param {string} text Whatever was pasted, with one link in it.
 * @returns {{chart: Chart, warning: string | null}}
 * @throws {LinkError}
 */
export function readLink(text) {
  const found = onlyLink(text);
  const { genre, width, height, readClues } = /^(pzprv3|v:)/.test(found) ? fileParts(found) : linkParts(found);
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    throw new LinkError(`A ${width}×${height} chart is outside the limits, 1×1 to ${MAX_SIDE}×${MAX_SIDE}.`);
  }
  const size = width * height;
  const read = readClues();
  if (read.length > size) {
    throw new LinkError(
      `The link has clues for ${read.length} squares, but a ${width}×${height} chart has ${size}. Was the size changed?`,
    );
  }
  const chart = { genre: genre.name, width, height, clues: Array.from({ length: size }, (_, at) => read[at] ?? null) };
  if (chart.clues.every((clue) => clue === null)) throw new LinkError("The link has no clues. Was it cut short?");
  const bad = chart.clues.findIndex((clue) => typeof clue === "number" && (clue < genre.smallestClue || clue > 4095));
  if (bad >= 0) {
    throw new LinkError(
      `The clue at ${squareName(chart, bad)} is ${chart.clues[bad]}, ` +
        `but ${genre.title} clues run from ${genre.smallestClue} to 4095.`,
    );
  }
  const warning = read.length < size ? `The link covers ${read.length} of ${size} squares. It may be cut short.` : null;
  return { chart, warning };
}

/** The standard link from the genre on, which saves and rankings hang on. @param {Chart} chart */
export function fingerprint(chart) {
  const body = chart.clues
    .map((clue) => (clue === null ? " " : clueCode(clue)))
    .join("")
    .replace(/ {1,20}/g, (run) => (run.length + 15).toString(36));
  return `${genreOf(chart).linkName}/${chart.width}/${chart.height}/${body}${body.endsWith(".") ? "/" : ""}`;
}

/** @param {Chart} chart */
export const link = (chart) => `https://puzz.link/p?${fingerprint(chart)}`;

/** @param {import("./chart.js").Clue} clue */
const clueCode = (clue) => (clue === "?" ? "." : (clue > 255 ? "+" : clue > 15 ? "-" : "") + clue.toString(16));

const MAX_LINK_LENGTH = 100_000;
const VARIANT = "This is a variant with other rules, which cannot be played here.";
const NO_SIZE = "The link has no width and height. Was it cut short?";
const PARTS = /^([a-z-]+)[a-z_]*\/(.*?)(?<=\/)([0-9]+)\/([0-9]+)\/?(.*)$/s;
const NO_MORE_CLUES = /^(?:\.+(?![.0-9a-z/])|(?![0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3}))/;
const PIECE = /[0-9a-z.+-]+\/?/g;
const WRAPPED = new RegExp(
  /([a-z]\/([0-9]{1,2})\/([0-9]{1,2})\/)([0-9a-z.+-]*)/.source +
    String.raw`((?:=? *\r?\n[> ]*${PIECE.source}(?=[=>)\].,]* *(?:[\r\n]|$))){1,40})`,
  "g",
);
const NUMBER = /^[0-9]{1,9}$/;

/** @param {string} text */
function onlyLink(text) {
  if (text.length > MAX_LINK_LENGTH) throw new LinkError("This is longer than any link within the limits.");
  const [found, ...others] = new Set(findLinks(rejoined(text)));
  if (others.length) throw new LinkError("There is more than one chart here. Give one link at a time.");
  if (found) return found;
  if (isPenpa(text)) throw new LinkError("A Penpa+ link is only a drawing. Give the chart’s puzz.link link.");
  linkGenre(intendedGenre(text) ?? /^[a-z-]+$/.exec(text)?.[0] ?? "");
  throw new LinkError(NO_SIZE);
}

/** The lines below a link are its rest only if they hold nothing else, and fill its chart exactly. @param {string} text */
function rejoined(text) {
  return text.replace(WRAPPED, (whole, start, width, height, body, below) => {
    if (fills(body, width * height)) return whole;
    for (const { 0: piece, index } of below.matchAll(PIECE)) {
      if (fills((body += piece), width * height)) return `${start}${body}\n${below.slice(index + piece.length)}`;
    }
    return whole;
  });
}

/** @param {string} body @param {number} size */
function fills(body, size) {
  const clues = orLinkError(() => bodyClues(body, size));
  return Array.isArray(clues) && clues.length === size;
}

/** @param {string} name */
function linkGenre(name) {
  const genre = GENRES.find((known) => [known.linkName, known.name, known.title.toLowerCase()].includes(name));
  if (genre) return genre;
  const known = spokenList(GENRES.map(({ title, linkName }) => `${title} (${linkName})`));
  const problem = name ? `“${name.slice(0, 40)}” is not a game known here` : "This is not a puzz.link link";
  throw new LinkError(`${problem}. Links to ${known} can be opened.`);
}

/** @param {string} found */
function linkParts(found) {
  const [, name, flags, across, down, body] = PARTS.exec(found) ?? [];
  if (flags.includes("v:")) throw new LinkError(VARIANT);
  const [width, height] = [Number(across), Number(down)];
  return { genre: linkGenre(name), width, height, readClues: () => bodyClues(body, width * height) };
}

/** Punctuation after the last square is not part of the body. @param {string} body @param {number} size */
function bodyClues(body, size) {
  /** @type {(Chart["clues"][number])[]} */
  const clues = [];
  for (const { 0: code, index } of body.replace(/\/$/, "").matchAll(/-[\da-f]{2}|\+[\da-f]{3}|./gs)) {
    if (clues.length >= size && NO_MORE_CLUES.test(body.slice(index))) break;
    if (code === ".") clues.push("?");
    else if (/^[g-z]$/.test(code)) clues.push(...Array(parseInt(code, 36) - 15).fill(null));
    else if (/[\da-f]$/.test(code)) clues.push(Math.abs(parseInt(code, 16)));
    else if ("-+".includes(code)) throw new LinkError("A number in the link is cut short.");
    else throw new LinkError(`“${code}” has no meaning in a link's clues.`);
  }
  if (clues.length < size && body.endsWith("...")) {
    throw new LinkError("The link is cut short, and ends in an ellipsis. Copy its address, not its text.");
  }
  return clues;
}

/** A pzprv3 file, whose lines end in / or a line feed. @param {string} found */
function fileParts(found) {
  const lines = found.split(/[/\n]/).map((line) => line.split(/[\s,;_]+/).filter(Boolean));
  const [header, name = [], down = [], across = [], ...rows] = lines.filter((tokens) => tokens.length);
  if ([header, down, across].some(([first]) => first?.startsWith("v:"))) throw new LinkError(VARIANT);
  const genre = linkGenre(name.join(" "));
  if (![down, across].every((side) => NUMBER.test(side.join(" ")))) throw new LinkError(NO_SIZE);
  const [width, height] = [Number(across[0]), Number(down[0])];
  return { genre, width, height, readClues: () => gridClues(rows.slice(0, height), genre, width, height) };
}

/** @param {string[][]} rows @param {(typeof GENRES)[number]} genre @param {number} width @param {number} height */
function gridClues(rows, genre, width, height) {
  if (rows.length < height || rows.some((row) => row.length !== width)) {
    throw new LinkError(`The grid in the link is not ${width}×${height}. Was it cut short?`);
  }
  // Where marks have a grid of their own, one among the clues means that a row of clues is missing.
  const blanks = genre.pzprv3MarksApart ? ["."] : [".", "#", "+"];
  return rows.flat().map((token) => {
    if (token === "-" || token === "?") return "?";
    if (NUMBER.test(token)) return Number(token);
    if (blanks.includes(token)) return null;
    throw new LinkError(`“${token.slice(0, 20)}” has no meaning among the file's clues.`);
  });
}
