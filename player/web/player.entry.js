import { App } from "./app.js";
import { connect } from "./online/index.js";
import { watchPage } from "./page.js";

const app = new App(JSON.parse(document.getElementById("catalogue")?.textContent ?? "[]"));
watchPage(app);
try {
  connect(app.seam);
} finally {
  app.start();
}
