// Steering through the atlas and dialogs by direction, for a gamepad or the arrow keys.

const CONTROLS = "a[href], button:enabled, summary, input:enabled, select, textarea";
const MAIN = ".primary, [data-main]";

/** @param {Element} scope */
const controlsIn = (scope) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll(CONTROLS))].filter(
    (control) => control.getClientRects().length && !control.closest("details:not([open]) > :not(summary)"),
  );

/** @param {Element} scope */
function focusedIn(scope) {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && scope.contains(focused) && focused.matches(CONTROLS) ? focused : null;
}

/** @param {Element} scope @returns {HTMLElement | undefined} */
const startingPoint = (scope) => scope.querySelector(MAIN) ?? controlsIn(scope)[0];

/** Focuses the nearest control that way, or scrolls if there is text to read first. @param {Element} scope @param {number} down @param {number} across */
export function moveFocus(scope, down, across) {
  const focused = focusedIn(scope);
  if (!focused) return startingPoint(scope)?.focus();
  const from = focused.getBoundingClientRect();
  /** @param {DOMRect} to */
  const distance = (to) => {
    const [right, left] = [to.left - from.right, from.left - to.right];
    const [below, above] = [to.top - from.bottom, from.top - to.bottom];
    const ahead = down ? (down > 0 ? below : above) : across > 0 ? right : left;
    const aside = Math.max(0, ...(down ? [right, left] : [below, above]));
    const skew = Math.abs(down ? to.left - from.left : to.top - from.top);
    return ahead < -4 || (across && aside) ? Infinity : ahead + aside / 4 + skew / 100;
  };
  const [nearest] = controlsIn(scope)
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ control, box }) => control !== focused && distance(box) < Infinity)
    .sort((a, b) => distance(a.box) - distance(b.box));
  const scroller = scope.querySelector(".scroller");
  if (scroller && down) {
    const { top, bottom, height } = scroller.getBoundingClientRect();
    const canScroll = down < 0 ? scroller.scrollTop > 0 : scroller.scrollTop + height < scroller.scrollHeight - 1;
    const isInside = nearest && scroller.contains(nearest.control);
    const beyond = isInside ? (down > 0 ? nearest.box.top - bottom : top - nearest.box.bottom) : Infinity;
    if (canScroll && beyond > height / 3) return scroller.scrollBy(0, (down * height) / 3);
  }
  nearest?.control.focus();
}

/** Presses the focused control, or else the main one. @param {Element} scope */
export function pressFocused(scope) {
  const control = focusedIn(scope) ?? scope.querySelector(MAIN);
  if (control) control.click();
  else startingPoint(scope)?.focus();
}
