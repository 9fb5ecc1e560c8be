import { unlessThrown } from "./errors.js";

/** Part of an address, left as it is if its escapes are broken. @param {string} text */
export const decoded = (text) => unlessThrown(() => decodeURIComponent(text)) ?? text;
