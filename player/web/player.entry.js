// The player as it is exported.
import { App } from "./app.js";

new App().start();
