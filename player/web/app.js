// The game as a whole: which screen is showing, and where each command goes.
import { LinkError, readLink } from "./charts/links.js";
import { EMBEDDED } from "./embedding.js";
import { Attempts } from "./game/attempt.js";
import { Days } from "./game/days.js";
import { Library } from "./game/library.js";
import { Settings } from "./game/settings.js";
import { Store } from "./game/store.js";
import { GENRES } from "./genres/index.js";
import { moveFocus, pressFocused } from "./input/focus.js";
import { decoded } from "./kit/address.js";
import { element } from "./kit/elements.js";
import { Router } from "./router.js";
import { AtlasScreen } from "./screens/atlas.js";
import { DayView, listedDays } from "./screens/day.js";
import { closeDialog, dialogEvents, notify, openedDialog } from "./screens/dialogs.js";
import { openHelp } from "./screens/help.js";
import { MessageScreen } from "./screens/message.js";
import { PlayScreen } from "./screens/play.js";
import { openSettings } from "./screens/settings.js";
import { Hooks } from "./hooks.js";
import { Sound } from "./sound/sound.js";
import { WakeLock } from "./wake-lock.js";

export class App {
  /** @type {AtlasScreen | PlayScreen | MessageScreen | undefined} */
  screen;
  /** @type {import("./hooks.js").Action["input"]} */
  input = "pointer";
  #wakeLock = new WakeLock();
  /** An embedded chart takes no focus, starts no clock and saves nothing until it is touched. */
  #waiting = EMBEDDED;

  /** @param {import("./game/library.js").Catalogue} catalogue */
  constructor(catalogue) {
    this.library = new Library(catalogue);
    // Many browsers deny a frame its storage, which is no cause for a warning.
    this.store = new Store(() => localStorage, EMBEDDED ? () => {} : notify);
    const time = { monotonic: () => performance.now(), wall: () => Date.now() };
    this.attempts = new Attempts(this.store, time, crypto.getRandomValues(new Uint32Array(2)).join("-"));
    this.settings = new Settings(this.store, {
      music: !EMBEDDED,
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      theme: matchMedia("(prefers-contrast: more)").matches ? "contrast" : "system",
    });
    this.sound = new Sound(this.settings);
    const saved = () => this.library.entries.flatMap((entry) => this.attempts.find(entry) ?? []);
    this.hooks = new Hooks(this.store, saved, notify);
    const listed = listedDays(document);
    this.days = listed && new Days(listed, this.library, this.hooks);
    this.router = new Router(
      (path) => this.#open(path),
      () => this.#closeTopmost(),
    );
  }

  start() {
    if (EMBEDDED) {
      document.documentElement.classList.add("embedded");
      document.head.append(element("base", { target: "_blank" }));
    }
    this.settings.changed = () => this.#applySettings();
    this.#applySettings();
    dialogEvents.addEventListener("open", () => this.router.dialogOpened());
    this.router.start();
  }

  /** The screen, if a chart is on it. @returns {PlayScreen | undefined} */
  get playing() {
    return this.screen instanceof PlayScreen ? this.screen : undefined;
  }

  /** @param {import("./input/commands.js").Command} command @returns {unknown} */
  dispatch(command) {
    const { playing, screen } = this;
    const dialog = openedDialog();
    if (command.type === "back") return this.#closeTopmost() || EMBEDDED || this.router.toAtlas();
    if (this.#waiting && playing && command.type !== "cursor") {
      this.#waiting = false;
      this.#begin(playing.attempt.entry, playing.attempt);
      playing.enter();
    }
    if (command.type === "settings" || command.type === "help") {
      playing?.cancelGesture();
      const genre = playing?.game.genre ?? (screen instanceof AtlasScreen ? screen.genre : undefined) ?? GENRES[0];
      return command.type === "help" ? openHelp(this, genre) : openSettings(this);
    }
    if (playing && !dialog) return playing.command(command);
    const scope = dialog ?? document.body;
    if (command.type === "direction") moveFocus(scope, command.down, command.across);
    if (command.type === "confirm") pressFocused(scope);
  }

  /** Shows the time. */
  tick() {
    if (!(this.screen instanceof MessageScreen)) this.screen?.tick();
  }

  /** Another tab has written saves. */
  savesChanged() {
    if (this.#waiting) return this.router.reopen();
    if (!this.#takeInSaves()) return;
    const text = "Its progress was last saved in another tab, so it has stopped here. Nothing is lost.";
    closeDialog();
    this.#show(
      new MessageScreen(this, "This chart is open elsewhere", text, ["Play it here", () => this.router.reopen()]),
    );
  }

  /** An import has written saves. Its dialog stays open, over the chart as it now stands. */
  savesImported() {
    const replaced = this.#takeInSaves();
    if (replaced) this.#play(replaced);
  }

  /** Brings the atlas up to date, or leaves and returns a chart whose save is no longer this page's. */
  #takeInSaves() {
    const { playing, screen } = this;
    if (screen instanceof AtlasScreen) screen.refresh();
    if (!playing || playing.attempt.finished || !playing.attempt.checkTakenOver()) return;
    this.#leave();
    return playing.attempt.entry;
  }

  keepAwake() {
    this.#wakeLock.hold(Boolean(!EMBEDDED && this.playing && !this.playing.game.solved && !document.hidden));
  }

  /** Backing out, short of leaving the screen. Says whether there was anything to back out of. */
  #closeTopmost() {
    return Boolean(this.playing?.cancelGesture() || closeDialog() || this.playing?.closeHint());
  }

  /** @param {string} path */
  #open(path) {
    const from = this.playing?.attempt.entry;
    closeDialog();
    this.#leave();
    const { days } = this;
    days?.catchUp();
    const [dated, day] = path.match(/^(?:today|day\/(.{10}))\/?$/) ?? [];
    if (!path || (days && dated && (!day || new Date(day).toJSON()?.startsWith(day))))
      return this.#show(new AtlasScreen(this, days && new DayView(this, days, day, from)), from);
    const [, kind, rest = ""] = path.match(/^(chart|link|embed)\/(.*)/s) ?? [];
    if (kind === "link") return this.#openLink(rest);
    const id = decoded(rest).replace(/\/$/, "");
    const entry = this.library.withId(id);
    if (entry) return this.#play(entry);
    const text = kind
      ? `This atlas has no chart with the id “${id.slice(0, 80)}”. It may belong to another pack, or the address may be cut short.`
      : "This address leads to no chart. It may be mistyped or cut short.";
    this.#show(new MessageScreen(this, "Chart not found", text));
  }

  /** @param {string} text */
  #openLink(text) {
    try {
      const { chart, warning } = readLink(text);
      this.#play(this.library.entryFor(chart));
      if (warning) notify(warning);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.#show(new MessageScreen(this, "This link cannot be opened", error.message));
    }
  }

  /** @param {import("./game/library.js").Entry} entry */
  #play(entry) {
    this.#show(new PlayScreen(this, this.#waiting ? this.attempts.unopened(entry) : this.#begin(entry)));
  }

  /** @param {import("./game/library.js").Entry} entry @param {import("./game/attempt.js").Attempt} [shown] */
  #begin(entry, shown) {
    const { attempt, started } = this.attempts.open(entry, shown, EMBEDDED ? "it was played in another page" : null);
    const { shelf, grade, fingerprint } = entry;
    const place = shelf && {
      pack: shelf.pack.name,
      shelf: shelf.name,
      grade: this.settings.values.grade && (grade ?? ""),
    };
    if (!EMBEDDED) this.settings.set({ lastChart: fingerprint, ...place });
    if (started) this.hooks.emit("start", attempt);
    return attempt;
  }

  #leave() {
    this.playing?.leave();
    this.screen?.element.remove();
    this.screen = undefined;
  }

  /** @param {NonNullable<App["screen"]>} screen @param {import("./game/library.js").Entry} [from] */
  #show(screen, from) {
    this.screen = screen;
    document.title = `${screen.title} – Chartwright`;
    document.body.prepend(screen.element);
    document.documentElement.classList.toggle("playing", screen instanceof PlayScreen);
    if (screen instanceof PlayScreen) document.body.dataset.genre = screen.game.genre.name;
    else delete document.body.dataset.genre;
    if (this.#waiting) this.playing?.refresh();
    else screen.enter(from);
    this.keepAwake();
  }

  #applySettings() {
    const { theme, reducedMotion } = this.settings.values;
    const root = document.documentElement;
    if (theme === "system") delete root.dataset.theme;
    else root.dataset.theme = theme;
    root.classList.toggle("still", reducedMotion);
    this.sound.update();
    if (!(this.screen instanceof MessageScreen)) this.screen?.refresh();
  }
}
