// A screen that says why there is no board, and offers a way on.
import { button, element, icon } from "../kit/elements.js";

export class MessageScreen {
  /** @param {import("../app.js").App} app @param {string} title @param {string} text @param {[string, () => void]} [offer] */
  constructor(app, title, text, offer) {
    this.title = title;
    this.element = element(
      "main",
      { class: "lost", tabindex: -1 },
      icon("compass"),
      element("h1", {}, title),
      element("p", { role: "alert" }, text),
      element(
        "div",
        { class: "buttons" },
        button(app.wayBack.label, () => app.router.back(), { class: offer ? "button" : "button primary" }),
        offer && button(...offer, { class: "button primary" }),
      ),
    );
  }

  enter() {
    this.element.focus();
  }
}
