// Links to charts, each with a picture of its marks so far.
import { applyPalette } from "../board/picture.js";
import { thumbnail } from "../board/thumbnail.js";
import { byline, chartFacts, gradePips, sizeOf, standingOf } from "../dialogs/facts.js";
import { poll } from "../dialogs/updates.js";
import { TICK, formatTime } from "../game/clock.js";
import { entryAddress, entryTitle } from "../game/library.js";
import { confirmThen } from "../kit/dialogs.js";
import { button, element, icon, say } from "../kit/elements.js";
import { attempts, settings } from "../site/state.js";
/** @import {Entry} from "../game/library.js" */
/** @import {Attributes, Child} from "../kit/elements.js" */

/** @param {Entry} entry @param {Child[]} words @param {Attributes} attributes */
export function chartCard(entry, words, attributes) {
  const { marks, finished } = attempts.find(entry) ?? {};
  const parts = [thumbnail(entry.chart, marks), element("span", words), icon(finished ? "tick" : "next")];
  return applyPalette(entry.chart, element("a.continue", { ...linkTo(entry), ...attributes }, parts));
}

/** @param {Entry[]} entries @param {() => void} [removed] Called when a pasted chart is. */
export function tiles(entries, removed) {
  const items = entries.map((entry) => {
    const item = element("li", tile(entry), removed && removeButton(entry, removed));
    return entry.chart.genre === entries[0].chart.genre ? item : applyPalette(entry.chart, item);
  });
  return applyPalette(entries[0].chart, element("ul.tiles", items));
}

/** @param {Entry} entry */
const linkTo = (entry) => ({ href: entryAddress(entry), "data-key": entryAddress(entry) });

/** @param {Entry} entry */
function tile(entry) {
  const attempt = attempts.find(entry);
  const state = attempts.isSolved(entry) ? "solved" : attempt ? "begun" : "new";
  const time = attempt && (attempt.finished || settings().showClock) && formatTime(attempt.milliseconds);
  const clock = element("span", time || "Begun");
  if (time && attempt.clock) poll(clock, () => say(clock, formatTime(attempt.milliseconds)), TICK);
  const standing = attempt ? standingOf(attempt) : [];
  const label = [entryTitle(entry), byline(entry), chartFacts(entry), state, time, ...standing]
    .filter(Boolean)
    .join(", ");
  const caption = [element("b", String(entry.number || sizeOf(entry))), attempt ? clock : gradePips(entry.grade)];
  return element(
    "a",
    { ...linkTo(entry), "data-state": state, title: label },
    thumbnail(entry.chart, attempt?.marks),
    element("span.caption", { "aria-hidden": true }, caption),
    (entry.name || !entry.shelf) && element("small", { "aria-hidden": true }, entryTitle(entry)),
    element("span.unseen", label),
    state !== "new" && element("span.badge", icon(state === "solved" ? "tick" : "more")),
  );
}

/** @param {Entry} entry @param {() => void} removed */
function removeButton(entry, removed) {
  const label = `Remove ${entryTitle(entry)}`;
  const remove = () => (attempts.remove(entry), removed());
  const text = `${chartFacts(entry)}. Its marks and its time go with it, and only its link can open it again.`;
  const attributes = { "aria-label": label, "data-key": `remove ${entry.fingerprint}` };
  return button("Remove", () => confirmThen(`${label}?`, text, "Remove", remove), attributes);
}
