// Keeps what is on screen true while requests come and go, and while other tabs write.

/** @type {Map<Element, () => void>} */
const followers = new Map();

/**
 * Calls `show` now, and after every change for as long as the element is in the page.
 * @template {Element} E @param {E} element @param {() => void} show
 */
export function follow(element, show) {
  followers.set(element, show);
  show();
  return element;
}

/**
 * Asks again and again, for as long as the element is in the page: others go on playing while it is open.
 * @param {Element} element @param {() => unknown} ask @param {number} milliseconds
 */
export function poll(element, ask, milliseconds = 3000) {
  const again = async () => {
    if (!element.isConnected) return;
    if (!document.hidden) await ask();
    setTimeout(again, milliseconds);
  };
  setTimeout(again, milliseconds);
}

/** Leaves a selection, and a screen reader's place, alone if nothing has changed. @param {Element} parent @param {Node | null} child */
export function showIn(parent, child) {
  if (!child?.isEqualNode(parent.firstChild)) parent.replaceChildren(child ?? "");
}

/** It waits for the caller to return, so a screen that is being built is in the page by then. */
export function announceChange() {
  queueMicrotask(() => {
    for (const [element, show] of followers) {
      if (element.isConnected) show();
      else followers.delete(element);
    }
  });
}
