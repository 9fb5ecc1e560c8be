// The atlas: every chart, by pack, shelf and grade.
import { GRADES, capitalised } from "../charts/chart.js";
import { LinkError, orLinkError, readLink } from "../charts/links.js";
import { gradePips, prose, sizeOf } from "../dialogs/facts.js";
import { openLinkDialog } from "../dialogs/paste.js";
import { spelledDay } from "../game/dates.js";
import { entryAddress, entryTitle } from "../game/library.js";
import { GENRES, genreOf } from "../genres/index.js";
import { lessonsIn } from "../help/course.js";
import { illustration } from "../help/illustration.js";
import { button, choices, element, fill, icon, iconButton } from "../kit/elements.js";
import { carryOverOffer } from "../results/carry-over.js";
import * as results from "../results/index.js";
import { SITE } from "../site/data.js";
import { days } from "../site/days.js";
import { attempts, choose, library, settings, unlistedSaves } from "../site/state.js";
import { archive, dayPanel } from "./day.js";
import { ABOUT } from "./message.js";
import { openStatistics } from "./statistics.js";
import { chartCard, tiles } from "./tiles.js";
/** @import {Entry, Pack, Shelf} from "../game/library.js" */

/**
 * @param {import("../app.js").App} app @param {string} [day] On a daily site: today, if none.
 * @param {Entry} [from] The chart just left, which is brought into view.
 */
export function atlasScreen(app, day, from) {
  const main = element("main.atlas", { tabindex: -1 });
  /** The one that the archive is turned to, as in 2027-01. */
  let month = (day ?? from?.day)?.slice(0, 7);
  const ofTheDay = () => days?.begun.get(day ?? days.today) ?? [];
  /** @param {string | null} [key] @returns {HTMLElement | null} */
  const withKey = (key) => (key ? main.querySelector(`[data-key="${CSS.escape(key)}"]`) : null);
  const chart = () => (ofTheDay()[0] ?? (chosenPack() && chosenShelf(chosenPack()).entries[0]))?.chart;

  function enter() {
    refresh();
    const tile = from && (withKey(entryAddress(from)) ?? withKey(from.day));
    (tile ?? main).focus({ preventScroll: true });
    if (tile) tile.scrollIntoView({ block: "nearest" });
    else if (days) scrollTo(0, 0);
  }

  function refresh() {
    const focused = main.querySelector(":focus")?.getAttribute("data-key");
    const [pack, pasted] = [chosenPack(), pastedEntries()];
    const emblem = SITE.icon ? element("img", { src: SITE.icon, alt: "" }) : icon("compass");
    const header = element(
      "header",
      element("h1", { dir: "auto" }, emblem, SITE.title),
      results.listButton(),
      !days && iconButton("link", "Open a link", () => openLinkDialog()),
      days && iconButton("chart", "Statistics", openStatistics),
      iconButton("help", "Rules and help", () => app.dispatch({ type: "help" })),
      iconButton("settings", "Settings", () => app.dispatch({ type: "settings" })),
    );
    for (const control of header.children) control.setAttribute("data-key", control.getAttribute("title") ?? "");
    const turnTo = (/** @type {string} */ wanted) => (month = wanted) && refresh();
    const removed = () => (refresh(), main.focus({ preventScroll: true }));
    const feed = document.querySelector("link[rel=alternate]");
    fill(
      main,
      header,
      carryOverOffer(),
      continueCard([...library.entries, ...pasted].filter((entry) => !ofTheDay().includes(entry))),
      days && element("div.daily", dayPanel(days, day ?? days.today), archive(days, day ?? days.today, month, turnTo)),
      pack ? [packCards(), shelvesOf(pack)] : !days && element("p", "This atlas has no charts of its own."),
      pasted.length > 0 && element("section.others", element("h2", "Other charts"), tiles(pasted, removed)),
      element(
        "footer",
        !days && button([icon("chart"), "Statistics"], openStatistics),
        ABOUT && element("a.button", { href: "#/about" }, "About"),
        feed && element("a.button", { href: "feed.xml", target: "_blank" }, "Feed"),
        button([icon("link"), "Open a puzz.link chart"], () => openLinkDialog()),
      ),
    );
    withKey(focused)?.focus({ preventScroll: true });
  }

  return { title: day ? spelledDay(day) : days ? "Today" : "Atlas", element: main, enter, refresh, chart };
}

/** Saved charts that are in none of this site's packs. */
function pastedEntries() {
  // If the earlier days could not be loaded, these may be theirs.
  return (days?.listedFrom ? [] : unlistedSaves())
    .map((print) => orLinkError(() => readLink(print)))
    .flatMap((read) => (read instanceof LinkError ? [] : library.entryFor(read.chart)))
    .filter((entry) => attempts.find(entry));
}

/** @param {Entry[]} entries */
function continueCard(entries) {
  const begun = entries.filter((entry) => attempts.find(entry)?.finished === false);
  const entry = begun.find(({ fingerprint }) => fingerprint === settings().lastChart) ?? begun.at(0);
  if (!entry) return false;
  const words = [element("b", "Continue"), element("small", `${genreOf(entry.chart).title} · ${entryTitle(entry)}`)];
  return chartCard(entry, words, { "data-key": "continue" });
}

/** @param {Entry[]} entries */
function progress(entries) {
  const solved = entries.filter(attempts.isSolved).length;
  const bar = element("span.bar");
  bar.style.setProperty("--done", `${(100 * solved) / entries.length}%`);
  return [bar, element("small", `${solved} of ${entries.length}`)];
}

function packCards() {
  const cards = library.packs.map((pack) => {
    const genre = genreOf(pack.entries[0].chart);
    const tagline = element("em", pack.shelves[0].teaches ? "One idea at a time" : genre.lesson.tagline);
    const text = element("span", element("b", pack.title), tagline, progress(pack.entries));
    const cover = element("span.cover", { "aria-hidden": true }, illustration(genre, genre.lesson.cover));
    const state = { class: null, "aria-pressed": pack === chosenPack(), "data-key": `pack ${pack.name}` };
    return button([cover, text], () => choose({ pack: pack.name, shelf: "", grade: "" }), state);
  });
  return element("div.packs", { role: "group", "aria-label": "Games" }, cards);
}

const chosenPack = () => library.packs.find(({ name }) => name === settings().pack) ?? library.packs[0];

/** @param {Pack} pack */
const chosenShelf = ({ shelves }) => shelves.find(({ name }) => name === settings().shelf) ?? shelves[0];

/** @param {Pack} pack */
function shelvesOf(pack) {
  const shelf = chosenShelf(pack);
  const parts = shelf.teaches
    ? course(shelf.entries[0].chart.genre)
    : [shelfChoices(pack, shelf), prose(shelf.introduction), ...chartsOn(shelf)];
  return element("section", { "aria-label": pack.title }, prose(pack.introduction), parts);
}

/** All of one game's lessons, to be read down the page. @param {string} genre */
function course(genre) {
  const lessons = lessonsIn(genre);
  /** @type {[string, string][]} */
  const games = GENRES.filter(({ name }) => lessonsIn(name).length).map(({ name, title }) => [name, title]);
  const chooser = choices("Game", games, genre, (name) => choose({ shelf: lessonsIn(name)[0].name }));
  return [
    element("div.shelf-bar", chooser, nextLink(lessons.flatMap(({ entries }) => entries))),
    ...lessons.flatMap((each, at) => group([`${at + 1}. ${each.title}`], each.entries, each.introduction)),
  ];
}

/** @param {Pack} pack @param {Shelf} chosen */
function shelfChoices({ shelves }, chosen) {
  /** @type {[string, Node[]][]} */
  const options = shelves.map(({ name, title, entries }) => {
    const [size, other] = new Set(entries.map(sizeOf));
    return [name, [element("b", title), element("small", other ? "Mixed sizes" : size), ...progress(entries)]];
  });
  const chooser = choices("Shelves", options, chosen.name, (shelf) => choose({ shelf }));
  return Object.assign(chooser, { className: "shelves" });
}

/** @param {Shelf} shelf */
function chartsOn(shelf) {
  const grades = GRADES.filter((grade) => shelf.entries.some((entry) => entry.grade === grade));
  const chosen = grades.includes(settings().grade) ? settings().grade : "";
  const shown = shelf.entries.filter((entry) => !chosen || entry.grade === chosen);
  /** @type {[string, string][]} */
  const options = ["", ...grades].map((grade) => [grade, capitalised(grade || "all")]);
  const chooser = grades.length > 1 && choices("Grade", options, chosen, (grade) => choose({ grade }));
  const ofGrade = (/** @type {string} */ grade) => shown.filter((entry) => entry.grade === grade);
  // An editor may have ordered the shelf by hand, so it is only divided where that keeps its order.
  const groups = grades.flatMap(ofGrade).every((entry, at) => entry === shown[at])
    ? (chosen ? [chosen] : grades).flatMap((each) => group([capitalised(each), gradePips(each)], ofGrade(each)))
    : group([shelf.title], shown);
  return [element("div.shelf-bar", chooser, nextLink(shown)), ...groups];
}

/** @param {Entry[]} entries */
function nextLink(entries) {
  const next = entries.find((entry) => !attempts.isSolved(entry));
  return next
    ? element("a.button.primary", { href: entryAddress(next), "data-key": "next" }, "Next unsolved", icon("next"))
    : element("p.all-solved", icon("tick"), "All solved");
}

/** @param {(string | Node)[]} title @param {Entry[]} entries @param {string} [introduction] */
function group(title, entries, introduction) {
  const count = element("small", `${entries.filter(attempts.isSolved).length} of ${entries.length} solved`);
  return [element("h2", title, count), prose(introduction), tiles(entries)];
}
