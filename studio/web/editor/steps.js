// The list of steps, each of which can be shown on the board.
import { FILLED } from "../../../player/web/charts/chart.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { button, element, iconButton } from "../../../player/web/screens/elements.js";
import { framesOf } from "../../../reports/web/frames.js";
import { byId } from "../page.js";

export class Steps {
  /** @type {import("./verdict.js").Step[]} */
  #steps = [];
  /** Made when first looked at. @type {import("../../../reports/web/frames.js").Frame[] | null} */
  #frames = null;
  /** The frame on the board. The first frame, the clues alone, is never shown. */
  #shown = 0;
  #history;
  #stage;
  #walkers = [
    iconButton("back", "Previous step", () => this.walk(-1)),
    iconButton("next", "Next step", () => this.walk(1)),
  ].map((walker) => (walker.toggleAttribute("data-repeats"), walker));

  /** @param {import("./history.js").DraftHistory} history @param {import("./stage.js").Stage} stage */
  constructor(history, stage) {
    this.#history = history;
    this.#stage = stage;
  }

  /** @param {import("./verdict.js").Verdict | null} verdict */
  draw(verdict) {
    if (verdict?.steps === this.#steps) return;
    [this.#steps, this.#frames] = [verdict?.steps ?? [], null];
    byId("steps-card").hidden = !this.#steps.length;
    const items = this.#steps.map(({ text, level, technique }, at) => {
      const show = () => this.#show(this.#allFrames.findIndex(({ number }) => number === at + 1));
      const tag = element("small", {}, level === "easy" ? technique : `${technique}, ${level}`);
      return element("li", { class: level }, button([text, " ", tag], show, { class: null, tabindex: at ? -1 : 0 }));
    });
    byId("steps").replaceChildren(...items);
  }

  /** @param {number} by */
  walk(by) {
    const last = this.#allFrames.length - 1;
    if (last) this.#show(this.#shown || by > 0 ? Math.max(1, Math.min(last, this.#shown + by)) : last);
  }

  get #allFrames() {
    const { draft } = this.#history;
    const { words, play } = genreOf(draft);
    const solve = { steps: this.#steps, words: { filled: words[FILLED], empty: play.emptyWord } };
    return (this.#frames ??= framesOf(draft, solve));
  }

  /** @param {number} index */
  #show(index) {
    const { key, number, text, marks, tentative, highlights } = this.#allFrames[index];
    const [list, focused] = [byId("steps"), document.activeElement];
    const item = /** @type {HTMLElement} */ (list.children[number - 1]);
    this.#stage.setPreview({
      view: { marks, tentative, highlights },
      text: `${key}. ${text}`,
      buttons: this.#walkers,
      closed: () => ([this.#shown, item.ariaCurrent] = [0, null]),
    });
    [this.#shown, item.ariaCurrent] = [index, "step"];
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
    if (list.contains(focused)) item.querySelector("button")?.focus({ preventScroll: true });
    else this.#walkers.find((walker) => walker === focused)?.focus();
    this.#stage.bringIntoView();
  }
}
