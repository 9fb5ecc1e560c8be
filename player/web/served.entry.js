// The player as `chartwright play` serves it.
import { App } from "./app.js";
import { startAtOneAddress } from "./server/carry-over.js";
import { reachServer } from "./server/index.js";
import { EMBEDDED } from "./site/embedding.js";

const app = new App();
if (EMBEDDED) app.start();
else startAtOneAddress(app, () => app.start(reachServer));
