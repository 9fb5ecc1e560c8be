// What the fields outside dialogs share: Escape cancels an edit, and leaving the page does not lose one unasked.

/** @param {EventTarget | null} target */
const fieldOf = (target) =>
  target instanceof HTMLInputElement && target.matches("main input:not([type=checkbox])") ? target : null;

let before = "";
for (const type of ["focusin", "change"]) {
  addEventListener(type, ({ target }) => (before = fieldOf(target)?.value ?? before));
}

/** @param {KeyboardEvent} event */
function cancel({ key, target, isComposing }) {
  const field = fieldOf(target);
  if (key !== "Escape" || isComposing || !field || field.value === before) return;
  field.value = before;
  field.dispatchEvent(new Event("input"));
}
document.addEventListener("keydown", cancel, true);

addEventListener("beforeunload", (event) => {
  const field = fieldOf(document.activeElement);
  if (field?.onchange && field.value !== before) event.preventDefault();
});
