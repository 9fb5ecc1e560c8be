// The help: each game's rules, demonstration, tips, controls and questions.
import { BLANK, EMPTY, drawnChart } from "../charts/chart.js";
import { table } from "../dialogs/facts.js";
import { whereProgressIs } from "../dialogs/progress.js";
import { entryAddress } from "../game/library.js";
import { GENRES, genreOf } from "../genres/index.js";
import { closeDialog, openDialog } from "../kit/dialogs.js";
import { button, choices, element, icon } from "../kit/elements.js";
import { settings } from "../site/state.js";
import { lessonsIn } from "./course.js";
import { demonstration } from "./demonstration.js";
import { illustration } from "./illustration.js";
/** @import {Genre} from "../genres/index.js" */

/** @type {[string, string][]} */
const QUESTIONS = [
  [
    "Will I ever have to guess?",
    "No. Every chart in the atlas has one answer, and reasoning alone finds it. Expert charts ask for a short what-if: suppose a mark, and follow it until a rule breaks. A checkpoint, under More, brings you back.",
  ],
  [
    "How do hints work?",
    "Press Hint once to see where to look, again for the reason, and once more to have it marked, or tap the squares that it decides. If one of your marks is wrong, you are told that first. Check answers “Am I right so far?”, and can undo to before the first mistake.",
  ],
  [
    "What do names like C4 mean?",
    "Columns are lettered from A and rows numbered from 1, so C4 is the third square of the fourth row.",
  ],
  ["What does a ? mean?", "A numbered square whose number is not given. Only charts from elsewhere have them."],
];

/** @param {Genre} genre */
export function openHelp(genre) {
  const page = element("div");
  const show = (/** @type {Genre} */ shown) => page.replaceChildren(...helpPage(shown));
  /** @type {[string, string][]} */
  const games = GENRES.map(({ name, title }) => [name, title]);
  show(genre);
  const chooser = choices("Game", games, genre.name, (name) => show(genreOf({ genre: name })));
  openDialog("How to play", [chooser, page], "help");
}

/** @param {Genre} genre */
function helpPage(genre) {
  const { lesson } = genre;
  const course = lessonsIn(genre.name);
  const saving = [
    "Where is my progress kept?",
    `${whereProgressIs()} Settings can export it as a file, and import it on another device.`,
  ];
  const paragraph = (/** @type {string} */ text) => element("p", text);
  const rules = lesson.rules.map(([text, ...shown]) => {
    const figures = shown.map((each) => figure(genre, each));
    return element("li", text, element("div.figures", figures));
  });
  const lessons = course.map(({ title, entries }) =>
    element("li", element("a.lesson", { href: entryAddress(entries[0]), onclick: closeDialog }, title)),
  );
  const tips = lesson.tips.map((tip) => element("li", tip));
  const sections = Object.entries({
    Rules: [element("ol.rules", rules), element("h4", "How it ends"), paragraph(lesson.ending)],
    ...(course.length && { Lessons: [element("ol.course", lessons)] }),
    Tips: [element("ul", tips)],
    Controls: [controlsTable(genre), paragraph(DRAGGING)],
    Record: recordNotes(genre).map(paragraph),
    Questions: [...lesson.questions, ...QUESTIONS, saving].map(([question, answer]) =>
      element("details", element("summary", question), paragraph(answer)),
    ),
  }).map(([title, content]) => ({
    title,
    section: element("section", element("h3", { tabindex: -1 }, title), content),
  }));
  const jumps = sections.map(({ title, section }) =>
    button(title, () => (section.scrollIntoView(), section.querySelector("h3")?.focus()), { class: null }),
  );
  return [
    element("p.goal", lesson.goal),
    demonstration(genre, !settings().reducedMotion),
    element("nav.choices", { "aria-label": "Sections" }, jumps),
    ...sections.map(({ section }) => section),
  ];
}

/** @param {Genre} genre @param {import("../genres/index.js").Figure} shown */
function figure(genre, { picture, caption, broken, inspect }) {
  const { chart, marks } = drawnChart(genre.name, picture);
  const inspected = inspect === undefined ? [] : genre.rules.inspect(chart, marks, inspect).squares;
  const violations = genre.rules.violations(chart, marks.replaceAll(BLANK, EMPTY));
  const conflict = violations.flatMap(({ rule, squares }) => (rule === broken ? squares : []));
  const board = illustration(genre, picture, { highlights: { inspected, conflict } });
  const verdict = [icon(broken ? "close" : "tick"), element("span.unseen", broken ? "Wrong: " : "Right: ")];
  return element("figure", { class: broken ? "wrong" : "right" }, board, element("figcaption", verdict, caption));
}

const DRAGGING =
  "A drag may start on a number, and Undo takes all of it back at once. Backing out cancels a drag, or else closes a dialog or a hint, or else returns to where you came from.";

/** @param {Genre} genre */
function controlsTable({ play, lesson: { controls } }) {
  const rows = [
    ...play.tools.map(({ name, keys, mark }) => [
      `Select ${name}`,
      keys.join(" or ").replace(/\b\w\b/g, (key) => key.toUpperCase()),
      mark === BLANK ? "X" : "LB, RB",
    ]),
    ["Use the tool", "Tap, drag, Enter or Space", "A"],
    ["Take a mark off", controls.takeOff, ""],
    ["Empty the square at the cursor", "Delete or Backspace", ""],
    [controls.rightClick, "Right-click", ""],
    [controls.inspect, "Tap, Enter or Space on a number", "A on a number"],
    ["Move the cursor", "Arrows", "D-pad or stick"],
    ["Undo, redo", "Z, Y", "Y undoes"],
    ["Hint", "H", "RT"],
    ["Checkpoints and more", "M", "LT"],
    ["Zoom", "Pinch, or +, − and 0", "LT"],
    ["Restart", "R", "LT"],
    ["Back out", "Escape", "B"],
    ["Settings; rules", "The buttons at the top", "Start; Back"],
  ];
  return table(["To do this", "Touch, mouse, keys", "Gamepad"], rows);
}

/** @param {Genre} genre */
const recordNotes = ({ play }) => [
  "Your first attempt at a chart is timed from the moment you choose it. Menus, the atlas and Restart do not stop or reset the clock. That time is yours to keep; playing the chart again is practice, with no clock.",
  "Where the game has a public ranking, a chart's record is the fastest first attempt that was unaided and not local only. A hint or a check is aid. Undo, checkpoints, inspecting a number and the marking of broken rules are not.",
  "If the page is reloaded or reopened before you finish, you keep your marks and your time, but the attempt is local only and cannot rank. " +
    (play.strictClock
      ? "The same goes if the browser is suspended or the device's clock is changed."
      : "A suspended browser or a change of the device's clock does no harm."),
];
