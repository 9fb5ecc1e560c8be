// The parts that every page shares: finding elements, notices, dialogs and files.
import { fingerprint } from "../../player/web/charts/links.js";
import { button, element, icon } from "../../player/web/kit/elements.js";
import { messageOf } from "./server.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An input, a select or a button. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} grade */
export const gradeBadge = (grade) => element("span", { class: `grade ${grade}` }, grade);

/** Whether a key or a paste belongs to a field or a dialog, rather than to the page. @param {Event} event */
export const isForField = ({ target }) =>
  Boolean(document.querySelector("dialog[open]")) ||
  (target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea"));

let noticeTimer = 0;

/** @typedef {[label: string, act: () => unknown]} Action */

/** A fault stays until it is dismissed. @param {string} text @param {{fault?: boolean, action?: Action}} [options] */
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

/** A dialog around a form, which stays open with the reason if its work fails. */
export class FormDialog {
  #busy = false;

  /** @param {string} id @param {() => Promise<unknown>} [submit] */
  constructor(id, submit = async () => {}) {
    this.dialog = /** @type {HTMLDialogElement} */ (byId(id));
    this.form = /** @type {HTMLFormElement} */ (this.dialog.firstElementChild);
    this.dialog.querySelector("[data-close]")?.addEventListener("click", () => this.dialog.close());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.attempt(submit);
    });
  }

  /** @param {string} name */
  field = (name) => /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));

  open() {
    this.#say("");
    this.dialog.showModal();
  }

  /** @param {() => Promise<unknown>} work */
  async attempt(work) {
    if (this.#busy) return;
    this.form.ariaBusy = String((this.#busy = true));
    this.#say("");
    try {
      await work();
      this.dialog.close();
      this.form.reset();
    } catch (error) {
      if (this.dialog.open) this.#say(messageOf(error));
      else complain(error);
    }
    this.form.ariaBusy = String((this.#busy = false));
  }

  /** @param {string} text */
  #say = (text) => this.form.querySelector(".fault")?.replaceChildren(text);
}

/** @param {(file: File) => unknown} take */
export function chooseFile(take) {
  /** @type {HTMLInputElement} */
  const input = element("input", { type: "file", onchange: () => input.files?.[0] && take(input.files[0]) });
  input.click();
}

/** Opens the real player in a tab of its own. @param {import("../../player/web/charts/chart.js").Chart} chart */
export const testPlay = (chart) => void open(`play/#/link/${fingerprint(chart)}`, "chartwright-test-play")?.focus();
