/** A frame, or a page that is not on HTTPS, may not be allowed to copy. @param {HTMLTextAreaElement} box @param {Element} status */
export async function copyFrom(box, status) {
  try {
    await navigator.clipboard.writeText(box.value);
    status.textContent = "Copied.";
  } catch {
    box.select();
    status.textContent = "The browser does not let this page copy it. It is selected, to copy by hand.";
  }
}
