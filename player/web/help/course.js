// The course, where the site has it. Its shelves are lessons, and each lists the techniques that it teaches.
import { prose } from "../dialogs/facts.js";
import { entryAddress } from "../game/library.js";
import { closeDialog, openDialog } from "../kit/dialogs.js";
import { element } from "../kit/elements.js";
import * as router from "../site/router.js";
import { library } from "../site/state.js";
/** @import {Shelf} from "../game/library.js" */

const SHELVES = library.packs.flatMap(({ shelves }) => shelves);

/** @param {string} genre */
export const lessonsIn = (genre) =>
  SHELVES.filter(({ teaches, entries }) => teaches && entries[0].chart.genre === genre);

/** To its first chart, which may be the one that is open under the dialog. @param {Shelf} lesson @param {string} label @param {import("../kit/elements.js").Attributes} [attributes] */
export const lessonLink = ({ entries }, label, attributes) =>
  element("a.lesson", { href: entryAddress(entries[0]), onclick: closeDialog, ...attributes }, label);

/** A hint's link. It shows the lesson's words first, so that reading them does not leave the chart. @param {Shelf} lesson */
export function hintLink(lesson) {
  const title = `Lesson: ${lesson.title}`;
  /** @param {string} label @param {() => void} act In place of following the link. @param {string} [spoken] */
  const link = (label, act, spoken) =>
    lessonLink(lesson, label, {
      class: "button",
      "aria-label": spoken,
      onclick: (event) => (event.preventDefault(), act()),
    });
  const tryIt = () => closeDialog() && router.visit(entryAddress(lesson.entries[0]));
  const read = () => openDialog(title, [prose(lesson.introduction), link("Try it on a small chart", tryIt)]);
  return link("Lesson", read, title);
}
