// Asks for repairs, or for new charts while there are no clues, and shows each as a difference.
import { GRADES, counted, squareName } from "../../../player/web/charts/chart.js";
import { readLink } from "../../../player/web/charts/links.js";
import { button, element } from "../../../player/web/kit/elements.js";
import { byId, control, gradeBadge } from "../page.js";
import { follow, messageOf } from "../server.js";
import { thumbnail } from "../thumbnail.js";
import { clueSquares, hasPaint, withRepair, withoutPaint } from "./draft.js";

/** @typedef {{link: string, answer: string[], grade: string, effort: number, missed: string[]}} Offer */

const MOST_NAMED = 6;

export class Offers {
  /** @type {AbortController | null} */
  #job = null;
  /** The draft that the list is for, less its name. */
  #subject = "";
  #seed = 0;
  #history;
  #live;
  #stage;

  /**
   * @param {import("./history.js").DraftHistory} history @param {import("./verdict.js").LiveVerdict} live
   * @param {import("./stage.js").Stage} stage
   */
  constructor(history, live, stage) {
    this.#history = history;
    this.#live = live;
    this.#stage = stage;
    byId("search").onclick = () => (this.#job ? this.stop("Stopped.") : this.search());
    byId("easier").onclick = () => this.search(this.#gradeBeside(-1));
    byId("harder").onclick = () => this.search(this.#gradeBeside(1));
  }

  draw() {
    const { draft } = this.#history;
    const subject = JSON.stringify({ ...draft, name: "" });
    if (subject !== this.#subject) {
      this.#subject = subject;
      byId("offers").replaceChildren();
      return this.stop("");
    }
    const hasLooseClues = clueSquares(draft).some((square) => !draft.pinned.includes(square));
    byId("search").textContent = this.#job ? "Stop" : hasLooseClues ? "Repair" : "Make a chart";
    byId("repair").classList.toggle("busy", Boolean(this.#job));
    byId("keep-paint-row").hidden = !hasPaint(draft);
    control("easier").disabled = !this.#gradeBeside(-1);
    control("harder").disabled = !this.#gradeBeside(1);
  }

  /** @param {string} status */
  stop(status, failed = false) {
    this.#job?.abort();
    this.#job = null;
    say(status, failed);
    this.draw();
  }

  /** Each search has a new seed, so asking again gives other offers. */
  async search(grade = control("grade").value) {
    this.stop("Searching…");
    const { draft } = this.#history;
    const { signal } = (this.#job = new AbortController());
    const asked = { draft: control("keep-paint").checked ? draft : withoutPaint(draft), grade: grade || null };
    const [list, focused] = [byId("offers"), document.activeElement];
    this.#stage.setPreview(null);
    list.replaceChildren();
    this.draw();
    let [isSound, lastNote] = [false, ""];
    try {
      await follow("offers", { ...asked, seed: this.#seed++ }, signal, ({ offer, note }) => {
        if (!offer) return say((lastNote = note ?? "") || "Searching…");
        const item = this.#item(offer);
        isSound ||= !item;
        if (!item) return;
        list.append(item);
        // The search may be long, and the setter may have gone on to something else.
        if (list.children.length === 1 && document.activeElement === focused) item.querySelector("button")?.focus();
      });
    } catch (error) {
      return this.stop(messageOf(error), true);
    }
    if (signal.aborted) return;
    const found = list.children.length ? `${counted(list.children.length, "offer")}. Ask again for others.` : "";
    this.stop([isSound && "It needs no repair.", found, lastNote].filter(Boolean).join(" "));
  }

  /** @param {number} by */
  #gradeBeside(by) {
    const at = GRADES.indexOf(this.#live.verdict?.grade ?? "");
    return at < 0 ? undefined : GRADES.slice(0, -1)[at + by];
  }

  /** Null for an offer that changes nothing. @param {Offer} offer */
  #item({ link, answer, grade, effort, missed }) {
    const [{ draft }, { chart }, marks] = [this.#history, readLink(link), answer.join("")];
    const changed = chart.clues.flatMap((clue, square) => (clue === draft.clues[square] ? [] : square));
    if (!changed.length) return null;
    const isNew = !clueSquares(draft).length;
    const changes = changed.map((square) => {
      const [name, before, after] = [squareName(chart, square), draft.clues[square], chart.clues[square]];
      if (before === null) return `add ${after} at ${name}`;
      return after === null ? `remove ${before} at ${name}` : `${before} → ${after} at ${name}`;
    });
    const more = changes.length > MOST_NAMED ? [`${changes.length - MOST_NAMED} more`] : [];
    const size = counted(changed.length, isNew ? "clue" : "change");
    const apply = () => {
      this.#history.edit(withRepair(this.#history.draft, chart, marks));
      this.#stage.show(draft.counting.length ? "paint" : "deduction");
      this.#stage.board.focus();
    };
    const replaced = changed.filter((square) => draft.clues[square] !== null);
    const preview = () => {
      this.#stage.setPreview({
        view: { chart, marks, highlights: { decided: isNew ? [] : changed } },
        was: new Map(replaced.map((square) => [square, String(draft.clues[square])])),
        text: `Preview: ${size}, ${grade}.`,
        buttons: [button("Apply", apply, { class: "primary" })],
        closed: () => (item.ariaCurrent = null),
      });
      item.ariaCurrent = "true";
    };
    const words = element(
      "span",
      {},
      element("strong", {}, size, " ", gradeBadge(grade)),
      !isNew && element("span", {}, [...changes.slice(0, MOST_NAMED), ...more].join(", ")),
      element(
        "small",
        { title: missed.join("\n") || null },
        `Effort ${effort}, misses ${missed.length ? counted(missed.length, "floor") : "no floor"}`,
      ),
    );
    const look = button(
      [thumbnail(chart, marks, isNew ? [] : changed), words],
      () => (preview(), this.#stage.bringIntoView()),
      { class: "offer" },
    );
    const item = element("li", { onfocusin: preview }, look, button("Apply", apply));
    return item;
  }
}

/** @param {string} status */
function say(status, failed = false) {
  byId("search-status").textContent = status;
  byId("search-status").className = failed ? "fault" : "note";
}
