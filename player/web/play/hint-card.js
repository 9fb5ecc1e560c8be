// The card on which a hint is read, a frame at a time.
import { EMPTY } from "../charts/chart.js";
import { ideaName, markKey, signKey, working } from "../frames/caption.js";
import { PRIMARY, REPEATS, button, element, fill, icon, iconButton } from "../kit/elements.js";
import { hintLink, lessonsIn } from "../help/course.js";
import { summaryOf } from "../site/data.js";
/** @import {Frame} from "../frames/frames.js" */
/** @import {Hint} from "../game/hints.js" */

/** Where notes are optional, a hint is drawn on notes that the player may never have made. */
const DOTS = "The hint adds dots on squares that earlier steps ruled out. You need not mark them.";

export class HintCard {
  #idea = button("", () => this.#toggleSummary(), { class: "idea" });
  #place = element("span.place");
  #text = element("p", { tabindex: 0 });
  #beside = element("div.beside");
  /** Every frame's words, unseen. They give the card one height for the whole hint, so that the board stays still. */
  #sizers = element("div.sizers", { "aria-hidden": true });
  #lessons;
  #lessonLink = element("span.to-lesson");
  #back;
  #mark;
  #onward;
  /** @type {Hint | undefined} */
  #sized;
  #at = 0;
  #summarising = false;

  /** @param {import("./hint-controller.js").HintController} hints @param {() => void} close */
  constructor(hints, close) {
    this.hints = hints;
    this.#lessons = lessonsIn(hints.game.chart.genre);
    this.#back = button("", () => hints.turn(-1), REPEATS);
    this.#mark = button("Mark it", () => hints.apply());
    this.#onward = button("", () => hints.hint(), PRIMARY);
    this.element = element(
      "section.hint",
      { "aria-label": "Hint", hidden: true },
      element("div.heading", this.#idea, this.#place, iconButton("close", "Close the hint", close)),
      element("div.pages", this.#sizers, element("div.page.live", this.#text, this.#beside)),
      element("div.turns", this.#back, this.#lessonLink, this.#mark, this.#onward),
    );
  }

  focus() {
    this.#onward.focus();
  }

  /** @param {string} [inspection] Said in place of the key. */
  show(inspection) {
    const { reading } = this.hints;
    if (this.element.hidden !== !reading) this.element.hidden = !reading;
    if (!reading) return;
    const { hint, at } = reading;
    const { frames, look } = hint;
    const { step, part, text } = frames[at];
    if (hint !== this.#sized || at !== this.#at) [this.#summarising, this.#text.scrollTop] = [false, 0];
    const page = (/** @type {Frame} */ frame, /** @type {number} */ index) =>
      element("div.page", element("div", frame.text), element("div.beside", this.#besideFrame(frame, index === look)));
    if (hint !== this.#sized) fill(this.#sizers, frames.map(page));
    [this.#sized, this.#at] = [hint, at];
    const count = frames.length - look - 1;
    const technique = step?.technique ?? "";
    const lesson = this.#lessons.find(({ teaches }) => teaches?.includes(technique));
    this.#idea.replaceChildren(icon("hint"), lesson?.title ?? (ideaName(technique) || "Hint"));
    const summarised = this.#summarising || at === look;
    this.#idea.ariaExpanded = String(summarised);
    this.#showLink(summarised ? lesson : undefined);
    this.#place.textContent = [part, at > look && count > 1 && `${at - look}/${count}`].filter(Boolean).join(" · ");
    this.#text.textContent = text;
    const aside = inspection ?? (this.#summarising && this.#summary(frames[at]));
    fill(this.#beside, aside ? element("div.aside", aside) : this.#besideFrame(frames[at], at === look));
    this.#showButtons(hint, at);
  }

  /** @param {import("../game/library.js").Shelf} [lesson] */
  #showLink(lesson) {
    const link = lesson && hintLink(lesson);
    if (link?.isEqualNode(this.#lessonLink.firstChild)) return;
    if (this.#lessonLink.contains(document.activeElement)) this.focus();
    this.#lessonLink.replaceChildren(link ?? "");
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

  /** @param {Frame} frame @param {boolean} leads Whether it says where to look. */
  #besideFrame(frame, leads) {
    const { chart, marks } = this.hints.game;
    const addsDots = [...frame.view.marks].some((mark, square) => mark === EMPTY && marks[square] !== EMPTY);
    const lead = leads
      ? [element("div.summary", this.#summary(frame)), addsDots && element("div", DOTS), markKey(chart)]
      : [];
    return [...lead, working(frame), signKey(chart, frame)];
  }

  /** @param {Frame} frame */
  #summary({ step }) {
    return summaryOf(this.hints.game.chart.genre, step?.technique ?? "");
  }

  #toggleSummary() {
    this.#summarising = !this.#summarising;
    this.hints.game.inspected = null;
    this.hints.redraw();
  }
}
