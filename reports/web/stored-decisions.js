// Each pack's decisions as the browser keeps them between visits, under the pack's identity.
import { packWithRoom, shareOf } from "./belonging.js";
import { curationText, salvageCuration } from "./curation-file.js";
import { emptyCuration, isEmpty, merged } from "./curation.js";
import { INDEX } from "./data.js";

/** @typedef {import("./curation.js").Curation} Curation @typedef {import("./data.js").ListedPack} ListedPack */

const KEY = "chartwright-report:curation";

/** All that this page has read or written, by key. @type {Map<string, Curation>} */
const held = new Map();

export const storage = {
  /** False if the browser refuses storage, or if it holds a record that this report must leave alone. */
  works: true,
  /** What the stored records held that `curate` cannot read. @type {Set<string>} */
  refused: new Set(),
};

/** Afresh, since another tab may have changed it. @param {string} key */
function read(key) {
  try {
    const text = storage.works ? localStorage.getItem(key) : null;
    if (text !== null) {
      const { curation, refused } = salvageCuration(text);
      held.set(key, curation);
      for (const part of refused) storage.refused.add(part);
    }
  } catch {
    storage.works = false;
  }
  return held.get(key);
}

/** @param {string} key @param {Curation} curation */
function write(key, curation) {
  held.set(key, curation);
  try {
    if (storage.works) localStorage.setItem(key, curationText([{ identity: "", curation }]));
  } catch {
    storage.works = false;
  }
}

/** Earlier reports kept one record for all packs. It is left as it is, and each pack begins with its share. @param {ListedPack} pack */
function inherited(pack) {
  const shared = read(KEY) ?? emptyCuration();
  const added = shared.added.filter((addition) => addition.pack || packWithRoom(addition, INDEX.packs));
  return shareOf({ ...shared, added }, pack, INDEX);
}

/** @param {ListedPack} pack */
export const storedDecisions = (pack) => read(`${KEY}:${pack.identity}`) ?? inherited(pack);

/** @param {ListedPack} pack @param {Curation} curation */
export const storeDecisions = (pack, curation) => write(`${KEY}:${pack.identity}`, curation);

/** @param {ListedPack} pack */
export const forgottenDecisions = (pack) => read(`${KEY}:forgotten:${pack.identity}`) ?? emptyCuration();

/** They can be brought back until others are forgotten. @param {ListedPack[]} packs */
export function forget(packs) {
  if (packs.map(storedDecisions).every(isEmpty)) return;
  for (const pack of packs) {
    write(`${KEY}:forgotten:${pack.identity}`, storedDecisions(pack));
    storeDecisions(pack, emptyCuration());
  }
}

/** What was decided since wins. @param {ListedPack[]} packs */
export function bringBack(packs) {
  for (const pack of packs) {
    storeDecisions(pack, merged(forgottenDecisions(pack), storedDecisions(pack)));
    write(`${KEY}:forgotten:${pack.identity}`, emptyCuration());
  }
}
