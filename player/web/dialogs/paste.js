// Opening a chart from a pasted link.
import { LinkError, orLinkError, readLink } from "../charts/links.js";
import { entryAddress } from "../game/library.js";
import { notify, openDialog } from "../kit/dialogs.js";
import { element } from "../kit/elements.js";
import * as router from "../site/router.js";
import { library } from "../site/state.js";

export function openLinkDialog(text = "") {
  const problem = element("p", { role: "alert", class: "problem" });
  // A one-line field would run the lines of a pasted message together.
  const input = element("textarea", {
    rows: 2,
    enterkeyhint: "go",
    placeholder: "https://puzz.link/p?island/…",
    inputmode: "url",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  input.value = text;
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    input.form?.requestSubmit();
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const read = orLinkError(() => readLink(input.value));
    if (read instanceof LinkError) return (problem.textContent = read.message);
    router.go(entryAddress(library.entryFor(read.chart)));
    if (read.warning) notify(read.warning);
  };
  const field = element("label.field", "A puzz.link chart, up to 50×50", input);
  const play = element("div.buttons", element("button.button.primary", "Play"));
  openDialog("Open a link", [element("form", { onsubmit }, field, problem, play)]);
  input.focus();
}
