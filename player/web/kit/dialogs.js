// Dialogs, one at a time, and notices.
import { PRIMARY, button, element, icon, iconButton } from "./elements.js";

export const openedDialog = () => document.querySelector("dialog");

/** The window hears `dialogopen`. @param {string} title @param {import("./elements.js").Child[]} content @param {string} [kind] */
export function openDialog(title, content, kind) {
  closeDialog();
  const body = element("div.scroller", { tabindex: 0 }, content);
  const dialog = element(
    "dialog",
    { role: "dialog", class: kind, "aria-labelledby": "dialog-title" },
    element("header", element("h2", { id: "dialog-title" }, title), iconButton("close", "Close", closeDialog)),
    body,
  );
  // Only a press that began outside closes it: the tap that opened it may end there.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === dialog));
  dialog.addEventListener("click", ({ target }) => pressedOutside && target === dialog && closeDialog());
  dialog.addEventListener("close", () => dialog.isConnected && closeDialog());
  document.body.append(dialog);
  document.documentElement.dataset.dialog = kind ?? "";
  dialog.showModal();
  body.focus();
  keepAnswersInView(body);
  placeNotices();
  dispatchEvent(new Event("dialogopen"));
}

/** Scrolls to a message that appears in the part of a dialog that the person last used. @param {Element} body */
function keepAnswersInView(body) {
  /** @type {Element | null} */
  let part = null;
  const note = (/** @type {Event} */ { target }) => (part = /** @type {Element} */ (target).closest("section, form"));
  for (const type of ["click", "input", "change", "submit"]) body.addEventListener(type, note, true);
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const message = target instanceof Element && target.closest("[role=status], [role=alert]");
      if (message && message.textContent && part?.contains(message)) message.scrollIntoView({ block: "nearest" });
    }
  }).observe(body, { childList: true, subtree: true });
}

/** Says whether there was one to close. */
export function closeDialog() {
  const closing = openedDialog();
  delete document.documentElement.dataset.dialog;
  closing?.close();
  placeNotices();
  closing?.remove();
  return closing !== null;
}

/** @param {string} title @param {string} text @param {string} verb @param {() => void} act */
export function confirmThen(title, text, verb, act) {
  const agree = button(verb, () => closeDialog() && act(), PRIMARY);
  const cancel = button("Cancel", closeDialog);
  openDialog(title, [element("p", text), element("div.buttons", cancel, agree)]);
  // Enter, Space and A also mark squares, so they must not agree by accident.
  cancel.focus();
}

const NOTICE_MILLISECONDS = 12_000;

/** A message that does not block play. @param {string} text */
export function notify(text) {
  /** @type {() => void} */
  const dismiss = () => notice.remove();
  const notice = element("p", icon("warning"), element("span", text), iconButton("close", "Dismiss", dismiss));
  document.getElementById("notices")?.append(notice);
  placeNotices();
  setTimeout(dismiss, NOTICE_MILLISECONDS);
}

/** Whatever is outside an open dialog lies under it, and cannot be pressed. */
function placeNotices() {
  const notices = document.getElementById("notices");
  const host = (notices?.firstChild && document.querySelector("dialog[open]")) || document.body;
  if (notices && notices.parentNode !== host) host.append(notices);
}
