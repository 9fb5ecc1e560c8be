// Where this page's results go, and what the browser keeps of them beside the saves.
import { SITE } from "../site/data.js";
import { EMBEDDED, SITE_PATH } from "../site/embedding.js";
import { store } from "../site/state.js";

// Someone who reads an article has joined no ranking and no playtest.
export const RECORDING = Boolean(SITE.playtests) && !EMBEDDED;
/** The path of the server that this page came from. Null on a static site, and in a copy saved from a server. */
export const SERVER = SITE.isServed && !EMBEDDED && location.protocol.startsWith("http") ? SITE_PATH : null;

/** @param {string} name */
export const stored = (name) => store.read(`companion:${name}`, () => true)?.value;

/** @param {string} name @param {unknown} value */
export const keep = (name, value) => store.write(`companion:${name}`, { value });

/**
 * What is kept for this server alone, since the servers under one host share the browser's storage. Version 1 kept one
 * of each for the whole host, and a server that does not know that token gives a new one.
 * @returns {{token?: string, name?: string | null, "unsent-name"?: string, withdrawing?: boolean}}
 */
export const account = () =>
  stored(`server:${SERVER}`) ??
  Object.fromEntries(["token", "name", "unsent-name", "withdrawing"].map((name) => [name, stored(name)]));

/** @param {ReturnType<typeof account>} changes */
export const changeAccount = (changes) => keep(`server:${SERVER}`, { ...account(), ...changes });

/** Play on another site of the same host is none of this server's business. @param {{server?: string | null}} played */
export const isOfThisServer = ({ server = SERVER }) => server === SERVER;
