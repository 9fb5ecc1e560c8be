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

/** It waits for the caller to return, so a screen that is being built is in the page by then. */
export function announceChange() {
  queueMicrotask(() => {
    for (const [element, show] of followers) {
      if (element.isConnected) show();
      else followers.delete(element);
    }
  });
}

/** A screen reader repeats a status whenever it is written. @param {Node} node @param {string} text */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
