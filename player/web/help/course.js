// The course, where the site has it. Its shelves are lessons, and each lists the techniques that it teaches.
import { entryAddress } from "../game/library.js";
import { element } from "../kit/elements.js";
import { closeDialog, openDialog } from "../dialogs/dialogs.js";
import { prose } from "../dialogs/facts.js";
/** @import {Shelf} from "../game/library.js" */

/** @param {import("../game/library.js").Library} library @param {string} genre */
export const lessonsIn = ({ packs }, genre) =>
  packs.flatMap(({ shelves }) => shelves).filter(({ teaches, entries }) => teaches && entries[0].chart.genre === genre);

/** To its first chart, which may be the one that is open under the dialog. @param {Shelf} lesson @param {string} label @param {import("../kit/elements.js").Attributes} [attributes] */
export const lessonLink = ({ entries }, label, attributes) =>
  element("a.lesson", { href: entryAddress(entries[0]), onclick: closeDialog, ...attributes }, label);

/**
 * A hint's link. It shows the lesson's words first, so that reading them does not leave the chart.
 * @param {Shelf} lesson @param {import("../router.js").Router} router
 */
export function hintLink(lesson, router) {
  const title = `Lesson: ${lesson.title}`;
  /** @param {Event} event */
  const tryIt = (event) => {
    event.preventDefault();
    closeDialog();
    router.visit(entryAddress(lesson.entries[0]));
  };
  /** @param {Event} event */
  const read = (event) => {
    event.preventDefault();
    const link = lessonLink(lesson, "Try it on a small chart", { class: "button", onclick: tryIt });
    openDialog(title, [prose(lesson.introduction), link]);
  };
  return lessonLink(lesson, "Lesson", { class: "button", "aria-label": title, onclick: read });
}
