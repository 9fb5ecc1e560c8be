// What the line under the board says, and the squares that go with it.
import { BLANK, EMPTY } from "../charts/chart.js";
import { byline } from "./facts.js";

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
 * @returns {import("./coach.js").Advice}
 */
export function commentary(game, markBrokenRules, note) {
  const { chart, marks, genre } = game;
  const inspected = inspection(game, marks);
  if (inspected) return inspected;
  if (game.solved) return { icon: "tick", text: "Every rule holds. The chart is complete." };
  // A full board that is wrong says why, whatever the switch; otherwise the game would just seem stuck.
  const full = genre.rules.isFull(chart, marks);
  const broken =
    full || markBrokenRules ? genre.rules.violations(chart, full ? marks.replaceAll(BLANK, EMPTY) : marks) : [];
  if (broken.length) {
    const named = broken.slice(0, 2).map(({ text }) => text);
    return {
      icon: "warning",
      text: [full && "Not yet.", ...named, broken.length > 2 && `And ${broken.length - 2} more.`]
        .filter(Boolean)
        .join(" "),
      highlights: markBrokenRules
        ? { conflict: /** @type {number[]} */ ([]).concat(...broken.map(({ squares }) => squares)) }
        : null,
    };
  }
  if (genre.play.tools[game.tool].mark === null)
    return { text: "Drag to move the board. Pinch, or use + and −, to zoom." };
  const { shelf } = game.attempt.entry;
  const reminder = (shelf?.teaches && shelf.introduction) || genre.lesson.reminder;
  if (game.history.moves.length) return { text: reminder };
  return { text: [byline(game.attempt.entry), note ?? reminder].filter(Boolean).join("\n") };
}
