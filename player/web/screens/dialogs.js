// Dialogs, one at a time, and notices.
import { button, element, icon, iconButton } from "./elements.js";

/** @type {{dialog: HTMLDialogElement, onClose?: () => void} | null} */
let current = null;

export const openedDialog = () => current?.dialog;

/**
 * @param {string} title
 * @param {import("./elements.js").Child[]} content
 * @param {{kind?: string, onClose?: () => void}} [options]
 */
export function openDialog(title, content, { kind, onClose } = {}) {
  closeDialog();
  const body = element("div", { class: "scroller", tabindex: 0 }, content);
  const dialog = element(
    "dialog",
    { role: "dialog", class: kind, "aria-labelledby": "dialog-title" },
    element("header", {}, element("h2", { id: "dialog-title" }, title), iconButton("close", "Close", closeDialog)),
    body,
  );
  // Only a press that began outside closes it: the tap that opened it may end there.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === dialog));
  dialog.addEventListener("click", ({ target }) => pressedOutside && target === dialog && closeDialog());
  dialog.addEventListener("close", () => current?.dialog === dialog && closeDialog());
  current = { dialog, onClose };
  document.body.append(dialog);
  document.documentElement.dataset.dialog = kind ?? "";
  dialog.showModal();
  body.focus();
}

/** Says whether there was one to close. */
export function closeDialog() {
  const closing = current;
  current = null;
  delete document.documentElement.dataset.dialog;
  closing?.dialog.close();
  closing?.dialog.remove();
  closing?.onClose?.();
  return closing !== null;
}

/** @param {string} title @param {string} text @param {string} verb @param {() => void} act */
export function confirmThen(title, text, verb, act) {
  const agree = button(verb, () => closeDialog() && act(), { class: "button primary" });
  openDialog(title, [
    element("p", {}, text),
    element("div", { class: "buttons" }, button("Cancel", closeDialog), agree),
  ]);
  agree.focus();
}

const NOTICE_MILLISECONDS = 12_000;

/** A message that does not block play. @param {string} text */
export function notify(text) {
  /** @type {() => void} */
  const dismiss = () => notice.remove();
  const notice = element("p", {}, icon("warning"), element("span", {}, text), iconButton("close", "Dismiss", dismiss));
  document.getElementById("notices")?.append(notice);
  setTimeout(dismiss, NOTICE_MILLISECONDS);
}
