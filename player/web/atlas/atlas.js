// The atlas: every chart, by pack, shelf and grade.
import { GRADES, capitalised } from "../charts/chart.js";
import { applyPalette } from "../board/picture.js";
import { LinkError, readLink } from "../charts/links.js";
import { formatTime } from "../game/clock.js";
import { entryAddress, entryTitle } from "../game/library.js";
import { GENRES, genreOf } from "../genres/index.js";
import { lessonsIn } from "../help/course.js";
import { confirmThen } from "../dialogs/dialogs.js";
import { button, choices, element, icon, iconButton } from "../kit/elements.js";
import { byline, chartFacts, gradePips, prose, sizeOf, standingOf } from "../dialogs/facts.js";
import { illustration } from "../help/illustration.js";
import { openLinkDialog } from "../dialogs/paste.js";
import { SITE } from "../site/data.js";
import { ABOUT } from "./message.js";
import { openStatistics } from "./statistics.js";
import { thumbnail } from "../board/thumbnail.js";

/**
 * @typedef {import("../game/library.js").Entry} Entry
 * @typedef {import("../game/library.js").Pack} Pack
 * @typedef {import("../game/library.js").Shelf} Shelf
 */

export class AtlasScreen {
  element = element("main.atlas", { tabindex: -1 });
  /** @type {Map<string, import("../game/attempt.js").Attempt | undefined>} */
  #attempts = new Map();
  /** The times that are still running. @type {[HTMLElement, import("../game/attempt.js").Attempt][]} */
  #clocks = [];

  #dayView;

  /** @param {import("../app.js").App} app @param {import("./day.js").DayView | null} dayView On a daily site. */
  constructor(app, dayView) {
    this.app = app;
    this.#dayView = dayView;
    if (dayView) dayView.redraw = () => this.refresh();
    this.title = dayView?.title ?? "Atlas";
  }

  /** @param {Entry} [from] The chart just left, which is brought into view. */
  enter(from) {
    this.refresh();
    const tile = from && (this.#withKey(entryAddress(from)) ?? (from.day ? this.#withKey(from.day) : null));
    (tile ?? this.element).focus({ preventScroll: true });
    if (tile) tile.scrollIntoView({ block: "nearest" });
    else if (this.#dayView) scrollTo(0, 0);
  }

  get pack() {
    const { library, settings } = this.app;
    return library.packs.find(({ name }) => name === settings.values.pack) ?? library.packs.at(0);
  }

  /** The genre that help opens at. */
  get genre() {
    const entry = this.#dayView?.entries[0] ?? (this.pack && this.#chosenShelf(this.pack).entries[0]);
    return entry && genreOf(entry.chart);
  }

  refresh() {
    const { app, pack } = this;
    const dayView = this.#dayView;
    const focused = this.element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    const pasted = this.#pastedEntries();
    this.#attempts = new Map(
      [...app.library.entries, ...pasted].map((entry) => [entry.fingerprint, app.attempts.find(entry)]),
    );
    this.#clocks = [];
    if (this.genre) this.element.dataset.genre = this.genre.name;
    const header = element(
      "header",
      {},
      element(
        "h1",
        { dir: "auto" },
        SITE.icon ? element("img", { src: SITE.icon, alt: "" }) : icon("compass"),
        SITE.title,
      ),
      app.results?.listButton(),
      !dayView && iconButton("link", "Open a link", () => openLinkDialog(app)),
      dayView && iconButton("chart", "Statistics", () => openStatistics(app)),
      iconButton("help", "Rules and help", () => app.dispatch({ type: "help" })),
      iconButton("settings", "Settings", () => app.dispatch({ type: "settings" })),
    );
    for (const control of header.children) control.setAttribute("data-key", control.getAttribute("title") ?? "");
    const parts = [
      header,
      app.offer?.(),
      this.#continueCard([...app.library.entries, ...pasted].filter((entry) => !dayView?.entries.includes(entry))),
      dayView?.draw(),
      pack && this.#packs(),
      pack ? this.#shelves(pack) : !dayView && element("p", {}, "This atlas has no charts of its own."),
      pasted.length > 0 && element("section.others", {}, element("h2", {}, "Other charts"), this.#tiles(pasted)),
      element(
        "footer",
        {},
        !dayView && button([icon("chart"), "Statistics"], () => openStatistics(app)),
        ABOUT && element("a.button", { href: "#/about" }, "About"),
        document.querySelector("link[rel=alternate]") &&
          element("a.button", { href: "feed.xml", target: "_blank" }, "Feed"),
        button([icon("link"), "Open a puzz.link chart"], () => openLinkDialog(app)),
      ),
    ];
    this.element.replaceChildren(...parts.filter((part) => part instanceof Element));
    if (focused) this.#withKey(focused)?.focus({ preventScroll: true });
  }

  tick() {
    for (const [label, attempt] of this.#clocks) label.textContent = formatTime(attempt.milliseconds);
  }

  /** @param {string} key */
  #withKey(key) {
    const controls = /** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll("[data-key]"));
    return [...controls].find((control) => control.dataset.key === key);
  }

  /** @param {Entry} entry */
  #isSolved = (entry) =>
    entry.shelf?.formerly
      ? this.app.attempts.isSolved(entry)
      : Boolean(this.#attempts.get(entry.fingerprint)?.finished);

  /** Saved charts that are in none of this site's packs. */
  #pastedEntries() {
    const { library, attempts, days, unlistedSaves } = this.app;
    // If the earlier days could not be loaded, these may be theirs.
    return (days?.listedFrom ? [] : unlistedSaves).flatMap((print) => {
      try {
        const entry = library.entryFor(readLink(print).chart);
        return attempts.find(entry) ? entry : [];
      } catch (error) {
        if (error instanceof LinkError) return [];
        throw error;
      }
    });
  }

  /** @param {Entry[]} entries */
  #continueCard(entries) {
    const begun = entries.filter((entry) => this.#attempts.get(entry.fingerprint)?.finished === false);
    const entry = begun.find(({ fingerprint }) => fingerprint === this.app.settings.values.lastChart) ?? begun.at(0);
    if (!entry) return false;
    const card = element(
      "a.continue",
      { href: entryAddress(entry), "data-key": "continue", "data-genre": entry.chart.genre },
      thumbnail(entry.chart, this.#attempts.get(entry.fingerprint)?.marks),
      element(
        "span",
        {},
        element("b", {}, "Continue"),
        element("small", {}, `${genreOf(entry.chart).title} · ${entryTitle(entry)}`),
      ),
      icon("next"),
    );
    return applyPalette(entry.chart, card);
  }

  /** @param {Entry[]} entries */
  #progress(entries) {
    const solved = entries.filter(this.#isSolved).length;
    const bar = element("span.bar", {});
    bar.style.setProperty("--done", `${(100 * solved) / entries.length}%`);
    return [bar, element("small", {}, `${solved} of ${entries.length}`)];
  }

  #packs() {
    const { library, settings } = this.app;
    const cards = library.packs.map((pack) => {
      const genre = genreOf(pack.entries[0].chart);
      const text = element(
        "span",
        {},
        element("b", {}, pack.title),
        element("em", {}, pack.shelves[0].teaches ? "One idea at a time" : genre.lesson.tagline),
        this.#progress(pack.entries),
      );
      const cover = element("span.cover", { "aria-hidden": true }, illustration(genre, genre.lesson.cover));
      return button([cover, text], () => settings.set({ pack: pack.name, shelf: "", grade: "" }), {
        class: null,
        "aria-pressed": pack === this.pack,
        "data-key": `pack ${pack.name}`,
        "data-genre": genre.name,
      });
    });
    return element("div.packs", { role: "group", "aria-label": "Games" }, cards);
  }

  /** @param {Pack} pack */
  #chosenShelf({ shelves }) {
    return shelves.find(({ name }) => name === this.app.settings.values.shelf) ?? shelves[0];
  }

  /** All of one game's lessons, to be read down the page. @param {Pack} pack @param {string} genre */
  #course(pack, genre) {
    const { library, settings } = this.app;
    const lessons = lessonsIn(library, genre);
    /** @type {[string, string][]} */
    const games = GENRES.filter(({ name }) => lessonsIn(library, name).length).map(({ name, title }) => [name, title]);
    return element(
      "section",
      { "aria-label": pack.title },
      prose(pack.introduction),
      element(
        "div.shelf-bar",
        {},
        choices("Game", games, genre, (name) => settings.set({ shelf: lessonsIn(library, name)[0].name })),
        this.#nextLink(lessons.flatMap(({ entries }) => entries)),
      ),
      lessons.flatMap(({ title, introduction, entries }, at) => [
        this.#heading([`${at + 1}. ${title}`], entries),
        prose(introduction),
        this.#tiles(entries),
      ]),
    );
  }

  /** @param {Pack} pack */
  #shelves(pack) {
    const { settings } = this.app;
    const shelf = this.#chosenShelf(pack);
    if (shelf.teaches) return this.#course(pack, shelf.entries[0].chart.genre);
    /** @param {Shelf} option @returns {[string, Node[]]} */
    const shelfOption = ({ name, title, entries }) => {
      const sizes = new Set(entries.map(sizeOf));
      const size = element("small", {}, sizes.size > 1 ? "Mixed sizes" : [...sizes][0]);
      return [name, [element("b", {}, title), size, ...this.#progress(entries)]];
    };
    const shelves = choices("Shelves", pack.shelves.map(shelfOption), shelf.name, (name) =>
      settings.set({ shelf: name }),
    );
    shelves.className = "shelves";
    return element(
      "section",
      { "aria-label": pack.title },
      prose(pack.introduction),
      shelves,
      prose(shelf.introduction),
      this.#charts(shelf),
    );
  }

  /** @param {Shelf} shelf */
  #charts(shelf) {
    const { settings } = this.app;
    const grades = GRADES.filter((grade) => shelf.entries.some((entry) => entry.grade === grade));
    const chosen = grades.includes(settings.values.grade) ? settings.values.grade : "";
    const shown = shelf.entries.filter((entry) => !chosen || entry.grade === chosen);
    /** @type {[string, string][]} */
    const options = ["", ...grades].map((grade) => [grade, capitalised(grade || "all")]);
    // An editor may have ordered the shelf by hand, so it is only divided where that keeps its order.
    const sorted = shown.every(
      (entry, at) => !at || grades.indexOf(entry.grade ?? "") >= grades.indexOf(shown[at - 1].grade ?? ""),
    );
    const groups = sorted ? grades.map((grade) => shown.filter((entry) => entry.grade === grade)) : [shown];
    return [
      element(
        "div.shelf-bar",
        {},
        grades.length > 1 && choices("Grade", options, chosen, (grade) => settings.set({ grade })),
        this.#nextLink(shown),
      ),
      ...groups
        .filter((group) => group.length)
        .flatMap((group) => [
          this.#heading(sorted ? [capitalised(group[0].grade ?? ""), gradePips(group[0].grade)] : [shelf.title], group),
          this.#tiles(group),
        ]),
    ];
  }

  /** @param {Entry[]} entries */
  #nextLink(entries) {
    const next = entries.find((entry) => !this.#isSolved(entry));
    return next
      ? element("a.button.primary", { href: entryAddress(next), "data-key": "next" }, "Next unsolved", icon("next"))
      : element("p.all-solved", {}, icon("tick"), "All solved");
  }

  /** @param {(string | Node)[]} title @param {Entry[]} entries */
  #heading(title, entries) {
    const solved = entries.filter(this.#isSolved).length;
    return element("h2", {}, title, element("small", {}, `${solved} of ${entries.length} solved`));
  }

  /** @param {Entry[]} entries */
  #tiles(entries) {
    const items = entries.map((entry) => {
      const item = element("li", {}, this.#tile(entry), !entry.shelf && this.#removeButton(entry));
      if (entry.chart.genre !== entries[0].chart.genre) applyPalette(entry.chart, item);
      return item;
    });
    return applyPalette(entries[0].chart, element("ul.tiles", {}, items));
  }

  /** @param {Entry} entry */
  #removeButton(entry) {
    const title = entryTitle(entry);
    const remove = () => {
      this.app.attempts.remove(entry);
      this.enter();
    };
    const text = `${chartFacts(entry)}. Its marks and its time go with it, and only its link can open it again.`;
    return button("Remove", () => confirmThen(`Remove ${title}?`, text, "Remove", remove), {
      "aria-label": `Remove ${title}`,
      "data-key": `remove ${entry.fingerprint}`,
    });
  }

  /** @param {Entry} entry */
  #tile(entry) {
    const attempt = this.#attempts.get(entry.fingerprint);
    const state = this.#isSolved(entry) ? "solved" : attempt ? "begun" : "new";
    const timed = attempt && (attempt.finished || this.app.settings.values.showClock);
    const time = timed ? formatTime(attempt.milliseconds) : null;
    const timeLabel = element("span", {}, time ?? (attempt ? "Begun" : ""));
    if (timed && attempt.clock) this.#clocks.push([timeLabel, attempt]);
    const facts = [
      entryTitle(entry),
      byline(entry),
      chartFacts(entry),
      state,
      time,
      ...(attempt ? standingOf(attempt) : []),
    ];
    const label = facts.filter(Boolean).join(", ");
    const address = entryAddress(entry);
    return element(
      "a",
      {
        href: address,
        "data-key": address,
        "data-state": state,
        "data-genre": entry.chart.genre,
        title: label,
      },
      thumbnail(entry.chart, attempt?.marks),
      element(
        "span.caption",
        { "aria-hidden": true },
        element("b", {}, String(entry.number || sizeOf(entry))),
        attempt ? timeLabel : gradePips(entry.grade),
      ),
      (entry.name || !entry.shelf) && element("small", { "aria-hidden": true }, entryTitle(entry)),
      element("span.unseen", {}, label),
      state !== "new" && element("span.badge", {}, icon(state === "solved" ? "tick" : "more")),
    );
  }
}
