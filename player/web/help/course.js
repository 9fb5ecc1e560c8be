// The course, where the site has it. Its shelves are lessons, and each lists the techniques that it teaches.
import { prose } from "../dialogs/facts.js";
import { entryAddress } from "../game/library.js";
import { closeDialog, openDialog } from "../kit/dialogs.js";
import { button } from "../kit/elements.js";
import * as router from "../site/router.js";
import { library } from "../site/state.js";
/** @import {Shelf} from "../game/library.js" */

const SHELVES = library.packs.flatMap(({ shelves }) => shelves);

/** @param {string} genre */
export const lessonsIn = (genre) =>
  SHELVES.filter(({ teaches, entries }) => teaches && entries[0].chart.genre === genre);

/** A hint's way to its lesson. It shows the words first, so that reading them does not leave the chart. @param {Shelf} lesson */
export function lessonButton({ title, introduction, entries }) {
  const tryIt = button("Try it on a small chart", () => closeDialog() && router.visit(entryAddress(entries[0])));
  const read = () => openDialog(`Lesson: ${title}`, [prose(introduction), tryIt]);
  return button("Lesson", read, { "aria-label": `Lesson: ${title}` });
}
