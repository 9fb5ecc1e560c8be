// A day's result as text to pass on.
import { counted } from "../charts/chart.js";
import { spelledDay } from "../game/dates.js";
import { copyFrom } from "../kit/copy.js";
import { openDialog } from "../kit/dialogs.js";
import { button, element, say } from "../kit/elements.js";
import { SITE } from "../site/data.js";
import { days } from "../site/days.js";
import { attempts } from "../site/state.js";
import { streakLengths } from "../site/streak.js";
import { chartFacts, resultOf } from "./facts.js";

export function streakLine() {
  const length = streakLengths()?.current;
  return length ? `Streak: ${counted(length, "day")}` : "";
}

/** There is none until one of the day's charts is solved. @param {string | undefined} day */
export function shareButton(day = "") {
  const results = (days?.begun.get(day) ?? []).flatMap((entry) => {
    const attempt = attempts.find(entry);
    return attempt?.finished ? `${chartFacts(entry)}: ${resultOf(attempt)}` : [];
  });
  if (!results.length) return null;
  const share = () => {
    days?.catchUp();
    // A query or a password in the visitor's own address may identify them.
    const home = SITE.url ?? (/^https?:$/.test(location.protocol) && location.origin + location.pathname);
    const address = home && home + (day <= (SITE.lastDayPage ?? "") ? `day/${day}/` : `#/day/${day}`);
    const lines = [
      `${SITE.title}, ${spelledDay(day)}`,
      ...results,
      day >= (days?.today ?? "") && streakLine(),
      address,
    ];
    openShare(lines.filter(Boolean).join("\n"));
  };
  return button("Share", share, { "data-key": "share" });
}

/** @param {string} text */
function openShare(text) {
  const box = element("textarea", { readonly: true, rows: text.split("\n").length + 1 }, text);
  const status = element("p", { role: "status" });
  const refused = () => say(status, "The browser does not let this page send it. Copy it instead.");
  const send = () => navigator.share({ text }).catch(({ name }) => name === "AbortError" || refused());
  openDialog("Share", [
    element("label.field", "Your result gives nothing away", box),
    status,
    "share" in navigator && element("div.buttons", button("Send it", send)),
  ]);
  copyFrom(box, status);
}
