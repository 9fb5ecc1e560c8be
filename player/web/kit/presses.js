/**
 * A press acts once, on what the person saw. Call `guardPresses()` once in a page, before it listens to anything else.
 * These then reach no listener:
 *
 * - The second press of a double-tap, a double-click, or Enter or Space struck twice, if it lands on something that the
 *   first brought there, or on the same button or link.
 * - A click whose press began on something that has since gone from under it.
 * - A touch while a pen is down, which is the palm.
 * - The repeats of a held key, unless it moves about, types in the field where it began, or is one that the page names.
 *
 * Put `data-repeats` on a control that is meant to be pressed in quick succession, such as Undo or a replay's Next. It
 * may be redrawn between presses, so long as it keeps its name.
 */

/** A press this soon after another lifts, and this near to it, is its second half. In milliseconds and pixels. */
const [SOON, NEAR] = [450, 32];
/** No finger is down for less. A shorter press is a program's, such as voice control, which aims afresh each time. */
const SHORTEST_HOLD = 30;

const ACTS_ONCE = "button, a[href], [role=button], input:is([type=button], [type=submit], [type=file])";
const CONTROL = `${ACTS_ONCE}, [data-repeats], [role=option], label, summary`;
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio])";
const MOVING_KEY = /^(Arrow|Page|Tab$|Home$|End$)/;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? (target.closest(CONTROL) ?? target) : document.body);

/** @param {Element} control */
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/** One press of a pointer, a key or a gamepad's button. */
export class Press {
  /** When it was last known to be down. */
  until;

  /** @param {EventTarget | null} target @param {number} time @param {{x: number, y: number}} [point] A pointer's. */
  constructor(target, time, point) {
    this.control = controlOf(target);
    this.name = nameOf(this.control);
    this.from = this.until = time;
    this.point = point;
  }

  /** Whether this is the unmeant second half of an earlier press by the same means. @param {Press | undefined} earlier */
  isAccidentAfter(earlier) {
    return !!earlier && earlier.until - earlier.from >= SHORTEST_HOLD && this.isRepeatOf(earlier);
  }

  /** The same, however briefly the earlier one was held. @param {Press} earlier */
  isRepeatOf(earlier) {
    const [here, there] = [this.point, earlier.point];
    if (this.from - earlier.until > SOON) return false;
    if (here && there && Math.hypot(here.x - there.x, here.y - there.y) > NEAR) return false;
    if (this.control.matches("[data-repeats]") && this.name === earlier.name) return false;
    return this.control === earlier.control ? this.control.matches(ACTS_ONCE) : !earlier.isStillThere;
  }

  /** Whether what was pressed is still under the same point, or still has the focus. */
  get isStillThere() {
    const { point, control } = this;
    return control === controlOf(point ? document.elementFromPoint(point.x, point.y) : document.activeElement);
  }
}

/** @param {{repeats?: (event: KeyboardEvent) => boolean}} [options] Which other keys go on acting while held. */
export function guardPresses({ repeats = () => false } = {}) {
  guardPointer();
  guardKeys(repeats);
}

/** Sees an event before anything else does. @template {keyof WindowEventMap} T @param {T} type @param {(event: WindowEventMap[T]) => unknown} isUnmeant */
function stopIf(type, isUnmeant) {
  /** @param {WindowEventMap[T]} event */
  const judge = (event) => {
    if (!isUnmeant(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(type, judge, true);
}

function guardPointer() {
  /** The latest press that counted, and the one before it. @type {Press | undefined} */
  let latest, /** @type {Press | undefined} */ previous;
  /** The latest pointer to come down, and whether it was meant. */
  let pointer = { id: 0, type: "", isUnmeant: false, awaitsClick: false };
  let penIsDown = false;
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, (event) => event.pointerType === "pen" && (penIsDown = event.buttons > 0), true);
  }
  stopIf("pointerdown", ({ isPrimary, pointerId: id, pointerType: type, target, timeStamp, x, y }) => {
    if (!isPrimary) return false;
    const press = new Press(target, timeStamp, { x, y });
    const isUnmeant = (type === "touch" && penIsDown) || press.isAccidentAfter(latest);
    pointer = { id, type, isUnmeant, awaitsClick: true };
    if (!isUnmeant) [previous, latest] = [latest, press];
    return isUnmeant;
  });
  stopIf("mousedown", ({ detail, target }) => {
    // A trackpad's tap has no length, so only the system's count of clicks, which comes this late, shows it doubled.
    if (!pointer.isUnmeant && pointer.type === "mouse" && detail > 1 && previous && latest?.isRepeatOf(previous)) {
      target?.dispatchEvent(new PointerEvent("pointercancel", { pointerId: pointer.id, bubbles: true }));
      [latest, pointer.isUnmeant] = [previous, true];
    }
    return pointer.isUnmeant;
  });
  stopIf("pointerup", ({ pointerId, timeStamp }) => {
    if (pointerId !== pointer.id) return false;
    if (latest && !pointer.isUnmeant) latest.until = timeStamp;
    return pointer.isUnmeant;
  });
  stopIf("click", ({ detail, target }) => {
    // A key's click has no count, and a label's second click, on its field, has no press of its own.
    if (!detail || !pointer.awaitsClick || !latest) return false;
    pointer.awaitsClick = false;
    const control = controlOf(target);
    return pointer.isUnmeant || (control !== latest.control && nameOf(control) !== latest.name && !latest.isStillThere);
  });
  stopIf("dblclick", () => pointer.isUnmeant);
}

/** @param {(event: KeyboardEvent) => boolean} repeats */
function guardKeys(repeats) {
  /** The latest key to go down and count. @type {{key: string, target: EventTarget | null, press: Press} | undefined} */
  let latest;
  let isAccident = false;
  const activates = (/** @type {string} */ key) => key === "Enter" || key === " ";
  stopIf("keydown", (event) => {
    const { key, target, timeStamp } = event;
    if (event.repeat) {
      const field = target instanceof Element && target.matches(key === "Enter" ? "textarea" : TEXT_FIELD);
      if (field) return key === "Escape" || !(target === latest?.target || MOVING_KEY.test(key));
      const scrolls = key === " " && target === latest?.target && !controlOf(target).matches(`${CONTROL}, input`);
      return !(scrolls || MOVING_KEY.test(key) || repeats(event));
    }
    const press = new Press(target, timeStamp);
    isAccident = activates(key) && key === latest?.key && press.isAccidentAfter(latest.press);
    if (!isAccident) latest = { key, target, press };
    return isAccident;
  });
  stopIf("keyup", ({ key, target, timeStamp }) => {
    if (key !== latest?.key) return false;
    if (!isAccident) latest.press.until = timeStamp;
    // Space presses a button as it comes up, and Firefox does not ask where it went down.
    return key === " " && (isAccident || target !== latest.target);
  });
  addEventListener("pointerdown", () => (latest = undefined), true);
}
