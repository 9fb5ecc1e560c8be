// The list of steps, each of which can be shown on the board.
import { ideaName, signKey, working } from "../../../player/web/frames/caption.js";
import { solveFrames } from "../../../player/web/frames/frames.js";
import { button, element, iconButton } from "../../../player/web/kit/elements.js";
import { byId } from "../page.js";

export class Steps {
  /** @type {import("./verdict.js").Step[]} */
  #steps = [];
  /** @type {Record<string, string>} */
  #summaries = {};
  /** Made when first looked at. @type {import("../../../player/web/frames/frames.js").Frame[] | null} */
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
    this.#summaries = verdict?.summaries ?? {};
    byId("steps-card").hidden = !this.#steps.length;
    const items = this.#steps.map(({ text, level, technique }, at) => {
      const show = () => this.#show(this.#allFrames.findIndex(({ key }) => parseInt(key) === at + 1));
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
    // The last frame is left out, since the view "Deduced" shows the same.
    return (this.#frames ??= solveFrames(this.#history.draft, this.#steps).slice(0, -1));
  }

  /** @param {number} index */
  #show(index) {
    const frame = this.#allFrames[index];
    const [number, technique] = [parseInt(frame.key), frame.step?.technique ?? ""];
    const idea = element("small", {}, element("b", {}, `${ideaName(technique)}. `), this.#summaries[technique]);
    const [list, focused] = [byId("steps"), document.activeElement];
    const item = /** @type {HTMLElement} */ (list.children[number - 1]);
    this.#stage.setPreview({
      view: frame.view,
      text: `${number}${frame.part && `, ${frame.part}`}. ${frame.text}`,
      beside: [working(frame), signKey(this.#history.draft, frame), idea],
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
