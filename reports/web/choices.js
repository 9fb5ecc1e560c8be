// What the sheet's filters offer: only what the chosen pack and shelf hold, each under a label of its own.
import { GRADES } from "../../player/web/charts/chart.js";
import { PACE_FILTERS } from "../../player/web/frames/pace.js";
import { chosenCharts } from "./filters.js";

/**
 * @typedef {{value: string, label: string}} Choice
 * @typedef {{name: string, title: string, owner: string, ownerTitle: string}} Owned A pack's shelf, or a genre's technique.
 */

/** @param {import("./data.js").Index} index @param {URLSearchParams} query @returns {Record<string, Choice[]>} */
export function choicesFor({ charts, packs, genres }, query) {
  const within = (/** @type {string[]} */ ...names) =>
    chosenCharts(charts, new URLSearchParams([...query].filter(([name]) => names.includes(name))), () => "");
  const [inPack, onShelf] = [within("pack"), within("pack", "shelf")];
  const shelves = packs.flatMap(({ key, title, shelves }) =>
    shelves
      .filter(({ name }) => inPack.some((chart) => chart.pack === key && chart.shelf === name))
      .map((shelf) => ({ ...shelf, owner: key, ownerTitle: title })),
  );
  const techniques = genres.flatMap(({ name: genre, title, techniques }) =>
    techniques
      .filter((name) => onShelf.some((chart) => chart.genre === genre && chart.techniques.includes(name)))
      .map((name) => ({ name, title: name, owner: genre, ownerTitle: title })),
  );
  const sizes = new Set(chosenCharts(onShelf, new URLSearchParams("sort=size"), () => "").map(({ size }) => size));
  const grades = GRADES.filter((grade) => onShelf.some((chart) => chart.grade === grade));
  const paced = (/** @type {keyof typeof PACE_FILTERS} */ name) =>
    Object.entries(PACE_FILTERS[name])
      .filter(([value]) => onShelf.some((chart) => chart[name] === value))
      .map(([value, label]) => ({ value, label }));
  return {
    pack: packs.map(({ key, title }) => ({ value: key, label: title })),
    shelf: toldApart(shelves, query.get("shelf")),
    size: [...sizes].map((size) => ({ value: size, label: size.replace("x", "×") })),
    grade: grades.map((grade) => ({ value: grade, label: grade })),
    technique: toldApart(techniques, query.get("technique")),
    design: paced("design"),
    idea: paced("idea"),
    flow: paced("flow"),
  };
}

/** Where there are several owners each label names its own, and so does a value that two share. @param {Owned[]} all @param {string | null} chosen */
function toldApart(all, chosen) {
  const hasSeveralOwners = all.some(({ owner }) => owner !== all[0].owner);
  return all.map(({ name, title, owner, ownerTitle }) => {
    const whole = `${owner}/${name}`;
    const isShared = all.some((other) => other.name === name && other.owner !== owner);
    return {
      value: isShared || chosen === whole ? whole : name,
      label: hasSeveralOwners ? `${title} (${ownerTitle})` : title,
    };
  });
}
