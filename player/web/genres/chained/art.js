// Chained Block as tiles on a tray. Brass links join them, and each chain takes a colour of its own.
import { EMPTY } from "../../charts/chart.js";
import { blocksAndChains } from "./blocks.js";

const CHAIN_COLOURS = [
  ["#0f7480", "#45b0ba", "#000"],
  ["#4a4fb0", "#858be6", "#000"],
  ["#8c3f86", "#c57fbe", "#000"],
  ["#23689f", "#58a3dc", "#000"],
  ["#2c6e49", "#63b588", "#000"],
];

export const palette = {
  blank: ["#fffaf0", "#23222b", "#fff"],
  filled: ["#4a4a58", "#8f8fa3", "#000"],
  empty: ["#ece2cf", "#35333f", "#d0d0d0"],
  note: ["#968763", "#9490a6", "#000"],
  shadow: ["#3a2c1447", "#0009", "#0000"],
  brass: ["#f2b53c", "#ffd166", "#fe0"],
  "brass-edge": ["#4a3408", "#2b1e04", "#000"],
  line: ["#5b4a282e", "#ffffff24", "#000"],
  frame: ["#8d7c5a", "#6d6a7d", "#000"],
  clue: ["#22222c", "#17161d", "#000"],
  given: ["#fffaf0", "#f3efe6", "#fff"],
  "given-edge": ["#0000", "#0000", "#0000"],
  met: ["#0000003d", "#17161dc2", "#000"],
  "met-clue": ["#fff", "#fff", "#fff"],
  ...Object.fromEntries(CHAIN_COLOURS.map((colours, hue) => [`chain${hue}`, colours])),
};

/** A round-jointed stroke rounds a tile's corners. @param {string} colour */
const tile = (colour) => `fill:var(--${colour});stroke:var(--${colour});stroke-width:.26`;

export const layers = {
  ground: "fill:var(--blank)",
  note: "fill:var(--empty)",
  dot: "stroke:var(--note);stroke-width:.14",
  grid: "stroke:var(--line);stroke-width:.02",
  frame: "stroke:var(--frame);stroke-width:.05",
  shadow: `${tile("shadow")};fill:none;transform:translateY(.05px)`,
  unlinked: tile("filled"),
  ...Object.fromEntries(CHAIN_COLOURS.map((_, hue) => [`chain${hue}`, tile(`chain${hue}`)])),
  seam: "stroke:var(--blank);stroke-width:.025;stroke-opacity:.4",
  "link-edge": "stroke:var(--brass-edge);stroke-width:.21",
  link: "stroke:var(--brass);stroke-width:.14",
};

export const overHighlights = ["link-edge", "link"];

export const key = { chain: "a colour for each chain" };

// A square's look is 0 when blank, or one of these, plus a bit for each link from its lower corners.
const [NOTE, UNLINKED, FIRST_HUE] = [1, 2, 3];
const [LINK_LEFT, LINK_RIGHT] = [16, 32];

/** @type {import("../index.js").Art["looks"]} */
export function looks(chart, marks) {
  const { width } = chart;
  const { blockOf, chains, chainOf } = blocksAndChains(chart, marks);
  const colours = colourChains(chart, chains);
  const found = new Uint8Array(marks.length);
  for (let square = 0; square < marks.length; square++) {
    const block = blockOf[square];
    if (marks[square] === EMPTY) found[square] = NOTE;
    if (block < 0) continue;
    const [left, right] = [blockOf[square + width - 1], blockOf[square + width + 1]];
    found[square] = colours[chainOf[block]];
    if (square % width > 0 && left >= 0 && left !== block) found[square] += LINK_LEFT;
    if (square % width < width - 1 && right >= 0 && right !== block) found[square] += LINK_RIGHT;
  }
  return found;
}

/** @type {import("../index.js").Art["drawSquare"]} */
export function drawSquare(look, add) {
  const own = look(0, 0);
  if (own === NOTE) {
    add("note", "h1v1h-1z");
    add("dot", "m.5 .5h0");
  }
  if (own < UNLINKED) return;
  const [right, below, both] = [look(1, 0), look(0, 1), look(1, 1)].map((other) => other >= UNLINKED);
  const paths = [right ? "m.19 .19h1.62v.62h-1.62z" : "m.19 .19h.62v.62h-.62z"];
  if (below) paths.push(right && both ? "m.19 .19h1.62v1.62h-1.62z" : "m.19 .19h.62v1.62h-.62z");
  const colour = own % LINK_LEFT;
  for (const path of paths) {
    add("shadow", path);
    add(colour === UNLINKED ? "unlinked" : `chain${colour - FIRST_HUE}`, path);
  }
  if (right) add("seam", "m1 .24v.52");
  if (below) add("seam", "m.24 1h.52");
  for (const layer of ["link-edge", "link"]) {
    if (own & LINK_LEFT) add(layer, "m.14 .86l-.28 .28");
    if (own & LINK_RIGHT) add(layer, "m.86 .86l.28 .28");
  }
}

/**
 * The look of each chain. Its colour follows its first clue, and longer chains choose first, so that it seldom changes.
 * @param {import("../../charts/chart.js").Chart} chart @param {import("./blocks.js").Block[][]} chains
 */
function colourChains(chart, chains) {
  const taken = new Set();
  const colours = new Map();
  for (const chain of chains.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length)) {
    let hue = Math.min(chart.clues.length, ...chain.map((block) => block.clues[0] ?? Infinity)) % CHAIN_COLOURS.length;
    if (taken.size === CHAIN_COLOURS.length) taken.clear();
    while (taken.has(hue)) hue = (hue + 1) % CHAIN_COLOURS.length;
    taken.add(hue);
    colours.set(chain, FIRST_HUE + hue);
  }
  return chains.map((chain) => colours.get(chain) ?? UNLINKED);
}
