// What the line under the board says, and the squares that go with it.
import { BLANK, EMPTY } from "../charts/chart.js";
import { byline, resultOf } from "../dialogs/facts.js";

/** A lesson's words stand beside its charts throughout. @param {import("../game/game.js").Game} game */
export const lessonWords = ({ attempt: { entry } }) => (entry.shelf?.teaches && entry.shelf.introduction) || "";

/** What the clue being inspected has on a board. @param {import("../game/game.js").Game} game @param {string} marks */
export function inspection({ chart, genre, inspected }, marks) {
  if (inspected === null) return;
  const { text, squares, related } = genre.rules.inspect(chart, marks, inspected);
  return { text, highlights: { inspected: squares, related } };
}

/**
 * @param {import("../game/game.js").Game} game
 * @param {boolean} markBrokenRules
 * @param {string} [note] The editor's, which shows until the first move.
 * @returns {import("./hint-controller.js").Advice}
 */
export function commentary(game, markBrokenRules, note) {
  const { chart, marks, genre } = game;
  const inspected = inspection(game, marks);
  if (inspected) return inspected;
  if (game.solved) {
    const result = game.practice ? "Solved." : `Solved in ${resultOf(game.attempt)}.`;
    return { icon: "tick", text: `${result} Every rule holds.` };
  }
  const lesson = lessonWords(game);
  // A full board that is wrong says why, whatever the switch; otherwise the game would just seem stuck.
  const full = genre.rules.isFull(chart, marks);
  const broken =
    full || markBrokenRules ? genre.rules.violations(chart, full ? marks.replaceAll(BLANK, EMPTY) : marks) : [];
  if (broken.length) {
    const named = broken.slice(0, lesson ? 1 : 2).map(({ text }) => text);
    const more = broken.length - named.length;
    const text = [full && "Not yet.", ...named, more && `And ${more} more.`].filter(Boolean).join(" ");
    const conflict = markBrokenRules ? broken.flatMap(({ squares }) => squares) : [];
    return { icon: "warning", text, highlights: { conflict } };
  }
  if (game.panning) return { text: "Drag to move the board. To zoom, pinch, use + and −, or look under More." };
  const reminder = lesson ? "" : genre.lesson.reminder;
  if (game.history.moves.length) return { text: reminder };
  return { text: [byline(game.attempt.entry), note ?? reminder].filter(Boolean).join("\n") };
}
