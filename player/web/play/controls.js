// The panel beside or under the board: its message, the actions and the tools.
import { applyPalette } from "../board/picture.js";
import { BLANK, FILLED } from "../charts/chart.js";
import { REPEATING } from "../input/commands.js";
import { PRIMARY, button, element, fill, icon } from "../kit/elements.js";
import { lessonWords } from "./commentary.js";
/** @import {Command} from "../input/commands.js" */

/** @param {import("../game/game.js").Tool} tool */
function toolPicture({ mark }) {
  if (mark === null || mark === BLANK) return icon(mark === null ? "pan" : "clear");
  return element("span", { class: `swatch ${mark === FILLED ? "filled" : "empty"}` });
}

/** Setting an attribute to the value that it has still costs a restyle. @param {Element} control @param {string} name @param {boolean} value */
function setState(control, name, value) {
  if (control.getAttribute(name) !== String(value)) control.setAttribute(name, String(value));
}

export class Controls {
  #icon = element("span");
  #text = element("p", { role: "status", tabindex: 0 });
  #offers = element("div.offers");
  #message = element("div.message", this.#icon, this.#text, this.#offers);
  #tools;
  #actions;

  /** @param {import("../game/game.js").Game} game @param {(command: Command) => void} send @param {Element} standing @param {Element} hintCard */
  constructor(game, send, standing, hintCard) {
    this.game = game;
    this.#tools = game.genre.play.tools.map((tool, at) => {
      const key = tool.keys[0].toUpperCase();
      const label = [toolPicture(tool), tool.name, element("kbd", { "aria-hidden": true }, key)];
      return button(label, () => send({ type: "tool", tool: at }), { class: null, "aria-keyshortcuts": key });
    });
    /** @param {"undo" | "redo" | "hint" | "check" | "more"} type @param {string} label @param {string} title */
    const action = (type, label, title) =>
      button([icon(type), label], () => send({ type }), { class: null, title, "data-repeats": REPEATING.has(type) });
    this.#actions = [
      action("undo", "Undo", "Undo (Z)"),
      action("redo", "Redo", "Redo (Y)"),
      action("hint", "Hint", "Hint (H). An aided attempt does not rank."),
      action("check", "Check", "Am I right so far? An aided attempt does not rank."),
      action("more", "More", "Checkpoints, Restart and more (M)"),
    ];
    const lesson = lessonWords(game);
    const paragraphs = lesson.split("\n\n").map((words) => element("span", words));
    this.element = element(
      "div",
      // A click here leaves the focus on the board, so that Enter and Space go on marking squares.
      { class: "controls", onmousedown: (event) => event.target.closest("button") && event.preventDefault() },
      hintCard,
      lesson && element("div.message.lesson-words", element("p", { tabindex: 0 }, paragraphs)),
      element("div.notes", this.#message, standing),
      element("div.actions", { role: "group", "aria-label": "Actions" }, this.#actions),
      element("div.tools", { role: "group", "aria-label": "Tools" }, this.#tools),
    );
    applyPalette(game.chart, this.element);
  }

  /** @param {import("./hint-controller.js").Advice} advice */
  show({ text, icon: name, next }) {
    const { tool, solved, history } = this.game;
    this.#tools.forEach((control, at) => setState(control, "aria-pressed", at === tool));
    const unavailable = [solved || !history.depth, solved || history.depth === history.moves.length, solved, solved];
    unavailable.forEach((value, at) => setState(this.#actions[at], "aria-disabled", value));
    if (this.#text.textContent !== text) {
      this.#text.textContent = text;
      if (this.#offers.firstChild) this.#text.scrollTop = 0;
      this.#message.dataset.tone = name ?? "";
      fill(this.#icon, name && icon(name));
    }
    this.#message.classList.toggle("with-offers", Boolean(next));
    if (!next && !this.#offers.firstChild) return;
    const hadFocus = this.#offers.contains(document.activeElement);
    const main = next && button(next[0], next[1], { ...next[2], ...PRIMARY });
    fill(this.#offers, main);
    if (hadFocus) (main ?? this.#actions[2]).focus();
  }

  focusOffer() {
    this.#offers.querySelector("button")?.focus();
  }
}
