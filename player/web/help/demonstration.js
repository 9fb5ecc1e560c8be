// A small chart that solves itself, a step at a time.
import { differences } from "../charts/chart.js";
import { REPEATS, button, element } from "../kit/elements.js";
import { illustration } from "./illustration.js";

/** Time to read a caption. @param {string} text */
const readingTime = (text) => 1500 + 45 * text.length;

/** @param {import("../genres/index.js").Genre} genre @param {boolean} playing Whether it starts by itself. */
export function demonstration(genre, playing) {
  const frames = genre.lesson.demonstration;
  const holder = element("div");
  const caption = element("p");
  const count = element("small");
  let [at, timer] = [0, 0];
  /** @param {number} frame @param {boolean} play */
  const show = (frame, play) => {
    [at, playing] = [(frame + frames.length) % frames.length, play];
    const [picture, text] = frames[at];
    const decided = at ? differences(frames[at - 1][0].replaceAll("/", ""), picture.replaceAll("/", "")) : [];
    holder.replaceChildren(illustration(genre, picture, { coordinates: true, highlights: { decided } }));
    caption.setAttribute("aria-live", playing ? "off" : "polite");
    caption.textContent = text;
    count.textContent = `${at + 1} of ${frames.length}`;
    toggle.textContent = playing ? "Pause" : "Play";
    clearTimeout(timer);
    if (playing) timer = setTimeout(() => holder.isConnected && show(at + 1, true), readingTime(text));
  };
  const toggle = button("", () => show(at, !playing));
  /** @param {string} label @param {number} by */
  const stepper = (label, by) => button(label, () => show(at + by, false), REPEATS);
  const buttons = [stepper("Previous", -1), toggle, stepper("Next", 1)];
  show(0, playing);
  return element("div.demonstration", holder, element("div", count, caption), element("div.buttons", buttons));
}
