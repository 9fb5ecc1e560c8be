// Finds links in whatever a person pastes. validator/notations/finding.py does the same, step for step.
import { GENRES } from "../genres/index.js";

const NAMES = GENRES.flatMap(({ name, linkName }) => [name, linkName]).join("|");
const GENRE = `(?<![a-z0-9])(?<![a-z0-9]-)(?:${NAMES})(?:_edit|_play|_test)?/`;
const SIZE = /(?:[a-z]{1,9}\/|v:[^/\s]{0,40}\/){0,3}[0-9]{1,9}\/[0-9]{1,9}(?![0-9])/.source;
// A stray mark with more clues after it stays in the body, so that a damaged link is not taken for a short one.
const BODY = String.raw`(?:/(?:[0-9a-z.+-]|[^0-9a-z.+\s&#<>"'|,;()[\]=-]+(?=[0-9a-z])(?!${GENRE}))*/?)?`;
// A whole file that has _ for its spaces ends at a real one.
const FILE =
  /(?:(?<![a-z])v:[^/\n]{0,40}[/\s]{1,80})?pzprv3(?:\.[0-9])?(?=[/\n])/.source +
  /(?:[^\s_&<>"'`|)\]*~]*_[^\s&<>"'`|)\]*~]*|[^&<>"'`|)\]*~]*)/.source;
const LINK = new RegExp(`${FILE}|${GENRE}${SIZE}${BODY}`, "g");
const NEAR_MISS = new RegExp(`${GENRE}|(?<![a-z0-9])[a-z][a-z0-9_-]{0,30}/${SIZE}`);
const MARKUP = /[<>()[\]=]/;

const LAYERS = 5;
const ESCAPE = /%([0-7][0-9a-f])|&#x([0-9a-f]{1,6});|&#([0-9]{1,7});|&([a-z]{2,8});|\\([/_.+#*-])|<wbr ?\/?>/g;
const ENTITIES = new Map(
  Object.entries({
    ...{ amp: "&", sol: "/", quest: "?", plus: "+", period: ".", num: "#", shy: "" },
    ...{ lt: "<", gt: ">", quot: '"', hellip: "..." },
  }),
);

/**
 * Each link of our genres from the genre on, or a whole pzprv3 file, in lower case.
 * One may end in the sentence's punctuation: only counting its squares tells a full stop from a `?` clue.
 * @param {string} pasted
 */
export function findLinks(pasted) {
  const text = unwrapped(pasted);
  const matches = [...text.matchAll(LINK)];
  // The folders of an address, as in /island/2026/12/, can look like a link.
  const outsidePaths = matches.filter(({ index }) => !text.endsWith("/", index) || text.endsWith("link/", index));
  const links = (outsidePaths.length ? outsidePaths : matches).map(([link]) => link);
  return MARKUP.test(text) ? withoutLabels(links) : links;
}

/** The genre that a text with no sound link seems to name, for the message. @param {string} pasted */
export const intendedGenre = (pasted) => NEAR_MISS.exec(unwrapped(pasted))?.[0].split(/[/_]/)[0];

/** @param {string} pasted */
export const isPenpa = (pasted) => /\/penpa-edit\/[#?]|m=(?:solve|edit)&p=/.test(unwrapped(pasted));

/** @param {string} text */
const plain = (text) =>
  text
    .replace(/\r\n?/g, "\n")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");

/** Without the escapes of redirects, web pages and Markdown, which come in layers. @param {string} pasted */
function unwrapped(pasted) {
  let text = plain(pasted)
    .toLowerCase()
    .replace(/(?<=\/v2\/url\?u=)[^&\s]+/g, (proofpoint) => proofpoint.replaceAll("-", "%").replaceAll("_", "/"));
  for (let layer = 0; layer < LAYERS; layer++) text = text.replace(ESCAPE, unescaped).toLowerCase();
  return text.replace(/\?(?=[a-z0-9_]{1,40}=)/g, "&").replace(/(?<=[0-9a-z./])(?=https?:\/\/)/g, "<");
}

/** @param {string} _ @param {string[]} groups */
function unescaped(_, ...[percent, hexadecimal, decimal, name, escaped]) {
  if (percent === "20") return "_";
  if (percent || hexadecimal || decimal) {
    const code = decimal ? Number(decimal) : parseInt(percent || hexadecimal, 16);
    return code < 128 ? String.fromCharCode(code) : plain(String.fromCharCode(Math.min(code, 0xd7ff)));
  }
  return name ? (ENTITIES.get(name) ?? " ") : (escaped ?? "");
}

/** An anchor often shows its own address again, whole or cut short. @param {string[]} links */
function withoutLabels(links) {
  /** @type {string[]} */
  const kept = [];
  for (const link of links) {
    const last = kept.at(-1);
    if (last === undefined || !(stem(last).startsWith(stem(link)) || stem(link).startsWith(stem(last))))
      kept.push(link);
    else if ((stem(link).length - stem(last).length || link.length - last.length) > 0) kept[kept.length - 1] = link;
  }
  return kept;
}

/** @param {string} link */
const stem = (link) => link.replace(/(?<![./])[./]+$/, "");
