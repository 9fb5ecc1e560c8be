// puzz.link links, read in all the forms that people paste and written in the standard one.
import { GENRES, genreOf } from "../genres/index.js";
import { MAX_SIDE, spokenList, squareName } from "./chart.js";

/** @typedef {import("./chart.js").Chart} Chart */

/** A link that cannot be read. Its message is written for the user. */
export class LinkError extends Error {}

/**
 * @param {string} text A whole link, or one from the genre on.
 * @returns {{chart: Chart, warning: string | null}}
 * @throws {LinkError}
 */
export function readLink(text) {
  const parts = linkParts(text);
  const isFile = /^pzprv3(\.1)?$/.test(parts[0]);
  const [name = "", ...rest] = parts.slice(isFile ? 1 : 0);
  const genre = linkGenre(name.replace(/_(edit|play|test)$/, ""));
  while (rest.length && !/^\d+$/.test(rest[0])) {
    if (rest.shift()?.startsWith("v:"))
      throw new LinkError("This is a variant with other rules, which cannot be played here.");
  }
  if (!/^\d+$/.test(rest[1] ?? "")) throw new LinkError("The link has no width and height. Was it cut short?");
  const [width, height] = (isFile ? [rest[1], rest[0]] : rest).map(Number);
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    throw new LinkError(`A ${width}×${height} chart is outside the limits, 1×1 to ${MAX_SIDE}×${MAX_SIDE}.`);
  }
  const size = width * height;
  const read = isFile ? gridClues(rest.slice(2, 2 + height), width, height) : bodyClues(rest[2] ?? "");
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

/** The fields of a link, without its host, modes and tracking suffixes. @param {string} text */
function linkParts(text) {
  const bare = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^.*#\/link\//, "")
    .replace(/^[<"'(]+|[>"')]+$/g, "")
    .replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .toLowerCase();
  const fields = bare.slice(bare.indexOf("?") + 1).split("&");
  const field = fields.find((candidate) => /^[^=]*\//.test(candidate)) ?? fields[0];
  return (field.startsWith("pzprv3") ? field : field.replace(/[#=].*/, "")).split("/");
}

/** @param {string} name */
function linkGenre(name) {
  const genre = GENRES.find((known) => name === known.linkName || name === known.name);
  if (genre) return genre;
  const known = spokenList(GENRES.map(({ title, linkName }) => `${title} (${linkName})`));
  const problem = /^[a-z][\w-]{0,30}$/.test(name)
    ? `“${name}” is not a game known here`
    : "This is not a puzz.link link";
  throw new LinkError(`${problem}. Links to ${known} can be opened.`);
}

/** @param {string} body @returns {Chart["clues"]} */
function bodyClues(body) {
  return (body.match(/-[\da-f]{2}|\+[\da-f]{3}|./gs) ?? []).flatMap((code) => {
    if (code === ".") return ["?"];
    if (/^[g-z]$/.test(code)) return Array(parseInt(code, 36) - 15).fill(null);
    if (/[\da-f]$/.test(code)) return [Math.abs(parseInt(code, 16))];
    throw new LinkError(
      "-+".includes(code) ? "A number in the link is cut short." : `“${code}” has no meaning in a link's clues.`,
    );
  });
}

/** The clue grid of a pzprv3 file. @param {string[]} lines @param {number} width @param {number} height */
function gridClues(lines, width, height) {
  const rows = lines.map((line) => line.trim().split(/[\s_]+/));
  if (rows.length < height || rows.some((row) => row.length !== width)) {
    throw new LinkError(`The grid in the link is not ${width}×${height}. Was it cut short?`);
  }
  return rows.flat().map((token) => (token === "-" ? "?" : /^\d+$/.test(token) ? Number(token) : null));
}
