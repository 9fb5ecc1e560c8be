// The dialog that ends a game.
import { byline, finishTime } from "../dialogs/facts.js";
import { shareButton } from "../dialogs/share.js";
import { entryAddress, entryTitle, nextUnsolved } from "../game/library.js";
import { SAVE_KEY } from "../game/saves.js";
import { openDialog } from "../kit/dialogs.js";
import { PRIMARY, button, element, icon } from "../kit/elements.js";
import * as results from "../results/index.js";
import { EMBEDDED, IN_FOREIGN_FRAME } from "../site/embedding.js";
import * as router from "../site/router.js";
import { attempts, store } from "../site/state.js";

/** @param {import("../game/game.js").Game} game */
function verdict({ practice, attempt: { aided, localOnly, entry } }) {
  if (practice) return "That was practice. Your first finish stands.";
  const reasons = [aided && "it was aided by a hint or a check", localOnly && `it is local only, because ${localOnly}`];
  const why = reasons.filter(Boolean).join(", and ");
  if (!store.keeps(SAVE_KEY + entry.fingerprint)) {
    const standing = why ? `It cannot rank: ${why}.` : "First attempt, unaided.";
    return `Your time is not kept: this page could not save it in the browser. ${standing}`;
  }
  if (!why) return "First attempt, unaided.";
  return `Your time is kept${IN_FOREIGN_FRAME ? " in this frame" : ""}, but it cannot rank: ${why}.`;
}

/** @param {import("../game/game.js").Game} game */
export function openSolved(game) {
  const { attempt } = game;
  const { entry } = attempt;
  const { isSolved } = attempts;
  const next = !EMBEDDED && nextUnsolved(entry, isSolved);
  const onward = next && next.shelf?.teaches && next.shelf !== entry.shelf ? "Next lesson" : "Next chart";
  const onShelf = entry.shelf?.entries ?? [];
  const among = entry.day ? "for this day" : "on this shelf";
  const tally = entry.shelf && !EMBEDDED ? `${onShelf.filter(isSolved).length} of ${onShelf.length} ${among}` : "";
  const ways = element(
    "div.buttons",
    button(router.wayBack().name, router.back, next ? {} : PRIMARY),
    next && button([onward, icon("next")], () => router.go(entryAddress(next)), PRIMARY),
    shareButton(entry.day),
  );
  const result = finishTime(attempt, entryTitle(entry), byline(entry), tally);
  openDialog("Solved", [result, element("p", verdict(game)), ways, results.sections(attempt)], "solved");
}
