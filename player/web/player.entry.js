import { App } from "./app.js";
import { EMBEDDED } from "./embedding.js";
import { connect } from "./online/index.js";
import { watchPage } from "./page.js";
import { startAtOneAddress } from "./screens/carry-over.js";

const app = new App(JSON.parse(document.getElementById("catalogue")?.textContent ?? "[]"));
const start = () => {
  watchPage(app);
  try {
    // Someone who reads an article has joined no ranking and no playtest.
    if (!EMBEDDED) connect(app.hooks);
  } finally {
    app.start();
  }
};
if (EMBEDDED) start();
else startAtOneAddress(app, start);
