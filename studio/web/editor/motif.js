// The motif: choosing or drawing it under Theme, and the stamp that lays its copies on the board.
import { columnName } from "../../../player/web/charts/chart.js";
import { drawing, element } from "../../../player/web/kit/elements.js";
import { byId, notify } from "../page.js";
import { current } from "./history.js";
import { copyAt, mirroredShape, shapeOf, sidesOf, turnedShape, withCopy } from "./shapes.js";
import { board } from "./stage.js";

/** The limit of packs/recipe/motifs.py. */
const SIDE = 6;

/** The rows of each named one. @type {Record<string, string>} */
const named = JSON.parse(byId("motif").dataset.motifs ?? "");
/** The motif as the stamp is now turned, and the rows that it came from. */
let [stamp, stampedRows] = [shapeOf(""), ""];
/** The square that the mouse or the cursor is on. */
let aim = -1;

export const stampFace = element("span");
const lists = [byId("motif"), byId("stamp-motif")];
const boxes = Array.from({ length: SIDE * SIDE }, (_, square) =>
  element("input", {
    type: "checkbox",
    "aria-label": `Motif, ${columnName(square % SIDE)}${Math.floor(square / SIDE) + 1}`,
  }),
);

/** @param {string} motif */
export const motifName = (motif) => (motif in named ? motif : "your own");

for (const list of lists) list.onchange = () => current.edit({ ...current.draft, motif: list.value || null });
byId("motif-pad").append(...boxes);
byId("motif-pad").onchange = () => {
  const marks = boxes.map(({ checked }, square) => `${square && square % SIDE === 0 ? "/" : ""}${checked ? "o" : "."}`);
  current.edit({ ...current.draft, motif: boxes.some(({ checked }) => checked) ? marks.join("") : null });
};
byId("turn-stamp").onclick = () => drawStamp(turnedShape(stamp));
byId("mirror-stamp").onclick = () => drawStamp(mirroredShape(stamp));
byId("board").onpointerover = ({ target }) => aimAt(board.cells.findIndex((cell) => cell === target));
byId("board").onpointerleave = () => aimAt(-1);

export function drawMotif() {
  const motif = current.draft.motif ?? "";
  const rows = named[motif] ?? motif;
  for (const list of lists) {
    const values = [...new Set(["", ...Object.keys(named), motif])];
    list.replaceChildren(...values.map((value) => new Option(value ? motifName(value) : "no motif", value)));
    list.value = motif;
  }
  boxes.forEach((box, square) => (box.checked = rows.split("/")[Math.floor(square / SIDE)]?.[square % SIDE] === "o"));
  drawStamp(rows === stampedRows ? stamp : shapeOf((stampedRows = rows)));
}

/** @param {typeof stamp} shape */
function drawStamp(shape) {
  const shown = (stamp = shape).length ? stamp : shapeOf(named.square);
  const [down, across] = sidesOf(shown);
  stampFace.replaceChildren(drawing("", `0 0 ${across} ${down}`, shown.map(([y, x]) => `M${x}.5 ${y}.5h0`).join("")));
  aimAt(aim);
}

/** Marks where the stamp would land. The styles show that only while it is the tool. @param {number} square */
export function aimAt(square) {
  const copy = (aim = square) < 0 ? [] : copyAt(current.draft, stamp, square);
  const { wanted } = withCopy({ ...current.draft, wanted: [] }, copy, true);
  board.cells.forEach((cell, at) => cell.classList.toggle("aimed", wanted.includes(at)));
}

/** A drag carries the new copy along. A press on a whole copy takes it off. @type {import("./tools.js").Tool["stroke"]} */
export function stamping(start, first) {
  const [before, copy] = [current.draft, copyAt(start, stamp, first)];
  if (!copy.length) notify(stamp.length ? "Turned this way, the motif does not fit the board." : "Choose a motif.");
  const rings = withCopy({ ...before, wanted: [] }, copy, true).wanted;
  if (rings.length && rings.every((at) => start.wanted.includes(at))) return () => withCopy(before, copy, false);
  return (_, square) => withCopy(before, copyAt(before, stamp, square), true);
}
