// Gamepads, which have to be polled.
import { GAMEPAD_BUTTONS } from "./commands.js";

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** A stick must go this far to count, and come back further to stop counting, so that a wobble is one push. */
const [PUSHED, RELEASED] = [0.55, 0.35];
const [REPEAT_AFTER, REPEAT_EVERY] = [400, 120];
const LOOK_FOR_PADS_EVERY = 100;

export class GamepadReader {
  /** The buttons that are down, and when each repeats. @type {Map<number, number>} */
  #held = new Map();

  /** The commands since the last call. @param {Pick<Gamepad, "buttons" | "axes">[]} pads @param {number} now */
  read(pads, now) {
    const down = new Set();
    for (const { buttons, axes } of pads) {
      buttons.forEach((button, index) => button.pressed && down.add(index));
      const [x = 0, y = 0] = axes;
      const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? LEFT : RIGHT) : y < 0 ? UP : DOWN;
      if (Math.hypot(x, y) > (this.#held.has(direction) ? RELEASED : PUSHED)) down.add(direction);
    }
    for (const index of this.#held.keys()) if (!down.has(index)) this.#held.delete(index);
    return [...down].flatMap((index) => {
      const due = this.#held.get(index);
      if (!GAMEPAD_BUTTONS[index] || (due !== undefined && now < due)) return [];
      this.#held.set(index, index < UP ? Infinity : now + (due === undefined ? REPEAT_AFTER : REPEAT_EVERY));
      return GAMEPAD_BUTTONS[index];
    });
  }
}

/** @param {(command: import("./commands.js").Command) => void} send */
export function watchGamepads(send) {
  const reader = new GamepadReader();
  const poll = () => {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    if (pads.length) requestAnimationFrame(poll);
    else setTimeout(poll, LOOK_FOR_PADS_EVERY);
    reader.read(pads, performance.now()).forEach(send);
  };
  setTimeout(poll);
}
