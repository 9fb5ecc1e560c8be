// The player as it is exported.
import { launch } from "./launch.js";

launch();
