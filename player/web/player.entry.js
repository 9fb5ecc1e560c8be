import { App } from "./app.js";
import { startAtOneAddress } from "./results/carry-over.js";
import { SERVER } from "./results/storage.js";

if (SERVER) startAtOneAddress(new App());
else new App().start();
