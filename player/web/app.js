// The game as a whole: which screen is showing, and where each command goes.
import { atlasScreen } from "./atlas/atlas.js";
import { UNLOADED } from "./atlas/day.js";
import { ABOUT, aboutScreen, messageScreen } from "./atlas/message.js";
import { LinkError, orLinkError, readLink } from "./charts/links.js";
import { openSettings } from "./dialogs/settings.js";
import { spelledDay } from "./game/dates.js";
import { entryAddress } from "./game/library.js";
import { GENRES, genreOf } from "./genres/index.js";
import { openHelp } from "./help/help.js";
import { moveFocus, pressFocused } from "./input/focus.js";
import { decoded } from "./kit/address.js";
import { closeDialog, notify, openedDialog } from "./kit/dialogs.js";
import { element } from "./kit/elements.js";
import { watchPage } from "./page.js";
import { PlayScreen } from "./play/play.js";
import { updateSound } from "./play/sound.js";
import * as results from "./results/index.js";
import { SITE } from "./site/data.js";
import { days } from "./site/days.js";
import { EMBEDDED } from "./site/embedding.js";
import { keepPageOffline } from "./site/offline.js";
import * as router from "./site/router.js";
import { attempts, choose, library, settings, unlistedSaves } from "./site/state.js";
import { recordDays } from "./site/streak.js";
/** @import {Entry} from "./game/library.js" */

/**
 * @typedef {{title: string, element: HTMLElement, enter(): void, refresh?(): void, chart?(): Entry["chart"]}} Screen
 *   Help opens at the game of its `chart`.
 */

export class App {
  /** @type {Screen | undefined} */
  screen;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #wakeLock;
  /** An embedded chart takes no focus, starts no clock and saves nothing until it is touched. */
  #waiting = EMBEDDED;
  /** The id of a chart that is asked for on a daily site, and may yet come. @type {string | undefined} */
  #awaited;

  async start() {
    if (days?.listedFrom && (days.today < days.listedFrom || unlistedSaves().length)) await days.loadEarlier();
    watchPage(this);
    if (EMBEDDED) {
      document.documentElement.classList.add("embedded");
      document.head.append(element("base", { target: "_blank" }));
    }
    addEventListener("settingschange", () => this.applySettings());
    this.applySettings();
    results.resume();
    if (!EMBEDDED) recordDays();
    const [only, another] = library.entries;
    if (SITE.isOneFile && only && !another && !location.hash) history.replaceState(null, "", entryAddress(only));
    router.start(this);
    keepPageOffline();
    days?.keepHintsOffline();
  }

  /** The screen, if a chart is on it. @returns {PlayScreen | undefined} */
  get playing() {
    return this.screen instanceof PlayScreen ? this.screen : undefined;
  }

  /** @param {import("./input/commands.js").Command} command @returns {unknown} */
  dispatch(command) {
    const { playing, screen } = this;
    const dialog = openedDialog();
    if (command.type === "back") return this.closeTopmost() || EMBEDDED || router.back();
    if (command.type !== "cursor") this.#wake();
    if (command.type === "settings" || command.type === "help") {
      playing?.board.cancelGesture();
      const chart = playing?.game.chart ?? screen?.chart?.();
      return command.type === "help"
        ? openHelp(chart ? genreOf(chart) : GENRES[0])
        : openSettings(this, results.settings());
    }
    if (playing && !dialog) return playing.command(command);
    const scope = dialog ?? document.body;
    if (command.type === "direction") moveFocus(scope, command.down, command.across);
    if (command.type === "confirm") pressFocused(scope);
  }

  /** Shows the time, and follows the date while the player can see it. */
  async tick() {
    this.playing?.tick();
    if (document.hidden || this.playing || !(await days?.tick(this.#awaited))) return;
    if (!this.playing) this.screen?.refresh?.();
    if (!this.#awaited || !library.withId(this.#awaited)) return;
    // The player may be away, so the clock must not start until they ask.
    if (EMBEDDED) return router.reopen();
    this.#show(messageScreen("This chart's day has come", "It is ready to play.", "Play it"));
  }

  /** Plays a finished chart again. @param {Entry} entry */
  practise(entry) {
    router.setSolved(false);
    this.#play(entry, false);
  }

  #wake() {
    const { playing } = this;
    if (!this.#waiting || !playing) return;
    this.#waiting = false;
    this.#begin(playing.attempt.entry, playing.attempt);
    playing.enter();
  }

  /** Another tab has written saves, or else an import, whose dialog stays open over the chart as it now stands. */
  savesChanged(imported = false) {
    if (this.#waiting) return router.reopen();
    const attempt = this.playing?.attempt;
    days?.offer();
    if (!attempt) return this.screen?.refresh?.();
    if (attempt.finished || !attempt.checkTakenOver()) return;
    if (imported) return this.#play(attempt.entry, true);
    const text = "Its progress was last saved in another tab, so it has stopped here. Nothing is lost.";
    closeDialog();
    this.#show(messageScreen("This chart is open elsewhere", text, "Play it here"));
  }

  keepAwake() {
    const held = this.#wakeLock;
    const wanted = !EMBEDDED && this.playing && !this.playing.game.solved && !document.hidden;
    // A low battery or a plain http address refuses it, and the game is none the worse.
    this.#wakeLock = wanted ? (held ?? navigator.wakeLock?.request("screen").catch(() => {})) : undefined;
    if (!wanted) held?.then((lock) => lock?.release());
  }

  /** Backing out, short of leaving the screen. Says whether there was anything to back out of. */
  closeTopmost() {
    return Boolean(this.playing?.board.cancelGesture() || closeDialog() || this.playing?.closeHint());
  }

  /** @param {string} path @param {boolean} solved Whether a chart was left solved at this place in the history. */
  open(path, solved, searched = false) {
    const from = this.playing?.attempt.entry;
    closeDialog();
    days?.catchUp();
    const day = router.dayIn(path);
    const [, kind, rest = ""] = path.match(/^(chart|link|embed)\/(.*)/s) ?? [];
    const id = decoded(rest).replace(/\/$/, "");
    const entry = library.withId(id);
    const mayBeEarlier = days?.listedFrom && (day ? day < days.listedFrom : kind && !entry);
    if (mayBeEarlier && !searched) return void this.#openFromArchive(path, solved);
    if (!path || (days && day)) return this.#show(atlasScreen(this, day === "today" ? undefined : day, from));
    if (path === "about" && ABOUT) return this.#show(aboutScreen());
    if (kind === "link") return this.#openLink(rest, solved);
    if (mayBeEarlier) return this.#show(messageScreen("This chart is not here", UNLOADED, "Try again"));
    if (entry) return this.#play(entry, solved || EMBEDDED);
    if (days && kind) return this.#await(id);
    const text = kind
      ? `This atlas has no chart with the id “${id.slice(0, 80)}”. It may belong to another pack, or the address may be cut short.`
      : "This address leads to no chart. It may be mistyped or cut short.";
    this.#show(messageScreen("Chart not found", text));
  }

  /** @param {string} path @param {boolean} solved */
  async #openFromArchive(path, solved) {
    this.#show(messageScreen("One moment", "Looking in the archive."));
    const { screen } = this;
    await days?.loadEarlier();
    if (this.screen === screen) this.open(path, solved, true);
  }

  /** A site lists only its next day or so, and cannot tell a later chart from a wrong address. @param {string} id */
  #await(id) {
    const day = days?.entries.find((entry) => entry.id === id)?.day;
    const unknown = "Either its day has not come yet, and it will open here then, or the address is wrong.";
    if (day) this.#show(messageScreen("This chart's day has not come yet", `It opens here on ${spelledDay(day)}.`));
    else this.#show(messageScreen("This chart is not here yet", unknown));
    this.#awaited = id;
  }

  /** @param {string} text @param {boolean} solved */
  #openLink(text, solved) {
    const read = orLinkError(() => readLink(text));
    if (read instanceof LinkError) return this.#show(messageScreen("This link cannot be opened", read.message));
    this.#play(library.entryFor(read.chart), solved);
    if (read.warning) notify(read.warning);
  }

  /** @param {Entry} entry @param {boolean} showsFinish */
  #play(entry, showsFinish) {
    this.#leave();
    this.#show(new PlayScreen(this, this.#waiting ? attempts.unopened(entry) : this.#begin(entry), showsFinish));
  }

  /** @param {Entry} entry @param {import("./game/attempt.js").Attempt} [shown] */
  #begin(entry, shown) {
    const { attempt, started } = attempts.open(entry, shown, EMBEDDED ? "it was played in another page" : null);
    const { shelf, fingerprint } = entry;
    const grade = settings().grade && (entry.grade ?? "");
    const place = shelf && { pack: shelf.pack.name, shelf: shelf.name, grade };
    if (!EMBEDDED) choose({ lastChart: fingerprint, ...place });
    if (started && !EMBEDDED) results.start(attempt);
    return attempt;
  }

  #leave() {
    this.playing?.leave();
    this.screen?.element.remove();
    this.screen = this.#awaited = undefined;
  }

  /** @param {Screen} screen */
  #show(screen) {
    this.#leave();
    this.screen = screen;
    document.title = `${screen.title} – ${SITE.title}`;
    document.body.prepend(screen.element);
    document.documentElement.classList.toggle("playing", screen instanceof PlayScreen);
    if (this.#waiting) this.playing?.wait(() => this.#wake());
    else screen.enter();
    this.keepAwake();
  }

  applySettings() {
    const { theme, reducedMotion } = settings();
    const root = document.documentElement;
    if (theme === "system") delete root.dataset.theme;
    else root.dataset.theme = theme;
    root.classList.toggle("still", reducedMotion);
    updateSound();
    this.screen?.refresh?.();
  }
}
