// The pack's page: its shelves, their charts as cards to choose from and to drag into order, and the chosen chart.
import { Board } from "../../../player/web/board/board.js";
import { counted } from "../../../player/web/charts/chart.js";
import { readLink } from "../../../player/web/charts/links.js";
import { paceLine, pacePanel } from "../../../player/web/frames/pace-panel.js";
import { button, element } from "../../../player/web/kit/elements.js";
import { keyName } from "../../../player/web/kit/keys.js";
import { openChart } from "../editor/editor.js";
import { buttonFor, byId, gradeBadge, isForField, notify, testPlay, thumbnail } from "../page.js";
import { drawShelfView, isSorted } from "./shelf-view.js";
import { complainOfPack, decide, find, listeners, pack, resume, shelfNamed } from "./shown-pack.js";

/** @typedef {import("./shown-pack.js").Entry} Entry */

const WIDE = "(min-width: 52.01rem)";

const cards = byId("shelf");
const board = new Board(byId("chart-board"), { label: "The chosen chart and its answer" });
/** Drawn once for each chart, since a shelf may hold hundreds. @type {Map<string, HTMLElement>} */
const thumbnails = new Map();
/** The chosen shelf's charts, as the filters leave and sort them. @type {Entry[]} */
let shown = [];
/** `at` is the place among those shown. A replacement inherits its chart's `id`, and so stays chosen. */
const chosen = { shelf: "", at: 0, id: "" };
/** @type {Entry | null} */
let dragged = null;

export const chosenShelf = () => shelfNamed(chosen.shelf) ?? pack?.shelves.at(0);
export const chosenEntry = () => shown[chosen.at];
/** On its shelf, from 1. @param {Entry} entry */
const placeOf = (entry) => (chosenShelf()?.charts.findIndex(({ id }) => id === entry.id) ?? 0) + 1;
const focusCard = () => /** @type {HTMLElement | null} */ (cards.querySelector('[tabindex="0"]'))?.focus();

export async function enter() {
  await resume();
  if (document.activeElement?.matches("body, nav a")) focusCard();
}

/** @param {string} chart */
export function reveal(chart) {
  const found = find(chart);
  if (found) [chosen.shelf, chosen.id] = [found.shelf.name, found.entry.id];
  location.hash = "pack";
}

/** @param {KeyboardEvent} event */
export function key(event) {
  if (isForField(event)) return void (["Enter", "Escape"].includes(event.key) && focusCard());
  const columns = getComputedStyle(cards).gridTemplateColumns.split(" ").length;
  const onShelf = event.target instanceof Element && event.target.matches("body, #shelf *");
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const pressed = buttonFor(keyName(event));
  if ((event.ctrlKey || event.metaKey || event.altKey) && pressed?.id !== "pack-undo") return;
  if (by && onShelf && event.shiftKey) moveBy(by);
  else if (by && onShelf) choose(chosen.at + by);
  else if (pressed && !event.repeat) pressed.click();
  else if (keyName(event) === "n") byId("chart-name").focus();
  else return;
  event.preventDefault();
}

for (const id of ["shelf-view", "chart-pace"]) byId(id).toggleAttribute("open", matchMedia(WIDE).matches);
byId("shelf-filters").addEventListener("change", drawShelves);
byId("shelf-earlier").onclick = () => moveShelfBy(-1);
byId("shelf-later").onclick = () => moveShelfBy(1);
byId("pack-undo").onclick = () => pack && undo();
byId("play-chosen").onclick = () => testPlay(board.chart);
byId("edit-chosen").onclick = () => (openChart(board.chart, chosenEntry().name ?? ""), (location.hash = "editor"));
byId("earlier").onclick = () => moveBy(-1);
byId("later").onclick = () => moveBy(1);
byId("place").onchange = () => moveBy(Math.round(byId("place").valueAsNumber) - placeOf(chosenEntry()) || 0);
byId("star").onclick = () => decideOnChosen("star", { starred: !chosenEntry()?.starred });
byId("chart-name").onchange = () => decideOnChosen("words", { name: byId("chart-name").value });
byId("reject").onclick = async () => {
  const hasSlot = chosenEntry()?.hasSlot;
  const reply = await decideOnChosen("reject", { rejected: true }, hasSlot ? "Making a fresh chart for the slot…" : "");
  if (reply) offerUndo(hasSlot ? "A fresh chart has taken its slot." : "The chart has left the pack.");
};

/** @type {typeof decide} */
const decideOnChosen = async (route, fields, work) =>
  chosenEntry() && decide(route, { chart: chosenEntry().chart, ...fields }, work);

/** @param {number} by */
const moveBy = (by) => by && decideOnChosen("move", { by });

/** @param {number} by */
const moveShelfBy = (by) => decide("move-shelf", { shelf: (chosen.shelf = chosenShelf()?.name ?? ""), by });

/** It is refused if another tab has decided something since, and then this one catches up. */
async function undo() {
  if (!(await decide("undo"))) await resume().catch(complainOfPack);
}

/** @param {string} text */
export const offerUndo = (text) => notify(text, { action: ["Undo", undo] });

/** @param {number} at */
function choose(at) {
  if (at in shown) chosen.at = at;
  drawChosen();
  focusCard();
}

listeners.push((doing) => {
  byId("pack-title").textContent = pack?.title ?? "No pack is open";
  byId("pack-introduction").textContent = pack?.introduction ?? "";
  byId("pack-actions").hidden = byId("pack-body").hidden = !pack;
  byId("pack-undo").ariaDisabled = String(!pack?.canUndo);
  byId("pack-status").classList.toggle("busy", Boolean(doing));
  byId("pack-status").textContent = doing || status();
  drawShelves();
});

function status() {
  if (!pack) return "Open a pack to curate it, or start one for your own charts.";
  const { shelves, saved, target, curationFile, shelfless } = pack;
  const count = shelves.reduce((sum, { charts }) => sum + charts.length, 0);
  if (!count) return "It has no charts yet. Add one from the editor.";
  const unsaved = `not saved. Your decisions are kept in ${curationFile}; saving writes ${target}.`;
  const waiting = shelfless ? ` Left out, for a shelf that is gone: ${counted(shelfless, "added chart")}.` : "";
  return `${counted(count, "chart")}, ${saved ? `saved as ${target}.` : unsaved}${waiting}`;
}

function drawShelves() {
  const [{ shelves = [], rejected = [] }, shelf] = [pack ?? {}, chosenShelf()];
  shown = shelf ? drawShelfView(shelf) : [];
  const found = shown.findIndex(({ id }) => id === chosen.id);
  chosen.at = found < 0 ? Math.max(0, Math.min(chosen.at, shown.length - 1)) : found;
  byId("shelves").replaceChildren(...shelves.map(shelfTab));
  byId("shelf-introduction").textContent = shelf?.introduction ?? "";
  byId("shelf-bar").hidden = byId("shelf-view").hidden = !shelf;
  byId("shelf-earlier").ariaDisabled = String(shelf === shelves[0]);
  byId("shelf-later").ariaDisabled = String(shelf === shelves.at(-1));
  cards.hidden = byId("chosen").hidden = !shown.length;
  const hadFocus = cards.contains(document.activeElement);
  cards.replaceChildren(...shown.map(card));
  drawChosen();
  if (hadFocus) focusCard();
  const [summary, list] = byId("rejected").children;
  byId("rejected").hidden = !rejected.length;
  summary.textContent = `${rejected.length} rejected`;
  list.replaceChildren(...rejected.map(rejectedCard));
}

/** @param {import("./shown-pack.js").Shelf} shelf */
function shelfTab({ name, title, charts }) {
  const open = () => {
    [chosen.shelf, chosen.at] = [name, 0];
    drawShelves();
    focusCard();
  };
  const label = [element("bdi", {}, title), element("small", {}, ` ${charts.length}`)];
  return button(label, open, { "aria-pressed": name === chosenShelf()?.name });
}

/** @param {Entry} entry @param {number} at */
function card(entry, at) {
  const { chart, answer, name, grade, effort, starred, pace } = entry;
  if (!thumbnails.has(chart)) thumbnails.set(chart, thumbnail(readLink(chart).chart, { marks: answer }));
  const star = starred && element("span.star", { role: "img", "aria-label": "starred" }, "★");
  const tile = element(
    "div.tile",
    { role: "option", draggable: String(!isSorted()), "data-chart": chart, onclick: () => choose(at) },
    thumbnails.get(chart),
    element("strong", {}, `${placeOf(entry)}`, name && ". ", name && element("bdi", {}, name)),
    element("small", {}, gradeBadge(grade), ` ${effort}`, star),
    paceLine(pace),
  );
  tile.ondragstart = (event) => event.dataTransfer?.setData("text/plain", (dragged = entry).chart);
  tile.ondragend = () => (dragged = null);
  tile.ondragover = (event) => void (dragged && (event.preventDefault(), tile.classList.add("target")));
  tile.ondragleave = () => tile.classList.remove("target");
  tile.ondrop = (event) => {
    event.preventDefault();
    if (dragged) decide("move", { chart: dragged.chart, by: placeOf(entry) - placeOf(dragged) });
  };
  return tile;
}

/** @param {string} chart */
function rejectedCard(chart) {
  const bringBack = async () => {
    const reply = await decide("reject", { chart, rejected: false }, "Bringing the chart back…");
    if (reply && !find(chart)) notify("It is no longer rejected, but has no place in this pack now.");
  };
  return element("li", {}, button([thumbnail(readLink(chart).chart), "Bring back"], bringBack, { class: "tile" }));
}

function drawChosen() {
  if (!chosenEntry()) return;
  const { id, chart, answer, name, author, note, grade, effort, steps, starred, hasSlot, pace } = chosenEntry();
  [...cards.children].forEach((tile, at) => {
    tile.ariaSelected = String(at === chosen.at);
    tile.setAttribute("tabindex", at === chosen.at ? "0" : "-1");
  });
  if (id !== chosen.id || document.activeElement !== byId("chart-name")) byId("chart-name").value = name ?? "";
  chosen.id = id;
  board.show({ chart: readLink(chart).chart, marks: answer });
  const figures = ` effort ${effort}, ${counted(steps, "step")}`;
  byId("chart-facts").replaceChildren(gradeBadge(grade), figures, element("br"), id);
  byId("chart-pace").lastElementChild?.replaceChildren(pacePanel(board.chart, pace));
  byId("chart-excerpt").textContent = [author && `By ${author}`, note].filter(Boolean).join(" · ");
  byId("place").value = String(placeOf(chosenEntry()));
  byId("star").ariaPressed = String(starred);
  byId("reject").textContent = hasSlot ? "Replace" : "Reject";
  byId("reject").title = `Reject it${hasSlot ? ", and make a fresh chart for its slot" : ""} (Delete)`;
}
