// Requests to the server, and this browser's token.

const TIMEOUT = 10_000;
/** Browsers let a request outlive its page only while all such bodies come to under 64 kB. */
const MAX_KEEPALIVE = 30_000;
const UNKNOWN_TOKEN = 401;

/** @typedef {{ok: boolean, status: number, body: any}} Reply A refusal is final. What is worth another try is thrown. */

/** Milliseconds to wait after so many failures in a row: briefly for as long as a finish can rank. @param {number} failures */
export const retryDelay = (failures) => (failures < 30 ? 500 : 5000);

export class Server {
  /** @type {Promise<void> | null} */
  #registering = null;

  /** @param {import("../game/store.js").Values} storage What is kept for this server alone. */
  constructor(storage) {
    this.storage = storage;
  }

  /** @returns {string | undefined} */
  get #token() {
    return this.storage.stored("token");
  }

  /** Null if it cannot be had. @param {string} path @param {object} [forStrangers] The answer if the server does not know this browser. */
  async read(path, forStrangers) {
    if (forStrangers && !this.#token) return forStrangers;
    const reply = await this.#request("GET", path).catch(() => null);
    return reply?.ok ? reply.body : reply?.status === UNKNOWN_TOKEN ? forStrangers : null;
  }

  /** Becomes a player first if this server does not know the browser. @param {string} method @param {string} path @param {object} [body] */
  async change(method, path, body) {
    const token = this.#token;
    const reply = token && (await this.#request(method, path, body));
    if (reply && reply.status !== UNKNOWN_TOKEN) return reply;
    if (this.#token === token) this.#registering ??= this.#register(token).finally(() => (this.#registering = null));
    await this.#registering;
    return this.#request(method, path, body);
  }

  /** @param {string | undefined} unknown The token that the server does not know. */
  async #register(unknown) {
    const { body } = await this.#request("POST", "players", {});
    // Another tab may have registered meanwhile, and started an attempt under its token.
    if (this.#token === unknown) this.storage.store("token", body.token);
  }

  /** @param {string} method @param {string} path @param {object} [body] @returns {Promise<Reply>} */
  async #request(method, path, body) {
    const [text, token] = [body && JSON.stringify(body), this.#token];
    const response = await fetch(`api/${path}`, {
      method,
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: text,
      cache: "no-store",
      keepalive: method !== "GET" && (text?.length ?? 0) < MAX_KEEPALIVE,
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const { ok, status } = response;
    if (status >= 500 || status === 408 || status === 429) throw new Error(`The server answered ${status}.`);
    return { ok, status, body: status === 204 ? null : await response.json() };
  }
}
