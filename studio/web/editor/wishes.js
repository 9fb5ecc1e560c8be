// What a draft's theme asks of the steps, at any grade. packs/wishes.py has the rule that offers are made by.

/**
 * @typedef {{level: string, successors: string[], bans: string[]}} Former A name that ladder 1 had at that level.
 * @typedef {Record<string, Record<string, Former | undefined>>} FormerTechniques By genre and name.
 */

/**
 * The needed names that no step meets, and the avoided ones that some step falls under.
 * @param {Pick<import("./draft.js").Draft, "genre" | "needs" | "avoids">} draft @param {FormerTechniques} formers
 * @param {string[]} outer The steps' techniques. @param {string[]} all With those inside what-ifs.
 */
export function unmetWishes({ genre, needs, avoids }, formers, outer, all) {
  const former = formers[genre];
  const meeting = (/** @type {string} */ name) => former[name]?.successors ?? [name];
  const asked = needs.flatMap(meeting);
  const banned = (/** @type {string} */ name) =>
    (former[name]?.bans ?? [name]).filter((each) => each === name || !asked.includes(each));
  return {
    unused: needs.filter((name) => !meeting(name).some((each) => outer.includes(each))),
    used: avoids.filter((name) => banned(name).some((each) => all.includes(each))),
  };
}
