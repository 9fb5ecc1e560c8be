// The game as a whole: which screen is showing, and where each command goes.
import { LinkError, readLink } from "./charts/links.js";
import { DayWatcher, listedDays } from "./site/day-loader.js";
import { EMBEDDED, SITE_PATH } from "./site/embedding.js";
import { Attempts } from "./game/attempt.js";
import { spelledDay } from "./game/dates.js";
import { Days } from "./game/days.js";
import { Library } from "./game/library.js";
import { Settings } from "./game/settings.js";
import { Store } from "./game/store.js";
import { Streak } from "./game/streak.js";
import { GENRES } from "./genres/index.js";
import { moveFocus, pressFocused } from "./input/focus.js";
import { decoded } from "./kit/address.js";
import { element } from "./kit/elements.js";
import { Router, dayIn } from "./router.js";
import { AtlasScreen } from "./atlas/atlas.js";
import { DayView } from "./atlas/day.js";
import { closeDialog, dialogEvents, notify, openedDialog } from "./dialogs/dialogs.js";
import { openHelp } from "./help/help.js";
import { MessageScreen } from "./atlas/message.js";
import { PlayScreen } from "./play/play.js";
import { openSettings } from "./dialogs/settings.js";
import { Hooks } from "./hooks.js";
import { Sound } from "./sound.js";
import { WakeLock } from "./wake-lock.js";

export class App {
  /** @type {AtlasScreen | PlayScreen | MessageScreen | undefined} */
  screen;
  /** @type {import("./hooks.js").Action["input"]} */
  input = "pointer";
  #wakeLock = new WakeLock();
  /** An embedded chart takes no focus, starts no clock and saves nothing until it is touched. */
  #waiting = EMBEDDED;
  #dayWatcher;
  /** The id of a chart that is asked for on a daily site, and may yet come. @type {string | undefined} */
  #awaited;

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
    this.days = listed && new Days(listed, this.library, this.attempts);
    this.streak = this.days && new Streak(this.attempts, this.days, SITE_PATH);
    this.#dayWatcher = this.days && new DayWatcher(this.days, () => this.#daysChanged());
    this.hooks.on("finish", (attempt) => this.streak?.update(attempt));
    this.router = new Router(
      (path, solved) => this.#open(path, solved),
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
    if (!EMBEDDED) this.streak?.update();
    this.router.start();
  }

  /** The screen, if a chart is on it. @returns {PlayScreen | undefined} */
  get playing() {
    return this.screen instanceof PlayScreen ? this.screen : undefined;
  }

  /** What backing out leads to: in a word, and as a button's label. */
  get wayBack() {
    if (EMBEDDED) return { name: "More charts", label: "More charts, in a new tab" };
    const { backTo } = this.router;
    const day = dayIn(backTo);
    if (backTo && !day) return { name: "Your chart", label: "Back to your chart" };
    if (!day || day === "today") return { name: this.days ? "Today" : "Atlas", label: "Back to the atlas" };
    return { name: spelledDay(day, { day: "numeric", month: "long" }), label: `Back to ${spelledDay(day)}` };
  }

  /** @param {import("./input/commands.js").Command} command @returns {unknown} */
  dispatch(command) {
    const { playing, screen } = this;
    const dialog = openedDialog();
    if (command.type === "back") return this.#closeTopmost() || EMBEDDED || this.router.back();
    if (command.type !== "cursor") this.#wake();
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

  /** Shows the time, and follows the date while the player can see it. */
  tick() {
    const { screen, days } = this;
    if (!(screen instanceof MessageScreen)) screen?.tick();
    if (!days || document.hidden || this.playing) return;
    const lacksChart = this.#awaited
      ? !days.entries.some(({ id }) => id === this.#awaited)
      : !days.begun.has(days.today);
    this.#dayWatcher?.tick(lacksChart);
  }

  /** Plays a finished chart again. @param {import("./game/library.js").Entry} entry */
  practise(entry) {
    this.#leave();
    this.router.setSolved(false);
    this.#play(entry, false);
  }

  #wake() {
    const { playing } = this;
    if (!this.#waiting || !playing) return;
    this.#waiting = false;
    this.#begin(playing.attempt.entry, playing.attempt);
    playing.enter();
  }

  #daysChanged() {
    if (this.screen instanceof AtlasScreen) this.screen.refresh();
    if (!this.#awaited || !this.library.withId(this.#awaited)) return;
    // The player may be away, so the clock must not start until they ask.
    if (EMBEDDED) return this.router.reopen();
    this.#leave();
    const offer = /** @type {[string, () => void]} */ (["Play it", () => this.router.reopen()]);
    this.#show(new MessageScreen(this, "This chart's day has come", "It is ready to play.", offer));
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
    if (replaced) this.#play(replaced, true);
  }

  /** Brings the atlas up to date, or leaves and returns a chart whose save is no longer this page's. */
  #takeInSaves() {
    const { playing, screen } = this;
    this.days?.offer();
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

  /** @param {string} path @param {boolean} solved Whether a chart was left solved at this place in the history. */
  #open(path, solved) {
    const from = this.playing?.attempt.entry;
    closeDialog();
    this.#leave();
    const { days } = this;
    days?.catchUp();
    const day = dayIn(path);
    if (!path || (days && day)) {
      const dayView = days && new DayView(this, days, day === "today" ? undefined : day, from);
      return this.#show(new AtlasScreen(this, dayView), from);
    }
    const [, kind, rest = ""] = path.match(/^(chart|link|embed)\/(.*)/s) ?? [];
    if (kind === "link") return this.#openLink(rest, solved);
    const id = decoded(rest).replace(/\/$/, "");
    const entry = this.library.withId(id);
    if (entry) return this.#play(entry, solved || EMBEDDED);
    if (days && kind) return this.#await(id);
    const text = kind
      ? `This atlas has no chart with the id “${id.slice(0, 80)}”. It may belong to another pack, or the address may be cut short.`
      : "This address leads to no chart. It may be mistyped or cut short.";
    this.#show(new MessageScreen(this, "Chart not found", text));
  }

  /** A site lists only its next day or so, and cannot tell a later chart from a wrong address. @param {string} id */
  #await(id) {
    const day = this.days?.entries.find((entry) => entry.id === id)?.day;
    const [title, text] = day
      ? ["This chart's day has not come yet", `It opens here on ${spelledDay(day)}.`]
      : [
          "This chart is not here yet",
          "Either its day has not come yet, and it will open here then, or the address is wrong.",
        ];
    this.#show(new MessageScreen(this, title, text));
    this.#awaited = id;
  }

  /** @param {string} text @param {boolean} solved */
  #openLink(text, solved) {
    try {
      const { chart, warning } = readLink(text);
      this.#play(this.library.entryFor(chart), solved);
      if (warning) notify(warning);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.#show(new MessageScreen(this, "This link cannot be opened", error.message));
    }
  }

  /** @param {import("./game/library.js").Entry} entry @param {boolean} showsFinish */
  #play(entry, showsFinish) {
    this.#show(new PlayScreen(this, this.#waiting ? this.attempts.unopened(entry) : this.#begin(entry), showsFinish));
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
    this.screen = this.#awaited = undefined;
  }

  /** @param {NonNullable<App["screen"]>} screen @param {import("./game/library.js").Entry} [from] */
  #show(screen, from) {
    this.screen = screen;
    document.title = `${screen.title} – Chartwright`;
    document.body.prepend(screen.element);
    document.documentElement.classList.toggle("playing", screen instanceof PlayScreen);
    if (screen instanceof PlayScreen) document.body.dataset.genre = screen.game.genre.name;
    else delete document.body.dataset.genre;
    if (this.#waiting) this.playing?.wait(() => this.#wake());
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
