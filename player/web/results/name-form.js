// The field for the player's name, in Settings and under a ranking.
import { follow } from "../dialogs/updates.js";
import { element, say } from "../kit/elements.js";
import { account, changeAccount } from "./storage.js";
import { limitNote, savedAsTyped } from "./typing.js";
import { refreshName, upload, uploads, waiting } from "./uploader.js";

const MAX_NAME = 64;

export function nameForm() {
  let edited = false;
  const typed = savedAsTyped(MAX_NAME, (text) => {
    edited = true;
    changeAccount({ "unsent-name": text });
  });
  const input = element("input", { autocomplete: "nickname", ...typed });
  const save = element("button.button", "Save");
  const status = element("p.quiet", { role: "status" });
  const field = element("label.field", "Your public name (optional)", input);

  function progress() {
    if (uploads.nameRemoved) return "Whoever runs this server has removed your name, so you are listed as Anonymous.";
    if (account()["unsent-name"] !== undefined) return waiting("Your name");
    if (!edited) return "";
    if (uploads.nameRefusal) return `Not saved. ${uploads.nameRefusal}`;
    return account().name ? `Your name is saved.${limitNote(input)}` : "You are listed as Anonymous.";
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    typed.oninput({ target: input });
    upload();
  }

  refreshName();
  return follow(element("form.naming", { onsubmit }, field, save, status), () => {
    const { name, "unsent-name": unsent } = account();
    // The server tidies spaces, which must not happen under the typist's fingers.
    if (uploads.nameRemoved || !(edited && input.matches(":focus"))) input.value = unsent ?? name ?? "";
    input.disabled = save.disabled = uploads.nameRemoved;
    say(status, progress());
  });
}
