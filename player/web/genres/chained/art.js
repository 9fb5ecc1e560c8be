// Chained Block as tiles on a tray. Brass links join them, and each chain takes a colour of its own.
import { EMPTY, FILLED } from "../../charts/chart.js";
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
  seam: "stroke:var(--blank);stroke-width:.025;opacity:.4",
  "link-edge": "stroke:var(--brass-edge);stroke-width:.21",
  link: "stroke:var(--brass);stroke-width:.14",
};

/** @type {import("../index.js").Art["draw"]} */
export function draw(chart, marks, add) {
  const { width } = chart;
  const { blockOf, chains, chainOf } = blocksAndChains(chart, marks);
  const chainLayers = colourChains(chart, chains);
  for (let square = 0; square < marks.length; square++) {
    const [x, y] = [square % width, Math.floor(square / width)];
    if (marks[square] === EMPTY) {
      add("note", x, y, "h1v1h-1z");
      add("dot", x, y, "m.5 .5h0");
    }
    if (marks[square] !== FILLED) continue;
    const block = blockOf[square];
    /** @param {number} across @param {number} down */
    const blockAt = (across, down) =>
      x + across >= 0 && x + across < width ? (blockOf[square + down * width + across] ?? -1) : -1;
    const [right, below] = [blockAt(1, 0) === block, blockAt(0, 1) === block];
    const paths = [`m.19 .19h${right ? 1.62 : 0.62}v.62h-${right ? 1.62 : 0.62}z`];
    if (below) paths.push(right && blockAt(1, 1) === block ? "m.19 .19h1.62v1.62h-1.62z" : "m.19 .19h.62v1.62h-.62z");
    for (const path of paths) for (const layer of ["shadow", chainLayers[chainOf[block]]]) add(layer, x, y, path);
    if (right) add("seam", x, y, "m1 .24v.52");
    if (below) add("seam", x, y, "m.24 1h.52");
    for (const across of [-1, 1]) {
      if (blockAt(across, 1) < 0 || blockAt(across, 1) === block) continue;
      for (const layer of ["link-edge", "link"])
        add(layer, x, y, across > 0 ? "m.86 .86l.28 .28" : "m.14 .86l-.28 .28");
    }
  }
}

/**
 * The layer of each chain. Its colour follows its first clue, so that it seldom changes as the chain grows.
 * @param {import("../../charts/chart.js").Chart} chart @param {import("./blocks.js").Block[][]} chains
 */
function colourChains(chart, chains) {
  const taken = new Set();
  return chains.map((chain) => {
    if (chain.length < 2) return "unlinked";
    let hue = Math.min(chart.clues.length, ...chain.map((block) => block.clues[0] ?? Infinity)) % CHAIN_COLOURS.length;
    if (taken.size === CHAIN_COLOURS.length) taken.clear();
    while (taken.has(hue)) hue = (hue + 1) % CHAIN_COLOURS.length;
    taken.add(hue);
    return `chain${hue}`;
  });
}
