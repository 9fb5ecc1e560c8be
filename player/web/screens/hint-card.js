// The card on which a hint is read, a frame at a time.
import { ideaName, markKey, signKey, working } from "../frames/caption.js";
import { REPEATS, button, element, icon, iconButton } from "../kit/elements.js";
import { hintLink } from "./course.js";
import { summaryOf } from "./solutions.js";

/** @typedef {import("../game/hints.js").Hint} Hint */

export class HintCard {
  #idea = button("", () => this.#toggleSummary(), { class: "idea" });
  #place = element("span.place");
  #text = element("p", { tabindex: 0 });
  #beside = element("div.beside");
  /** Every frame's words, unseen. They give the card one height for the whole hint, so that the board stays still. */
  #sizers = element("div.sizers", { "aria-hidden": true });
  #lessons;
  #back;
  #mark;
  #onward;
  /** @type {Hint | undefined} */
  #sized;
  #at = 0;
  #summarising = false;

  /** @param {import("./coach.js").Coach} coach @param {import("./course.js").Shelf[]} lessons @param {() => void} close */
  constructor(coach, lessons, close) {
    this.coach = coach;
    this.#lessons = lessons;
    this.#back = button("", () => coach.turn(-1), REPEATS);
    this.#mark = button("Mark it", () => coach.apply());
    this.#onward = button("", () => coach.hint(), { class: "button primary" });
    this.element = element(
      "section.hint",
      { "aria-label": "Hint", hidden: true },
      element("div.heading", {}, this.#idea, this.#place, iconButton("close", "Close the hint", close)),
      element("div.pages", {}, this.#sizers, element("div.page.live", {}, this.#text, this.#beside)),
      element("div.turns", {}, this.#back, this.#mark, this.#onward),
    );
  }

  focus() {
    this.#onward.focus();
  }

  /** @param {string} [inspection] Said in place of the key. */
  show(inspection) {
    const { reading } = this.coach;
    if (this.element.hidden !== !reading) this.element.hidden = !reading;
    if (!reading) return;
    const { hint, at } = reading;
    const { frames, look } = hint;
    const { step, part, text } = frames[at];
    if (hint !== this.#sized || at !== this.#at) [this.#summarising, this.#text.scrollTop] = [false, 0];
    if (hint !== this.#sized) {
      const pages = frames.map((frame, index) => [element("div", {}, frame.text), this.#besideFrame(hint, index)]);
      this.#sizers.replaceChildren(
        ...pages.map(([words, rest]) => element("div.page", {}, words, element("div.beside", {}, rest))),
      );
    }
    [this.#sized, this.#at] = [hint, at];
    const count = frames.length - look - 1;
    this.#idea.replaceChildren(icon("hint"), ideaName(step?.technique ?? "") || "Hint");
    this.#idea.ariaExpanded = String(this.#summarising || at === look);
    this.#place.textContent = [part, at > look && count > 1 && `${at - look}/${count}`].filter(Boolean).join(" · ");
    this.#text.textContent = text;
    const aside = inspection ?? (this.#summarising && this.#summary(frames[at]));
    this.#beside.replaceChildren(...(aside ? [element("div.aside", {}, aside)] : this.#besideFrame(hint, at)));
    this.#showButtons(hint, at);
  }

  /** @param {Hint} hint @param {number} at */
  #showButtons({ frames, look }, at) {
    const focused = document.activeElement;
    const isLast = at === frames.length - 1;
    this.#back.textContent = at === look ? "Earlier steps" : "Previous";
    this.#back.hidden = !at;
    this.#mark.hidden = at <= look || isLast;
    this.#onward.textContent = at === look ? "Why?" : isLast ? "Mark it" : "Next";
    this.#onward.toggleAttribute("data-repeats", at !== look && !isLast);
    if ([this.#back, this.#mark].some((control) => control.hidden && control === focused)) this.#onward.focus();
  }

  /** @param {Hint} hint @param {number} at */
  #besideFrame({ frames, look }, at) {
    const [{ chart }, frame] = [this.coach.game, frames[at]];
    const lead = at === look ? [element("div.summary", {}, this.#summary(frame)), markKey(chart)] : [];
    return [...lead, working(frame) ?? [], signKey(chart, frame)].flat();
  }

  /** @param {import("../frames/frames.js").Frame} frame */
  #summary({ step }) {
    const technique = step?.technique ?? "";
    const summary = summaryOf(this.coach.game.chart.genre, technique);
    const lesson = this.#lessons.find(({ teaches }) => teaches?.includes(technique));
    return lesson ? [`${summary} `, hintLink(lesson)] : summary;
  }

  #toggleSummary() {
    this.#summarising = !this.#summarising;
    this.coach.game.inspected = null;
    this.coach.redraw();
  }
}
