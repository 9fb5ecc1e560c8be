// Gamepads, which have to be polled.
import { Press } from "../kit/presses.js";
import { GAMEPAD_BUTTONS } from "./commands.js";

const [CONFIRM, UP, DOWN, LEFT, RIGHT] = [0, 12, 13, 14, 15];
/** A stick must go this far to count, and come back further to stop counting, so that a wobble is one push. */
const [PUSHED, RELEASED] = [0.55, 0.35];
const [REPEAT_AFTER, REPEAT_EVERY] = [400, 120];
const LOOK_FOR_PADS_EVERY = 100;

/** The buttons that are down, and when each repeats. @type {Map<number, number>} */
const held = new Map();

/** The commands since the last call. @param {Pick<Gamepad, "buttons" | "axes">[]} pads @param {number} now */
export function readPads(pads, now) {
  const down = new Set();
  for (const { buttons, axes } of pads) {
    buttons.forEach((button, index) => button.pressed && down.add(index));
    const [x = 0, y = 0] = axes;
    const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? LEFT : RIGHT) : y < 0 ? UP : DOWN;
    if (Math.hypot(x, y) > (held.has(direction) ? RELEASED : PUSHED)) down.add(direction);
  }
  for (const index of held.keys()) if (!down.has(index)) held.delete(index);
  return [...down].flatMap((index) => {
    const due = held.get(index);
    if (!GAMEPAD_BUTTONS[index] || (due !== undefined && now < due)) return [];
    held.set(index, index < UP ? Infinity : now + (due === undefined ? REPEAT_AFTER : REPEAT_EVERY));
    return GAMEPAD_BUTTONS[index];
  });
}

/** @param {(command: import("./commands.js").Command) => void} send @param {(text: string) => void} notify */
export function watchGamepads(send, notify) {
  const unknown = new Set();
  /** The latest command, if it was a press of A that counted. @type {Press | undefined} */
  let latest;
  let isAccident = false;
  const poll = () => {
    const connected = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    // In any other layout the numbers mean nothing: a pedal or a trigger at rest would be a stick held over.
    const pads = connected.filter(({ mapping }) => mapping === "standard");
    if (pads.length) requestAnimationFrame(poll);
    else setTimeout(poll, LOOK_FOR_PADS_EVERY);
    for (const { id } of connected.filter((pad) => !pads.includes(pad))) {
      if (!unknown.has(id)) notify("This browser does not know a connected gamepad's layout, so it is not used.");
      unknown.add(id);
    }
    const now = performance.now();
    for (const command of readPads(pads, now)) {
      const press = command.type === "confirm" ? new Press(document.activeElement, now) : undefined;
      isAccident = press?.isAccidentAfter(latest) ?? false;
      if (isAccident) continue;
      latest = press;
      send(command);
    }
    if (latest && !isAccident && held.has(CONFIRM)) latest.until = now;
  };
  setTimeout(poll);
}
