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

/** @param {import("../game/game.js").Game} game @param {(command: Command) => void} send @param {Element} standing @param {Element} hintCard */
export function controlPanel(game, send, standing, hintCard) {
  const tools = game.genre.play.tools.map((tool, at) => {
    const key = tool.keys[0].toUpperCase();
    const label = [toolPicture(tool), tool.name, element("kbd", { "aria-hidden": true }, key)];
    return button(label, () => send({ type: "tool", tool: at }), { class: null, "aria-keyshortcuts": key });
  });
  /** @param {"undo" | "redo" | "hint" | "check" | "more"} type @param {string} label @param {string} title */
  const action = (type, label, title) =>
    button([icon(type), label], () => send({ type }), { class: null, title, "data-repeats": REPEATING.has(type) });
  const actions = [
    action("undo", "Undo", "Undo (Z)"),
    action("redo", "Redo", "Redo (Y)"),
    action("hint", "Hint", "Hint (H). An aided attempt does not rank."),
    action("check", "Check", "Am I right so far? An aided attempt does not rank."),
    action("more", "More", "Checkpoints, Restart and more (M)"),
  ];
  const [sign, words, offers] = [element("span"), element("p", { role: "status", tabindex: 0 }), element("div.offers")];
  const message = element("div.message", sign, words, offers);
  const lesson = lessonWords(game);
  const paragraphs = lesson.split("\n\n").map((text) => element("span", text));
  const panel = element(
    "div.controls",
    // A click here leaves the focus on the board, so that Enter and Space go on marking squares.
    { onmousedown: (event) => event.target.closest("button") && event.preventDefault() },
    hintCard,
    lesson && element("div.message.lesson-words", element("p", { tabindex: 0 }, paragraphs)),
    element("div.notes", message, standing),
    element("div.actions", { role: "group", "aria-label": "Actions" }, actions),
    element("div.tools", { role: "group", "aria-label": "Tools" }, tools),
  );

  /** @param {import("./hint-controller.js").Advice} advice */
  function show({ text, icon: name, offer }) {
    const { tool, solved, history } = game;
    tools.forEach((control, at) => (control.ariaPressed = String(at === tool)));
    const unavailable = [solved || !history.depth, solved || history.depth === history.moves.length, solved, solved];
    unavailable.forEach((value, at) => (actions[at].ariaDisabled = String(value)));
    if (words.textContent === text) return;
    words.textContent = text;
    if (offers.firstChild) words.scrollTop = 0;
    message.dataset.tone = name ?? "";
    message.classList.toggle("with-offers", Boolean(offer));
    fill(sign, name && icon(name));
    fill(offers, offer && button(offer.label, () => send({ type: "hint" }), PRIMARY));
  }

  return { element: applyPalette(game.chart, panel), show };
}
