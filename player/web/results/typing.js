// Fields that are saved as they are typed.
import { announceChange } from "../dialogs/updates.js";
import { upload, uploadIn } from "./uploader.js";

const PAUSE = 1000;

/** A length limit can cut an emoji in half, and half is not text. @param {{value: string}} field */
export const typedText = ({ value }) => value.replace(/\p{Cs}/gu, "");

/** A field's attributes. It is sent after a pause, or at once on leaving it. @param {number} maxlength @param {(text: string) => void} keep */
export function savedAsTyped(maxlength, keep) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    keep(typedText(target));
    announceChange();
    uploadIn(PAUSE);
  };
  return { maxlength, dir: "auto", oninput, onchange: upload };
}

/** A browser cuts a long paste without a word. @param {HTMLInputElement | HTMLTextAreaElement} field */
export const limitNote = ({ value, maxLength }) =>
  value.length < maxLength ? "" : ` It holds only ${maxLength.toLocaleString("en")} characters.`;
