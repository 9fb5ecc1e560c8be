// Addresses, and the browser's Back button. Every screen but the atlas sits one step in the history above the screen
// that it backs out to, as does a dialog over the atlas, so Back always comes to the game first. A frame shares its
// history with the page around it, so an embedded chart leaves that alone.
import { isDay, spelledDay } from "../game/dates.js";
import { days } from "./days.js";
import { EMBEDDED, isEmbedAddress } from "./embedding.js";

/**
 * What an entry of the history is for. One that a link or a person has just made has no state.
 * @typedef {object} State
 * @property {string} [backTo] The path that it backs out to. The atlas has none.
 * @property {boolean} [solved] Whether its chart was left solved on the screen.
 * @property {boolean} [forDialogs] Whether it is the step that Back takes to close a dialog over the atlas.
 */

const ATLAS = "#/";

const currentPath = () => location.hash.replace(/^#\/?/, "");

/** The date of a day's page, "today", or nothing for any other path. @param {string} path */
export function dayIn(path) {
  const [, today, day] = path.match(/^(?:(today)|day\/(.{10}))\/?$/) ?? [];
  return isDay(day) ? day : today;
}

/**
 * `open` is given what follows `#/`, which is nothing for the atlas. `closeTopmost` closes whatever lies over the
 * screen, and says whether there was anything.
 * @type {{open(path: string, solved: boolean): void, closeTopmost(): boolean}}
 */
let screens;
/** @type {string | undefined} */
let shownPath;
/** Of the entry that the page was last at. @type {State} */
let state = {};
let goingBack = false;

/** The path that the screen backs out to. */
const backTo = () => state.backTo ?? "";

/** What backing out leads to: in a word, and as a button's label. */
export function wayBack() {
  if (EMBEDDED) return { name: "More charts", label: "More charts, in a new tab" };
  const day = dayIn(backTo());
  if (backTo() && !day) return { name: "Your chart", label: "Back to your chart" };
  if (!day || day === "today") return { name: days ? "Today" : "Atlas", label: "Back to the atlas" };
  return { name: spelledDay(day, { day: "numeric", month: "long" }), label: `Back to ${spelledDay(day)}` };
}

/** @param {typeof screens} app */
export function start(app) {
  screens = app;
  if (!EMBEDDED) history.scrollRestoration = "manual";
  addEventListener("popstate", moved);
  addEventListener("dialogopen", stepForDialogs);
  reopen();
}

export function reopen() {
  if (isEmbedAddress() !== EMBEDDED) return location.reload();
  const path = currentPath();
  if (!EMBEDDED && !history.state) placeNewEntry(path);
  [shownPath, state, goingBack] = [path, history.state ?? {}, false];
  screens.open(path, Boolean(state.solved));
}

/** Opens a screen in place of this one. @param {string} address */
export function go(address) {
  goTo(address, !shownPath && !state.forDialogs ? "pushState" : "replaceState", backTo());
}

/** Opens a screen that backs out to this one. @param {string} address */
export function visit(address) {
  if (EMBEDDED || address !== location.hash) goTo(address, "pushState", shownPath);
}

export function back() {
  if (EMBEDDED) return go(ATLAS);
  if (!shownPath || goingBack) return;
  // Going back takes a moment, and a second press meanwhile would leave the site.
  goingBack = true;
  history.back();
}

/** Kept in the history, so that a reload can be told from choosing the chart again. @param {boolean} solved */
export function setSolved(solved) {
  if (!EMBEDDED) history.replaceState((state = { ...state, solved }), "");
}

/** Gives Back a step to take at the atlas, where it would leave the site. The step outlasts the dialog. */
function stepForDialogs() {
  if (shownPath === "" && !state.forDialogs) history.pushState((state = { forDialogs: true }), "");
}

/** @param {string} address @param {"pushState" | "replaceState"} how @param {string | undefined} backTo */
function goTo(address, how, backTo) {
  if (EMBEDDED) return void open(address, "_blank", "noopener");
  history[how]({ backTo }, "", address);
  reopen();
}

/** @param {string} path */
function placeNewEntry(path) {
  const [{ hash }, from] = [location, shownPath];
  if (!path) history.replaceState({}, "");
  // A link to the address that is open replaces its entry.
  else if (path === from) history.replaceState({ backTo: backTo() }, "");
  else if (from === "" || (from && dayIn(from) && !dayIn(path))) history.replaceState({ backTo: from }, "");
  else {
    history.replaceState({}, "", ATLAS);
    history.pushState({ backTo: "" }, "", hash);
  }
}

function moved() {
  const [path, from] = [currentPath(), state];
  /** @type {State | null} */
  const to = history.state;
  if (!to) return reopen();
  state = to;
  if (from.forDialogs && !path && !to.forDialogs) {
    if (!screens.closeTopmost()) history.back();
  } else if (path === from.backTo && !goingBack && screens.closeTopmost()) {
    // Not a new entry: Chrome's Back skips a page that adds one unasked.
    history.forward();
  } else if (path !== shownPath) reopen();
}
