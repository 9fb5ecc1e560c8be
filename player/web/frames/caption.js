// What goes beside a frame's sentence: its arithmetic or its shapes, and a key to the signs on the board.
import { labelSample } from "../board/labels.js";
import { applyPalette, roleSample } from "../board/picture.js";
import { FILLED, capitalised } from "../charts/chart.js";
import { genreOf } from "../genres/index.js";
import { drawing, element } from "../kit/elements.js";
import { without } from "./scene.js";
/** @import {Frame} from "./frames.js" */

const SHAPE_STATES = { taken: "taken", "no-room": "no room", left: "fits", any: "" };

/** @type {[import("../board/board.js").Role, string][]} */
const MEANINGS = [
  ["follows", "would follow"],
  ["conflict", "breaks a rule"],
  ["barred", "ruled out"],
  ["omitted", "counted without"],
  ["shared", "shared"],
  ["block", "block or group"],
  ["twin", "same shape"],
  ["number", "number used"],
  ["reason", "involved"],
  ["decided", "decided"],
];

/** A technique's name as a heading. @param {string} technique */
export const ideaName = (technique) =>
  technique && capitalised(technique.replaceAll("-", " ").replace("what if", "what-if"));

/** What a sentence rests on that the board cannot show. @param {Frame} frame */
export function working({ shapes, tallies }) {
  const lines = shapes[0]?.state === "any" ? [fewShapes(shapes), ...tallies] : tallies;
  const items = lines.map((tally) => element("li", tally));
  const counts = items.length > 0 && element("ul.cw-tallies", { "aria-label": "Counts" }, items);
  return counts || shapes.length ? element("div.cw-working", counts, shapes.length > 0 && shapeList(shapes)) : null;
}

/** @param {Frame["shapes"]} shapes */
const fewShapes = (shapes) => `A ${shapes[0].rows[0].length} has only ${shapes.length} shapes, and none may repeat:`;

/** @param {Frame["shapes"]} shapes */
function shapeList(shapes) {
  const items = shapes.map(({ name, rows, state, fails, tried }) => {
    const squares = rows.flatMap((row, y) => [...row].map((mark, x) => (mark === FILLED ? `M${x} ${y}h1v1h-1z` : "")));
    const picture = drawing("", `-.1 ${rows.length / 2 - 1.1} ${rows[0].length + 0.2} 2.2`, squares.join(""));
    const attributes = { "data-state": fails ? "fails" : state, "aria-current": tried ? "true" : "false" };
    return element("li", attributes, picture, name, element("span", fails ? "fails" : SHAPE_STATES[state]));
  });
  return element("ul.cw-shapes", { "aria-label": "Shapes" }, items);
}

/** Only the signs that are in the frame. @param {import("../charts/chart.js").Chart} chart @param {Frame} frame */
export function signKey(chart, { view: { highlights, labels } }) {
  // A supposition's ring hides that of the square that it decides.
  const shown = { ...highlights, decided: without(highlights.decided ?? [], labels.supposed) };
  return keyList(chart, [
    labels.counted.length > 0 && element("li", labelSample("counted"), "count"),
    labels.supposed.length > 0 && element("li", labelSample("supposed"), "supposed"),
    labels.ways.length > 0 && element("li", labelSample("way"), "shortest way"),
    ...MEANINGS.map(([role, meaning]) => Boolean(shown[role]?.length) && element("li", roleSample(role), meaning)),
    labels.faint && element("li", labelSample("faint"), "your later mark: ignore it"),
  ]);
}

/** What the board's own colours mean. @param {import("../charts/chart.js").Chart} chart */
export function markKey(chart) {
  const { words, play, art } = genreOf(chart);
  const empty = play.emptyWord + (play.emptyIsOptional ? " by now" : "");
  const meanings = Object.entries({ filled: words[FILLED], empty, blank: "open", met: "count met", ...art.key });
  const items = meanings.map(([mark, meaning]) => element("li", element("i", { "data-swatch": mark }), meaning));
  return keyList(chart, items);
}

/** @param {import("../charts/chart.js").Chart} chart @param {import("../kit/elements.js").Child[]} items */
const keyList = (chart, items) => applyPalette(chart, element("ul.cw-key", { "aria-label": "Key" }, items));
