// Each pack's decisions as the browser keeps them between visits, under the pack's identity.
import { INDEX } from "../data.js";
import { emptyCuration, isEmpty, merged } from "./curation.js";
import { curationText, readCurations, salvaged } from "./file.js";
import { fits, shareOf } from "./shares.js";

/** @import {Curation} from "./curation.js" @import {ListedPack} from "../data.js" */

const KEY = "chartwright-report:curation";
/** All that this page has read or written, by key. @type {Map<string, Curation>} */
const held = new Map();
/** False if the browser refuses storage, or if it holds a record that this report must leave alone. */
export let isStoring = true;

/** @template T @param {() => T} use */
function ifStoring(use) {
  try {
    if (isStoring) return use();
  } catch {
    isStoring = false;
  }
}

/** Earlier reports kept one record for all packs. It is left as it is, and each pack begins with its share. */
export const SHARED = salvaged(ifStoring(() => JSON.parse(localStorage.getItem(KEY) ?? "{}")) ?? {});
SHARED.curation.added = SHARED.curation.added.filter((one) => one.pack || INDEX.packs.some((pack) => fits(one, pack)));

/** Afresh, since another tab may have changed it. @param {string} name */
function read(name) {
  const text = ifStoring(() => localStorage.getItem(`${KEY}:${name}`));
  if (text) ifStoring(() => held.set(name, readCurations(text)[0].curation));
  return held.get(name);
}

/** @param {string} name @param {Curation} curation */
function write(name, curation) {
  held.set(name, curation);
  ifStoring(() => localStorage.setItem(`${KEY}:${name}`, curationText([{ identity: "", curation }])));
}

/** @param {ListedPack} pack */
export const storedDecisions = (pack) => read(pack.identity) ?? shareOf(SHARED.curation, pack, INDEX);

/** @param {ListedPack} pack @param {(before: Curation) => Curation} change */
export const changeDecisions = (pack, change) => write(pack.identity, change(storedDecisions(pack)));

/** @param {ListedPack} pack */
export const forgottenDecisions = (pack) => read(`forgotten:${pack.identity}`) ?? emptyCuration();

/** They can be brought back until others are forgotten. */
export function forget() {
  if (INDEX.packs.map(storedDecisions).every(isEmpty)) return;
  for (const pack of INDEX.packs) write(`forgotten:${pack.identity}`, storedDecisions(pack));
  for (const pack of INDEX.packs) changeDecisions(pack, emptyCuration);
}

/** What was decided since wins. */
export function bringBack() {
  for (const pack of INDEX.packs) {
    changeDecisions(pack, (since) => merged(forgottenDecisions(pack), since));
    write(`forgotten:${pack.identity}`, emptyCuration());
  }
}
