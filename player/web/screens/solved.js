// The dialog that ends a game.
import { EMBEDDED } from "../embedding.js";
import { formatTime } from "../game/clock.js";
import { entryAddress, entryTitle, nextUnsolved } from "../game/library.js";
import { shareButton } from "./day.js";
import { openDialog } from "./dialogs.js";
import { byline } from "./facts.js";
import { button, element, icon } from "../kit/elements.js";

/** @param {import("../game/game.js").Game} game */
function verdict({ practice, attempt: { aided, localOnly } }) {
  if (practice) return "That was practice. Your first finish stands.";
  const reasons = [aided && "it was aided by a hint or a check", localOnly && `it is local only, because ${localOnly}`];
  if (!aided && !localOnly) return "First attempt, unaided.";
  return `Your time is kept, but it cannot rank: ${reasons.filter(Boolean).join(", and ")}.`;
}

/** @param {import("../app.js").App} app @param {import("../game/game.js").Game} game */
export function openSolved(app, game) {
  const { attempt } = game;
  const { entry } = attempt;
  const isSolved = (/** @type {typeof entry} */ other) => Boolean(app.attempts.find(other)?.finished);
  const next = !EMBEDDED && nextUnsolved(entry, isSolved);
  const onward = next && next.shelf?.teaches && next.shelf !== entry.shelf ? "Next lesson" : "Next chart";
  const onShelf = entry.shelf?.entries ?? [];
  const among = entry.day ? "for this day" : "on this shelf";
  const tally = entry.shelf && !EMBEDDED ? `${onShelf.filter(isSolved).length} of ${onShelf.length} ${among}` : "";
  openDialog(
    "Solved",
    [
      element(
        "div",
        { class: "result" },
        element("strong", {}, formatTime(attempt.milliseconds)),
        element("p", {}, entryTitle(entry), element("small", {}, byline(entry)), element("small", {}, tally)),
      ),
      element("p", {}, verdict(game)),
      element(
        "div",
        { class: "buttons" },
        button(EMBEDDED ? "More charts" : app.days ? "Today" : "Atlas", () => app.router.toAtlas(), {
          class: next ? "button" : "button primary",
        }),
        next && button([onward, icon("next")], () => app.router.go(entryAddress(next)), { class: "button primary" }),
        shareButton(app, entry.day),
      ),
      ...app.hooks.sections("solved", attempt),
    ],
    { kind: "solved" },
  );
}
