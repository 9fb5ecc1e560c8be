// The page's events, passed on to the game.
import { ARROWS } from "./board/board.js";
import { openLinkDialog } from "./dialogs/paste.js";
import { announceChange } from "./dialogs/updates.js";
import { HEARTBEAT, TICK } from "./game/clock.js";
import { SAVE_KEY } from "./game/saves.js";
import { PREFIX } from "./game/store.js";
import { REPEATING, keyCommand } from "./input/commands.js";
import { watchGamepads } from "./input/gamepad.js";
import { notify, openedDialog } from "./kit/dialogs.js";
import { guardPresses } from "./kit/presses.js";
import { updateSound } from "./play/sound.js";
import { EMBEDDED } from "./site/embedding.js";
import { attempts, store } from "./site/state.js";
/** @import {App} from "./app.js" */

/** @param {App} app */
export function watchPage(app) {
  guardPresses({ repeats: (event) => REPEATING.has(keyCommand(event, [])?.type) });
  watchInput(app);
  watchTime(app);
  watchOtherTabs(app);
}

/** @param {App} app */
function watchInput(app) {
  /** The styles, the sound and the playtests go by what the player last used. @param {string} input */
  const using = (input) => {
    if (document.documentElement.dataset.input !== input) document.documentElement.dataset.input = input;
    updateSound();
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(type, ({ pointerType }) => using(pointerType === "touch" ? "touch" : "pointer"), true);
  }
  addEventListener("keydown", () => using("keyboard"), true);
  addEventListener("keydown", (event) => handleKey(app, event));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || app.playing || openedDialog()) return;
    event.preventDefault();
    openLinkDialog(text);
  });
  const watchPads = () =>
    watchGamepads((command) => {
      // Every frame of a page hears the same gamepad.
      if (EMBEDDED && !document.hasFocus()) return;
      using("gamepad");
      app.dispatch(command);
    }, notify);
  if (EMBEDDED) addEventListener("focusin", watchPads, { once: true });
  else watchPads();
}

/** @param {App} app @param {KeyboardEvent} event */
function handleKey(app, event) {
  if (event.defaultPrevented || event.isComposing || !event.key) return;
  const target = event.target instanceof Element ? event.target : document.body;
  const playing = openedDialog() ? undefined : app.playing;
  const command = keyCommand(event, playing?.game.genre.play.tools ?? []);
  const typing = target.matches("input:not([type=checkbox]), textarea, select");
  if (command && (command.type === "back" || (!typing && (playing || command.type === "help")))) {
    event.preventDefault();
    app.dispatch(command);
  } else if (typing) {
    return;
  } else if (playing) {
    const pressesButton = target.closest("button, a") && (event.key === "Enter" || event.key === " ");
    const scrollsText = ARROWS[event.key] && target.matches("p") && target.scrollHeight > target.clientHeight;
    if (!pressesButton && !scrollsText) playing.board.handleKey(event);
  } else if (ARROWS[event.key] && !event.altKey && !event.metaKey && !target.matches(":is(.help, .about) .scroller")) {
    event.preventDefault();
    const [down, across] = ARROWS[event.key];
    app.dispatch({ type: "direction", down, across });
  }
}

/** @param {App} app */
function watchTime(app) {
  const beat = () => attempts.beat(!document.hidden);
  beat();
  setInterval(beat, HEARTBEAT);
  setInterval(() => app.tick(), TICK);
  document.addEventListener("visibilitychange", () => {
    beat();
    app.playing?.board.cancelGesture();
    app.keepAwake();
    updateSound();
  });
  document.addEventListener("freeze", () => attempts.freeze());
  addEventListener("pagehide", () => {
    app.playing?.leave();
    attempts.close();
  });
  // A page brought back from the browser's cache has been reopened, like any other.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** @param {App} app */
function watchOtherTabs(app) {
  /** A save without its running time, which another tab rewrites every few seconds. @param {string | null} text */
  const timeless = (text) => text?.replace(/"milliseconds":\d+/, "");
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    store.changedElsewhere(key.slice(PREFIX.length));
    announceChange();
    const removed = newValue === null && key.startsWith(PREFIX + SAVE_KEY) && key.slice((PREFIX + SAVE_KEY).length);
    if (removed && removed !== app.playing?.attempt.entry.fingerprint) attempts.forget(removed);
    if (key === `${PREFIX}settings`) app.applySettings();
    else if (timeless(oldValue) !== timeless(newValue)) app.savesChanged();
  });
}
