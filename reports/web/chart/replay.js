// A chart's solve, one frame at a time, on the player's board.
import { Board } from "../../../player/web/board/board.js";
import { shapeFor } from "../../../player/web/board/small-board.js";
import { signKey, working } from "../../../player/web/frames/caption.js";
import { solveFrames } from "../../../player/web/frames/frames.js";
import { element } from "../../../player/web/kit/elements.js";
import { INDEX } from "../data.js";
import { find, findAll, gradeLabel } from "../elements.js";

/** @import {Chart} from "../../../player/web/charts/chart.js" @import {Solve} from "../data.js" */
/** @import {Frame} from "../../../player/web/frames/frames.js" */

/**
 * Opens at the frame with the key `start`, or else at the clues.
 * @param {HTMLElement} root @param {Chart} chart @param {Solve["steps"]} steps @param {string | null} start
 * @param {(key: string) => void} onMove
 */
export function startReplay(root, chart, steps, start, onMove) {
  root.append(/** @type {HTMLTemplateElement} */ (find("#replay-template")).content.cloneNode(true));
  const frames = solveFrames(chart, steps);
  const [keys, last] = [frames.map(({ key }) => key), frames.length - 1];
  const board = new Board(shapeFor(find(".stage", root), chart), { label: "The board at this step" });
  const slider = /** @type {HTMLInputElement} */ (find("[type=range]", root));
  let at = Math.max(0, keys.indexOf(start ?? ""));

  function show() {
    const { key, depth, part, text, step, view } = frames[at];
    const position = step ? `Step ${parseInt(key)} of ${steps.length}${part && `, ${part}`}` : at ? "End" : "Start";
    board.show({ chart, coordinates: true, ...view });
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", position);
    find(".position", root).replaceChildren(
      element("b", {}, position),
      ...(step ? [gradeLabel(step.level), element("span", {}, step.technique)] : []),
      ...(step?.effort ? [element("span", {}, `effort ${step.effort.toFixed(1)}`)] : []),
    );
    find(".sentence", root).textContent = text;
    find(".shapes", root).replaceChildren(working(frames[at]) ?? "");
    find(".idea", root).textContent = INDEX.summaries[chart.genre][step?.technique ?? ""] ?? "";
    find(".signs", root).replaceChildren(signKey(chart, frames[at]));
    find(".narration", root).classList.toggle("supposing", depth > 0);
    for (const button of findAll("[data-move]", root))
      button.setAttribute("aria-disabled", String(at === (Number(button.dataset.move) < 0 ? 0 : last)));
    findAll(".bars > div", root).forEach((bar, index) => bar.classList.toggle("current", index + 1 === parseInt(key)));
    followInList(find(".steps", root), key);
  }

  /** @param {number} by */
  function move(by) {
    at = Math.max(0, Math.min(last, at + by));
    show();
    onMove(at ? keys[at] : "");
  }

  slider.max = String(last);
  slider.oninput = () => move(slider.valueAsNumber - at);
  root.onclick = ({ target }) => {
    const control = target instanceof Element && target.closest("[data-move], [data-frame]");
    if (control instanceof HTMLElement)
      move(Number(control.dataset.move ?? keys.indexOf(`${control.dataset.frame}`) - at));
  };
  drawBars(root, steps);
  find(".steps", root).append(...frames.slice(1, -1).map(listItem));
  show();
}

/** @param {HTMLElement} root @param {Solve["steps"]} steps */
function drawBars(root, steps) {
  const most = Math.max(0, ...steps.map(({ effort = 0 }) => effort));
  find(".most-effort", root).textContent = most.toFixed(1);
  find(".last-step", root).textContent = String(steps.length);
  steps.forEach(({ level, technique, effort = 0 }, index) => {
    const title = `Step ${index + 1}: ${technique}, effort ${effort.toFixed(1)}`;
    const style = `--share:${effort / (most || 1)}`;
    find(".bars", root).append(element(`div.${level}`, { "data-frame": index + 1, title, style }));
  });
}

/** @param {Frame} frame */
function listItem({ key, depth, text, step }) {
  const isInner = key.includes(".");
  // A what-if's sentence is listed with its conclusion, which is all that shows until it is opened.
  const isOwn = step && /^[\d.]+$/.test(key) && !key.endsWith(".0");
  const words = isOwn
    ? [element(`span.grade.${step.level}`, {}, step.technique), " ", step.text]
    : [key.endsWith(".end") ? "Contradiction." : text];
  const parts = [element("span.key", {}, isInner ? "" : key), element("span", {}, words)];
  const button = element("button", { type: "button", "data-frame": key }, parts);
  const style = `--depth:${isInner ? Math.min(depth, 4) : 0}`;
  return element(isInner ? "li.inner" : "li", { "data-number": parseInt(key), style }, button);
}

/** @param {HTMLElement} list @param {string} key */
function followInList(list, key) {
  for (const item of findAll(".inner", list)) item.classList.toggle("open", item.dataset.number === `${parseInt(key)}`);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = list.querySelector(`[data-frame="${key}"]`);
  current?.setAttribute("aria-current", "step");
  // Only the list scrolls: the page must stay on the board.
  list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 3 : 0;
}
