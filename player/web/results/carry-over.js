// To a browser, `localhost` and `127.0.0.1` are two sites with separate saves. The server prints the second, so the
// game gathers there. Neither can read the other's storage, so saves travel as a message between two tabs.
import { SAVE_KEY } from "../game/saves.js";
import { openDialog } from "../kit/dialogs.js";
import { button, element } from "../kit/elements.js";
import { currentProgress, importFrom } from "../dialogs/progress.js";
import { store } from "../site/state.js";
/** @import {App} from "../app.js" */

const [HOME, ALIAS] = ["127.0.0.1", "localhost"];
const READY = "ready for progress";
const ANSWER_WITHIN = 2000;
let canGoHome = false;

/** This page's address under another name. @param {string} hostname */
const addressAt = (hostname) => Object.assign(new URL(location.href), { hostname });

/** Starts the game here, unless nothing is stored here and it can go home. @param {App} app */
export async function startAtOneAddress(app) {
  if (location.hostname === ALIAS) {
    const signal = AbortSignal.timeout(ANSWER_WITHIN);
    canGoHome = Boolean(await fetch(addressAt(HOME), { method: "HEAD", mode: "no-cors", signal }).catch(() => false));
    if (canGoHome && !store.keys("").length) return location.replace(addressAt(HOME));
  }
  await app.start();
  if (location.hostname === HOME && opener) receiveProgress(app);
}

export const carryOverOffer = () =>
  canGoHome &&
  store.keys(SAVE_KEY).length > 0 &&
  element(
    "aside.carry-over",
    `This game is also at ${addressAt(HOME).host}, where your browser keeps separate progress.`,
    button("Carry my progress over", sendProgress, { "data-key": "carry over" }),
  );

function sendProgress() {
  const home = addressAt(HOME);
  const tab = open(home);
  onMessage(tab, home.origin, () => tab?.postMessage(currentProgress(), home.origin));
}

/** @param {App} app */
function receiveProgress(app) {
  const { origin } = addressAt(ALIAS);
  onMessage(opener, origin, async (text) => openDialog(`Progress from ${ALIAS}`, await importFrom(app, ALIAS, text)));
  opener.postMessage(READY, origin);
}

/** Takes one message, from that tab at that address alone. @param {Window | null} tab @param {string} origin @param {(text: string) => void} take */
function onMessage(tab, origin, take) {
  addEventListener("message", function listen(event) {
    if (event.source !== tab || event.origin !== origin) return;
    removeEventListener("message", listen);
    take(event.data);
  });
}
