// The player as `chartwright play` serves it.
import { EMBEDDED } from "./embedding.js";
import { app, launch } from "./launch.js";
import { reachServer } from "./online/remote.js";
import { startAtOneAddress } from "./screens/carry-over.js";

if (EMBEDDED) launch();
else startAtOneAddress(app, () => launch(reachServer));
