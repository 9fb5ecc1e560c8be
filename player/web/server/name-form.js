// The field for the player's name, in Settings and under a ranking.
import { element, say } from "../kit/elements.js";
import { limitNote, saveAsTyped, typedText } from "../dialogs/typing.js";
import { announceChange, follow } from "../dialogs/updates.js";

const MAX_NAME = 64;

/** @param {import("./uploader.js").Uploader} uploader */
export function nameForm(uploader) {
  const { name } = uploader;
  const input = element("input", { maxlength: MAX_NAME, autocomplete: "nickname", dir: "auto" });
  const save = element("button.button", "Save");
  const status = element("p", { role: "status", class: "quiet" });
  let edited = false;

  /** @param {string} text */
  function keep(text) {
    edited = true;
    name.type(text);
    announceChange();
  }

  function progress() {
    if (name.removed) return "Whoever runs this server has removed your name, so you are listed as Anonymous.";
    if (name.unsent !== undefined) return uploader.waiting("Your name");
    if (!edited) return "";
    if (name.refusal) return `Not saved. ${name.refusal}`;
    return name.saved ? `Your name is saved.${limitNote(input)}` : "You are listed as Anonymous.";
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    keep(typedText(input));
    uploader.send();
  }

  saveAsTyped(input, keep, uploader);
  name.refresh();
  const field = element("label.field", "Your public name (optional)", input);
  return follow(element("form.naming", { onsubmit }, field, save, status), () => {
    // The server tidies spaces, which must not happen under the typist's fingers.
    if (name.removed || !(edited && input.matches(":focus"))) input.value = name.unsent ?? name.saved;
    input.disabled = save.disabled = name.removed;
    say(status, progress());
  });
}
