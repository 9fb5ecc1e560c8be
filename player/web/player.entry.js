import { App } from "./app.js";
import { connect } from "./online/index.js";
import { watchPage } from "./page.js";
import { startAtOneAddress } from "./screens/carry-over.js";

const app = new App(JSON.parse(document.getElementById("catalogue")?.textContent ?? "[]"));
startAtOneAddress(app, () => {
  watchPage(app);
  try {
    connect(app.hooks);
  } finally {
    app.start();
  }
});
