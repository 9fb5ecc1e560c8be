// The menu of a chart's less frequent actions.
import { link } from "../charts/links.js";
import { byline, prose } from "../dialogs/facts.js";
import { closeDialog, openDialog } from "../kit/dialogs.js";
import { button, element, icon } from "../kit/elements.js";
import { openSolved } from "./solved.js";

/** @param {import("../app.js").App} app @param {import("../game/game.js").Game} game */
export function openMore(app, game) {
  /** @param {import("../kit/elements.js").IconName} picture @param {string} label @param {string} note @param {import("../input/commands.js").Simple | (() => void)} act */
  const item = (picture, label, note, act) =>
    button(
      [icon(picture), element("span", label, element("small", note))],
      () => closeDialog() && (typeof act === "string" ? app.dispatch({ type: act }) : act()),
      { class: null },
    );
  const { history, solved } = game;
  const inTrial = history.checkpoint !== undefined;
  const playing = [
    item("flag", "Set a checkpoint", "Try something out: later marks get a dot", "checkpoint"),
    inTrial && item("undo", "Back to the checkpoint", "Undo every move since", "revert"),
    inTrial && item("tick", "Keep these marks", "Forget the checkpoint", "keep"),
    history.depth < history.moves.length && item("redo", "Redo", "Put back the last move undone", "redo"),
    item("check", "Am I right so far?", "Counts as aid, as a hint does", "check"),
    item("restart", "Restart", "Take every mark off", "restart"),
  ];
  const finished = [
    item("tick", "Result", "Your time, and the next chart", () => openSolved(game)),
    item("restart", "Practise", "Play it again, without the clock", "restart"),
  ];
  const address = element("input", {
    readonly: true,
    value: link(game.chart),
    onfocus: ({ target }) => target.select(),
  });
  openDialog("More", [
    element(
      "div.menu",
      solved ? finished : playing,
      item("plus", "Zoom in", "Or pinch the board", "zoom-in"),
      item("fit", "Fit the board", "See all of it", "zoom-fit"),
    ),
    prose([byline(game.attempt.entry), app.playing?.hints.note].filter(Boolean).join("\n")),
    element("label.field", "This chart's link, to share", address),
  ]);
}
