// Where the page is shown.
import { unlessThrown } from "../kit/errors.js";

/** `#/embed/<id>`: one chart in a frame of someone else's page. */
export const isEmbedAddress = () => /^#\/?embed\//.test(location.hash);

/** A page is embedded, or not, for as long as it is open. */
export const EMBEDDED = isEmbedAddress();

/** Browsers give a frame in another site's page a storage apart from the site's own. */
export const IN_FOREIGN_FRAME = !unlessThrown(() => top?.document);

/** Tells this site from others on its host, which share its storage. */
export const SITE_PATH = location.pathname.replace(/index\.html$/, "");
