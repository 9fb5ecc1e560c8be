// The commands that every device produces, and the keys and gamepad buttons that stand for them.
import { keyName } from "../kit/keys.js";

/**
 * @typedef {import("../board/board.js").BoardCommand
 *   | {type: "tool", tool: number}
 *   | {type: "step-tool", by: number}
 *   | {type: "direction", down: number, across: number}
 *   | {type: Simple}} Command
 * @typedef {"confirm" | "clear-tool" | "undo" | "redo" | "restart" | "back" | "settings" | "help" | "hint" | "check" | "apply-hint"
 *   | "previous-frame" | "next-frame" | "more" | "checkpoint" | "revert" | "keep" | "zoom-in" | "zoom-out" | "zoom-fit"} Simple
 */

/** @type {Record<string, Simple>} */
const KEYS = {
  z: "undo",
  y: "redo",
  r: "restart",
  escape: "back",
  h: "hint",
  "[": "previous-frame",
  "]": "next-frame",
  m: "more",
  "?": "help",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-fit",
};

/** The commands that are meant to be given many times running. @type {Set<Command["type"] | undefined>} */
export const REPEATING = new Set(["undo", "redo", "zoom-in", "zoom-out", "previous-frame", "next-frame"]);

/**
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} event
 * @param {import("../game/game.js").Tool[]} tools
 * @returns {Command | null}
 */
export function keyCommand({ key, code, ctrlKey, metaKey, altKey, shiftKey }, tools) {
  const name = keyName({ key, code, altKey });
  // The row of digits gives & é " in France and + ě š in Czechia, unless Shift is held.
  const digit = shiftKey ? undefined : code?.match(/^Digit(\d)$/)?.[1];
  const type = name === "z" && shiftKey && (ctrlKey || metaKey) ? "redo" : KEYS[name];
  if (altKey) return null;
  if (type === "undo" || type === "redo") return { type };
  if (ctrlKey || metaKey) return null;
  const tool = tools.findIndex(({ keys }) => keys.some((each) => each === name || each === digit));
  return tool >= 0 ? { type: "tool", tool } : type ? { type } : null;
}

/** By their index in the standard layout. @type {Record<number, Command>} */
export const GAMEPAD_BUTTONS = {
  0: { type: "confirm" },
  1: { type: "back" },
  2: { type: "clear-tool" },
  3: { type: "undo" },
  4: { type: "step-tool", by: -1 },
  5: { type: "step-tool", by: 1 },
  6: { type: "more" },
  7: { type: "hint" },
  8: { type: "help" },
  9: { type: "settings" },
  12: { type: "direction", down: -1, across: 0 },
  13: { type: "direction", down: 1, across: 0 },
  14: { type: "direction", down: 0, across: -1 },
  15: { type: "direction", down: 0, across: 1 },
};
