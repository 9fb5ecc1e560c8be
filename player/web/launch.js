import { App } from "./app.js";
import { EMBEDDED } from "./site/embedding.js";
import { connect } from "./results/index.js";
import { watchPage } from "./page.js";

export const app = new App(JSON.parse(document.getElementById("catalogue")?.textContent ?? "[]"));

/** @param {Parameters<typeof connect>[1]} [reachServer] */
export function launch(reachServer) {
  watchPage(app);
  try {
    // Someone who reads an article has joined no ranking and no playtest.
    if (!EMBEDDED) connect(app.hooks, reachServer);
  } finally {
    app.start();
  }
}
