/** @type {Record<string, string>} */
const SIGNS = { BracketLeft: "[", BracketRight: "]" };

/**
 * What a shortcut calls a key, in lower case. On a layout without Latin letters, a key goes by its place.
 * @param {Pick<KeyboardEvent, "key" | "code" | "altKey">} event Alt picks a character on purpose, so that one stands.
 */
export const keyName = ({ key, code, altKey }) =>
  (altKey || /^[ -~]+$/.test(key) ? key : (SIGNS[code] ?? code.replace(/^(Key|Digit)/, ""))).toLowerCase();
