// The card on which a hint is read, a frame at a time.
import { EMPTY } from "../charts/chart.js";
import { showIn } from "../dialogs/updates.js";
import { ideaName, markKey, signKey, working } from "../frames/caption.js";
import { lessonButton, lessonsIn } from "../help/course.js";
import { PRIMARY, REPEATS, button, element, fill, icon, iconButton } from "../kit/elements.js";
import { summaryOf } from "../site/data.js";
/** @import {Frame} from "../frames/frames.js" */
/** @import {Hint} from "../game/hints.js" */

/** Where notes are optional, a hint is drawn on notes that the player may never have made. */
const DOTS = "The hint adds dots on squares that earlier steps ruled out. You need not mark them.";

/** @param {import("./hint-controller.js").HintController} hints @param {(command: {type: import("../input/commands.js").Simple}) => void} send */
export function hintCard(hints, send) {
  const { game } = hints;
  /** @type {{hint?: Hint, frame?: Frame, summarising?: boolean}} */
  let shown = {};
  const idea = button("", toggleSummary, { class: "idea" });
  const [place, lessonLink] = [element("span.place"), element("span.to-lesson")];
  const [words, beside] = [element("p", { tabindex: 0 }), element("div.beside")];
  /** Every frame's words, unseen. They give the card one height for the whole hint, so that the board stays still. */
  const sizers = element("div.sizers", { "aria-hidden": true });
  const back = button("", () => send({ type: "previous-frame" }), REPEATS);
  const mark = button("Mark it", () => send({ type: "apply-hint" }));
  const onward = button("", () => send({ type: "hint" }), PRIMARY);
  const close = iconButton("close", "Close the hint", () => send({ type: "back" }));
  const card = element(
    "section.hint",
    { "aria-label": "Hint", hidden: true },
    element("div.heading", idea, place, close),
    element("div.pages", sizers, element("div.page.live", words, beside)),
    element("div.turns", back, lessonLink, mark, onward),
  );

  /** @param {string} [inspection] Said in place of the key. */
  function show(inspection) {
    const { reading, frame } = hints;
    card.toggleAttribute("hidden", !reading);
    if (!reading || !frame) return;
    const { hint, at } = reading;
    const { frames, look } = hint;
    const page = (/** @type {Frame} */ each, /** @type {number} */ index) =>
      element("div.page", element("div", each.text), element("div.beside", besideFrame(game, each, index === look)));
    if (hint !== shown.hint) fill(sizers, frames.map(page));
    if (frame !== shown.frame) [shown, words.scrollTop] = [{ hint, frame }, 0];
    const technique = frame.step?.technique ?? "";
    const lesson = lessonsIn(game.chart.genre).find(({ teaches }) => teaches?.includes(technique));
    const summarised = shown.summarising || at === look;
    fill(idea, icon("hint"), lesson?.title ?? (ideaName(technique) || "Hint")).ariaExpanded = String(summarised);
    showIn(lessonLink, summarised && lesson ? lessonButton(lesson) : null);
    const [count, isLast] = [frames.length - look - 1, at === frames.length - 1];
    place.textContent = [frame.part, at > look && count > 1 && `${at - look}/${count}`].filter(Boolean).join(" · ");
    words.textContent = frame.text;
    const aside = inspection ?? (shown.summarising && summaryOf(game.chart.genre, technique));
    fill(beside, aside ? element("div.aside", aside) : besideFrame(game, frame, at === look));
    back.textContent = at === look ? "Earlier steps" : "Previous";
    back.hidden = !at;
    mark.hidden = at <= look || isLast;
    onward.textContent = at === look ? "Why?" : isLast ? "Mark it" : "Next";
    onward.toggleAttribute("data-repeats", at !== look && !isLast);
  }

  function toggleSummary() {
    shown.summarising = !shown.summarising;
    game.inspected = null;
    hints.redraw();
  }

  return { element: card, show };
}

/** @param {import("../game/game.js").Game} game @param {Frame} frame @param {boolean} leads Whether it says where to look. */
function besideFrame({ chart, marks }, frame, leads) {
  if (!leads) return [working(frame), signKey(chart, frame)];
  const addsDots = [...frame.view.marks].some((mark, square) => mark === EMPTY && marks[square] !== EMPTY);
  const summary = element("div.summary", summaryOf(chart.genre, frame.step?.technique ?? ""));
  return [summary, addsDots && element("div", DOTS), markKey(chart), working(frame), signKey(chart, frame)];
}
