// A chart's solve, one frame at a time, on the player's board.
import { Board } from "../../player/web/board/board.js";
import { signKey, working } from "../../player/web/frames/caption.js";
import { solveFrames } from "../../player/web/frames/frames.js";
import { element } from "../../player/web/kit/elements.js";
import { INDEX } from "./data.js";
import { find, findAll, gradeLabel } from "./elements.js";
import { shapeFor } from "./pictures.js";

export class Replay {
  #at = 0;
  #root;
  #board;
  #frames;
  #steps;
  #onMove;
  #slider;

  /**
   * @param {HTMLElement} root A copy of the template's replay.
   * @param {import("../../player/web/charts/chart.js").Chart} chart
   * @param {import("./data.js").Solve} solve
   * @param {(key: string) => void} onMove
   */
  constructor(root, chart, solve, onMove) {
    this.#root = root;
    this.#steps = solve.steps;
    this.#onMove = onMove;
    this.#frames = solveFrames(chart, solve.steps);
    const stage = find(".stage", root);
    shapeFor(stage, chart);
    this.#board = new Board(stage, { label: "The board at this step" });
    this.#board.show({ chart, coordinates: true });
    this.#slider = /** @type {HTMLInputElement} */ (find("[type=range]", root));
    this.#slider.max = String(this.#frames.length - 1);
    this.#slider.addEventListener("input", () => this.move(this.#slider.valueAsNumber - this.#at));
    this.#drawBars();
    this.#listFrames();
    root.addEventListener("click", ({ target }) => {
      const control = target instanceof Element && target.closest("[data-move], [data-frame]");
      if (!(control instanceof HTMLElement)) return;
      const { move, frame } = control.dataset;
      this.move(move ? Number(move) : this.#indexOf(frame) - this.#at);
    });
  }

  /** Shows the frame with this key, or the clues if there is none. @param {string | null} key */
  open(key) {
    this.#show(this.#indexOf(key));
  }

  /** @param {number} frames */
  move(frames) {
    this.#show(Math.max(0, Math.min(this.#frames.length - 1, this.#at + frames)));
    this.#onMove(this.#at ? this.#frames[this.#at].key : "");
  }

  /** @param {string | null | undefined} key */
  #indexOf(key) {
    return Math.max(
      0,
      this.#frames.findIndex((frame) => frame.key === key),
    );
  }

  #drawBars() {
    const most = Math.max(0, ...this.#steps.map(({ effort = 0 }) => effort));
    find(".most-effort", this.#root).textContent = most.toFixed(1);
    find(".last-step", this.#root).textContent = String(this.#steps.length);
    find(".bars", this.#root).append(
      ...this.#steps.map(({ level, technique, effort = 0 }, index) => {
        const title = `Step ${index + 1}: ${technique}, effort ${effort.toFixed(1)}`;
        const bar = element(`div.${level}`, { "data-frame": index + 1, title });
        bar.style.setProperty("--share", String(effort / (most || 1)));
        return bar;
      }),
    );
  }

  #listFrames() {
    const list = find(".steps", this.#root);
    for (const { key, depth, text, step } of this.#frames.slice(1, -1)) {
      const isOutermost = !key.includes(".");
      // A what-if's sentence is listed with its conclusion, which is all that shows until it is opened.
      const isOwn = step && /^[\d.]+$/.test(key) && !key.endsWith(".0");
      const words = isOwn
        ? [element(`span.grade.${step.level}`, {}, step.technique), " ", step.text]
        : [key.endsWith(".end") ? "Contradiction." : text];
      const item = element(
        isOutermost ? "li" : "li.inner",
        { "data-number": parseInt(key) },
        element(
          "button",
          { type: "button", "data-frame": key },
          element("span.key", {}, isOutermost ? key : ""),
          element("span", {}, ...words),
        ),
      );
      item.style.setProperty("--depth", String(isOutermost ? 0 : Math.min(depth, 4)));
      list.append(item);
    }
  }

  /** @param {number} at */
  #show(at) {
    this.#at = at;
    const root = this.#root;
    const frame = this.#frames[at];
    const { key, depth, part, text, step, view } = frame;
    const [number, { chart }] = [parseInt(key), this.#board];
    this.#board.show(view);
    const position = step ? `Step ${number} of ${this.#steps.length}${part && `, ${part}`}` : at ? "End" : "Start";
    this.#slider.value = String(at);
    this.#slider.setAttribute("aria-valuetext", position);
    find(".position", root).replaceChildren(
      element("b", {}, position),
      ...(step ? [gradeLabel(step.level), element("span", {}, step.technique)] : []),
      ...(step?.effort ? [element("span", {}, `effort ${step.effort.toFixed(1)}`)] : []),
    );
    find(".sentence", root).textContent = text;
    find(".shapes", root).replaceChildren(working(frame) ?? "");
    const summaries = INDEX.genres.find(({ name }) => name === chart.genre)?.summaries;
    find(".idea", root).textContent = summaries?.[step?.technique ?? ""] ?? "";
    find(".signs", root).replaceChildren(signKey(chart, frame));
    find(".narration", root).classList.toggle("supposing", depth > 0);
    for (const button of findAll("[data-move]", root)) {
      const end = Number(button.dataset.move) < 0 ? 0 : this.#frames.length - 1;
      button.setAttribute("aria-disabled", String(at === end));
    }
    findAll(".bars > div", root).forEach((bar, index) => bar.classList.toggle("current", index + 1 === number));
    this.#followInList(key, number);
  }

  /** @param {string} key @param {number} number */
  #followInList(key, number) {
    const list = find(".steps", this.#root);
    for (const item of findAll(".inner", list)) item.classList.toggle("open", item.dataset.number === String(number));
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.querySelector(`[data-frame="${key}"]`);
    current?.setAttribute("aria-current", "step");
    // Only the list scrolls: the page must stay on the board.
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 3 : 0;
  }
}
