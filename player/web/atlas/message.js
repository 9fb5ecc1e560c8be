// The screens that are only words.
import { PRIMARY, button, element, icon, iconButton } from "../kit/elements.js";
import { SITE } from "../site/data.js";
import * as router from "../site/router.js";

/** The editor's page, which the export has made safe. @type {HTMLTemplateElement | null} */
export const ABOUT = document.querySelector("template#about");

/** Says why there is no board, and offers a way on. @param {string} title @param {string} text @param {string} [retry] Labels a button that opens the address again. */
export function messageScreen(title, text, retry) {
  const back = button(router.wayBack().label, router.back, retry ? {} : PRIMARY);
  const ways = element("div.buttons", back, retry && button(retry, router.reopen, PRIMARY));
  const parts = [icon("compass"), element("h1", title), element("p", { role: "alert" }, text), ways];
  const main = element("main.lost", { tabindex: -1 }, parts);
  return { title, element: main, enter: () => main.focus() };
}

export function aboutScreen() {
  const back = iconButton("back", router.wayBack().label, router.back);
  const words = element("div.scroller", { tabindex: 0, dir: "auto" }, ABOUT?.content.cloneNode(true));
  const header = element("header", back, element("h1", `About ${SITE.title}`));
  return { title: "About", element: element("main.about", header, words), enter: () => words.focus() };
}
