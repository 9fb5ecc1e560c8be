// Island as a survey chart: pale land, an inked coast, and water that lightens over the shallows.
import { BLANK, EMPTY, FILLED } from "../../charts/chart.js";

export const palette = {
  blank: ["#e4e6e3", "#2b2f34", "#8c8c8c"],
  filled: ["#fbefc3", "#d9c894", "#fff"],
  empty: ["#5fa8d3", "#17568a", "#002a8f"],
  shallows: ["#83bfe0", "#226aa0", "#002a8f"],
  shore: ["#b2dcef", "#3b8ac0", "#002a8f"],
  coast: ["#4b4631", "#0d1c29", "#000"],
  line: ["#1d3a4f2e", "#8aa5b83d", "#000"],
  frame: ["#27394a", "#93a7b8", "#000"],
  clue: ["#2b2a1c", "#221f10", "#000"],
  given: ["#fffdf4", "#f3e9c8", "#fff"],
  "given-edge": ["#8a7536", "#6b5a26", "#000"],
  met: ["#c6dc9c", "#a9c47f", "#9f9"],
  "met-clue": ["#23381a", "#182a10", "#000"],
};

export const layers = {
  ground: "fill:var(--empty)",
  waves: "stroke:var(--shore);stroke-width:.028;stroke-opacity:.7",
  shallows: "stroke:var(--shallows);stroke-width:.5",
  shore: "stroke:var(--shore);stroke-width:.22",
  blank: "fill:var(--blank)",
  land: "fill:var(--filled)",
  coast: "stroke:var(--coast);stroke-width:.04",
  grid: "stroke:var(--line);stroke-width:.02",
  frame: "stroke:var(--frame);stroke-width:.11;stroke-linecap:square",
  scale: "stroke:var(--given);stroke-width:.055;stroke-linecap:butt",
};

/** @type {string[]} */
export const overHighlights = [];

/** The squares round a grid point, clockwise from the top left, as directions from it. */
// prettier-ignore
const QUARTERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/** The coast round one quarter, from the middle of one of its sides to the middle of the other. */
const BENDS = QUARTERS.map(([x, y]) => `m${x / 2} 0h${-x / 5}q${-x * 0.3} 0 ${-x * 0.3} ${y * 0.3}v${y / 5}`);
const CAPES = QUARTERS.map(([x], quarter) => `${BENDS[quarter]}h${x / 2}z`);
const BOXES = QUARTERS.map(([x, y]) => `m${x / 2} 0h${-x / 2}v${y / 2}h${x / 2}z`);
const FILLETS = QUARTERS.map(([x, y]) => `m${x * 0.3} 0h${-x * 0.3}v${y * 0.3}q0 ${-y * 0.3} ${x * 0.3} ${-y * 0.3}z`);

const MARKS = [BLANK, EMPTY, FILLED];

/** @type {import("../index.js").Art["looks"]} */
export const looks = (_chart, marks) => marks.split("").map((mark) => MARKS.indexOf(mark));

/** A square, and the land round its top left corner. @type {import("../index.js").Art["drawSquare"]} */
export function drawSquare(look, add, x, y) {
  const mark = MARKS[look(0, 0)];
  if (mark === BLANK) add("blank", "h1v1h-1z");
  if (mark === EMPTY && (x + y) % 2) add("waves", "m.32 .52q.045-.07.09 0t.09 0t.09 0t.09 0");
  // The chart's edge cuts across the map, so squares beyond it repeat those on it.
  const [left, top] = [x ? -1 : 0, y ? -1 : 0];
  const [right, bottom] = [look(0, top) < 0 ? -1 : 0, look(left, 0) < 0 ? -1 : 0];
  const around = [look(left, top), look(right, top), look(right, bottom), look(left, bottom)].map((at) => MARKS[at]);
  if (around.includes(FILLED)) drawLand(around, add);
  if (top === bottom && !right && x % 2) add("scale", "h1");
  if (left === right && !bottom && y % 2) add("scale", "v1");
}

/**
 * The land round one grid point. Land that meets only at a corner is drawn apart, as the rules have it.
 * @param {string[]} around @param {(layer: string, path: string) => void} add
 */
function drawLand(around, add) {
  const isLand = (/** @type {number} */ quarter) => around[quarter % 4] === FILLED;
  const coast = (/** @type {string} */ path) => {
    if (around.includes(EMPTY)) for (const layer of ["shallows", "shore"]) add(layer, path);
    add("coast", path);
  };
  if (around.every((mark) => mark === FILLED)) return add("land", "m-.5-.5h1v1h-1z");
  for (let quarter = 0; quarter < 4; quarter++) {
    const [next, opposite, previous] = [isLand(quarter + 1), isLand(quarter + 2), isLand(quarter + 3)];
    if (!isLand(quarter)) {
      if (!(next && opposite && previous)) continue;
      add("land", FILLETS[quarter]);
      coast(BENDS[quarter]);
    } else if (next || previous) {
      add("land", BOXES[quarter]);
      if (next && !opposite && !previous) coast(quarter % 2 ? "m0-.5v1" : "m-.5 0h1");
    } else {
      if (around[(quarter + 1) % 4] === BLANK || around[(quarter + 3) % 4] === BLANK) add("blank", BOXES[quarter]);
      add("land", CAPES[quarter]);
      coast(BENDS[quarter]);
    }
  }
}
