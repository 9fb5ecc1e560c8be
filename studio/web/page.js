// The parts that every page shares: finding elements, notices, dialogs and files.
import { picture } from "../../player/web/board/small-board.js";
import { fingerprint } from "../../player/web/charts/links.js";
import { button, element, icon } from "../../player/web/kit/elements.js";
import { messageOf } from "./server.js";

/** Typed as a field, which most of them are. @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} grade */
export const gradeBadge = (grade) => element("span", { class: `grade ${grade}` }, grade);

/** @param {Parameters<typeof picture>[0]} chart @param {Parameters<typeof picture>[2]} [view] */
export const thumbnail = (chart, view) => element("div.mount", {}, picture(chart, "", view));

/** Whether a key or a paste belongs to a field or a dialog, rather than to the page. @param {Event} event */
export const isForField = ({ target }) =>
  Boolean(document.querySelector("dialog[open]")) ||
  (target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea"));

/** The button on the open page that has this key. @param {string} key */
export const buttonFor = (key) =>
  /** @type {HTMLElement?} */ (
    document.querySelector(`main > :not([hidden]) [aria-keyshortcuts~="${CSS.escape(key)}"]`)
  );

/** @param {string} id @param {string} text */
export function showStatus(id, text, failed = false) {
  byId(id).textContent = text;
  byId(id).className = failed ? "fault" : "note";
}

let noticeTimer = 0;

/**
 * A fault stays until it is dismissed.
 * @param {string} text @param {{fault?: boolean, action?: [label: string, act: () => unknown]}} [options]
 */
export function notify(text, { fault = false, action } = {}) {
  const act = action && button(action[0], () => (dismiss(), action[1]()));
  const close = button(icon("close"), dismiss, { class: "quiet", "aria-label": "Dismiss" });
  byId("notice").replaceChildren(element("div", { class: fault && "failed" }, element("p", {}, text), act, close));
  clearTimeout(noticeTimer);
  if (!fault) noticeTimer = setTimeout(dismiss, action ? 12_000 : 5000);
}

export const dismiss = () => byId("notice").replaceChildren();

/** @param {unknown} error */
export const complain = (error) => notify(messageOf(error), { fault: true });

/** @param {string} id A dialog's. */
const formOf = (id) => /** @type {HTMLFormElement} */ (byId(id).firstElementChild);

/** @param {string} id @param {Record<string, string>} values @param {(typed: Record<string, any>) => unknown} submit */
export function openDialog(id, values = {}, submit = () => {}) {
  const form = formOf(id);
  for (const [name, value] of Object.entries(values)) form[name].value = value;
  form.onsubmit = (event) => (
    event.preventDefault(),
    attempt(id, () => submit(Object.fromEntries(new FormData(form))))
  );
  form.querySelector(".fault")?.replaceChildren();
  form.closest("dialog")?.showModal();
}

/** Does a dialog's work. The dialog stays open with the reason if that fails. @param {string} id @param {() => unknown} work */
export async function attempt(id, work) {
  const [form, dialog] = [formOf(id), formOf(id).closest("dialog")];
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  form.querySelector(".fault")?.replaceChildren();
  try {
    await work();
    dialog?.close();
    form.reset();
  } catch (error) {
    if (dialog?.open) form.querySelector(".fault")?.replaceChildren(messageOf(error));
    else complain(error);
  }
  form.ariaBusy = null;
}

for (const cancel of document.querySelectorAll("[data-close]")) {
  cancel.addEventListener("click", () => cancel.closest("dialog")?.close());
}

/** @param {(file: File) => unknown} take */
export function chooseFile(take) {
  /** @type {HTMLInputElement} */
  const input = element("input", { type: "file", onchange: () => input.files?.[0] && take(input.files[0]) });
  input.click();
}

/** Opens the real player in a tab of its own. @param {import("../../player/web/charts/chart.js").Chart} chart */
export const testPlay = (chart) => void open(`play/#/link/${fingerprint(chart)}`, "chartwright-test-play")?.focus();
