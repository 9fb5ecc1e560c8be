// Each pack's decisions as the browser keeps them between visits, under the pack's identity.
import { INDEX } from "../data.js";
import { isFor, sameName } from "./curation.js";
import { SCHEMA, curationText, readCurations, salvaged } from "./file.js";

/** @import {Decision} from "./curation.js" @import {ListedPack} from "../data.js" */

const KEY = "chartwright-report:curation";
/** All that this page has read or written, by key. @type {Map<string, Decision[]>} */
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

/** Whether an addition is for this pack, which has its shelf. @param {Decision} added @param {ListedPack} pack */
export const fits = (added, pack) =>
  isFor(added, pack.name) && pack.shelves.some((shelf) => sameName(shelf, added.place?.shelf ?? ""));

/** Earlier reports kept one record for all packs. It is left as it is, and each pack begins with its share. */
export const SHARED = salvaged(ifStoring(() => JSON.parse(localStorage.getItem(KEY) ?? "{}")) ?? {});
const isStray = (/** @type {Decision} */ at) => at.place && !at.place.pack && !INDEX.packs.some((to) => fits(at, to));
const inherited = SHARED.decisions.filter((decision) => !isStray(decision));

/** Afresh, since another tab may have changed it. @param {string} name */
export function recall(name) {
  const text = ifStoring(() => localStorage.getItem(`${KEY}:${name}`));
  if (text) ifStoring(() => held.set(name, readCurations(text)[0].decisions));
  return held.get(name);
}

/** @param {string} name @param {Decision[]} decisions */
export function remember(name, decisions) {
  held.set(name, decisions);
  ifStoring(() => localStorage.setItem(`${KEY}:${name}`, curationText([{ identity: "", decisions }])));
}

/** @param {ListedPack} pack */
export const storedDecisions = (pack) => recall(pack.identity) ?? shareOf(inherited, pack);

/** @param {ListedPack} pack @param {(before: Decision[]) => Decision[]} change */
export const changeDecisions = (pack, change) => remember(pack.identity, change(storedDecisions(pack)));

/**
 * Of decisions that name no identity, all but what is plainly about another of the report's packs. A rejected chart
 * that is in none of them stays with each, since it may have been replaced in any.
 * @param {Decision[]} decisions @param {ListedPack} pack
 */
export function shareOf(decisions, pack) {
  const { charts, packs } = INDEX;
  const packFor = (/** @type {Decision} */ added) =>
    (packs.find((each) => fits(added, each)) ?? packs.find(({ name }) => isFor(added, name)) ?? packs[0]).key;
  function ownersOf(/** @type {Decision} */ { key, subject }) {
    if (SCHEMA.decisions[key].about !== "charts")
      return packs.filter(({ name }) => sameName(name, subject.split("/")[0])).map((each) => each.key);
    const addedTo = decisions.filter((each) => each.place && each.subject === subject).map(packFor);
    return [...charts.filter((chart) => chart.fingerprint === subject).map((chart) => chart.pack), ...addedTo];
  }
  return decisions.filter((decision) => {
    const owners = decision.place ? [packFor(decision)] : ownersOf(decision);
    return owners.includes(pack.key) || !owners.length;
  });
}
