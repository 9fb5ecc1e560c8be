// The screens that are only words.
import { PRIMARY, button, element, icon, iconButton } from "../kit/elements.js";
import { SITE } from "../site/data.js";
/** @import {App} from "../app.js" */

/** The editor's page, which the export has made safe. @type {HTMLTemplateElement | null} */
export const ABOUT = document.querySelector("template#about");

/** Says why there is no board, and offers a way on. @param {App} app @param {string} title @param {string} text @param {string} [retry] */
export function messageScreen(app, title, text, retry) {
  const back = button(app.wayBack.label, () => app.router.back(), retry ? {} : PRIMARY);
  const ways = element("div.buttons", back, retry && button(retry, () => app.router.reopen(), PRIMARY));
  const parts = [icon("compass"), element("h1", title), element("p", { role: "alert" }, text), ways];
  const main = element("main.lost", { tabindex: -1 }, parts);
  return { title, element: main, enter: () => main.focus() };
}

/** @param {App} app */
export function aboutScreen(app) {
  const back = iconButton("back", app.wayBack.label, () => app.router.back());
  const words = element("div.scroller", { tabindex: 0, dir: "auto" }, ABOUT?.content.cloneNode(true));
  const header = element("header", back, element("h1", `About ${SITE.title}`));
  return { title: "About", element: element("main.about", header, words), enter: () => words.focus() };
}
