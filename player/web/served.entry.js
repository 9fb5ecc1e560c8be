// The player as `chartwright play` serves it.
import { EMBEDDED } from "./site/embedding.js";
import { app, launch } from "./launch.js";
import { reachServer } from "./server/index.js";
import { startAtOneAddress } from "./server/carry-over.js";

if (EMBEDDED) launch();
else startAtOneAddress(app, () => launch(reachServer));
