// Fields that are saved as they are typed.

const PAUSE = 1000;

/** A length limit can cut an emoji in half, and half is not text. @param {{value: string}} field */
export const typedText = ({ value }) => value.replace(/\p{Cs}/gu, "");

/**
 * Keeps the text at every key. It is sent after a pause, or at once on leaving the field.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {(text: string) => void} keep
 * @param {import("../server/uploader.js").Uploader | undefined} uploader
 */
export function saveAsTyped(field, keep, uploader) {
  field.addEventListener("input", () => {
    keep(typedText(field));
    uploader?.sendIn(PAUSE);
  });
  field.addEventListener("change", () => uploader?.send());
}

/** A browser cuts a long paste without a word. @param {HTMLInputElement | HTMLTextAreaElement} field */
export const limitNote = ({ value, maxLength }) =>
  value.length < maxLength ? "" : ` It holds only ${maxLength.toLocaleString("en")} characters.`;
