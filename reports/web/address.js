// The whole view lives after the # of the address, so that it can be sent to a colleague.
import { decoded } from "../../player/web/kit/address.js";

/** @typedef {{view: string, id: string, query: URLSearchParams}} Address */

/** @param {string} hash @returns {Address} */
export function readAddress(hash) {
  const [, view = "", id = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { view: view || "overview", id: decoded(id), query: new URLSearchParams(query) };
}

/** Empty values are left out. @param {string} path @param {Iterable<[string, string]>} [query] */
export function address(path, query = []) {
  const text = new URLSearchParams([...query].filter(([, value]) => value)).toString();
  return `#/${path}${text && "?"}${text}`;
}

/** @param {{id: string}} chart @param {Iterable<[string, string]>} [query] */
export const chartAddress = ({ id }, query) => address(`chart/${encodeURIComponent(id)}`, query);
