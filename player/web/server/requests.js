// Requests to the server, and this browser's token.

const TIMEOUT = 10_000;
/** Browsers let a request outlive its page only while all such bodies come to under 64 kB. */
const MAX_KEEPALIVE = 30_000;

/** The server has answered no, and would do so again. Any other failure is worth another try. */
export class RefusedRequest extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** Milliseconds to wait after so many failures in a row: briefly for as long as a finish can rank. @param {number} failures */
export const retryDelay = (failures) => (failures < 30 ? 500 : 5000);

export class Server {
  #address;
  #storage;
  /** @type {Promise<string> | null} */
  #registering = null;

  /** @param {string} address @param {import("../game/store.js").Values} storage */
  constructor(address, storage) {
    this.#address = address;
    this.#storage = storage;
  }

  /** @returns {string | undefined} */
  get #token() {
    return this.#storage.stored("token");
  }

  /** Needs no token. @param {string} path */
  read(path) {
    return this.#request("GET", path, undefined, this.#token);
  }

  /** Null if this server does not know the browser. @param {string} path */
  async readOwn(path) {
    try {
      return this.#token ? await this.read(path) : null;
    } catch (error) {
      if (error instanceof RefusedRequest && error.status === 401) return null;
      throw error;
    }
  }

  /** Becomes a player first if this server does not know the browser. @param {string} method @param {string} path @param {object} [body] */
  async change(method, path, body) {
    const token = this.#token;
    try {
      if (token) return await this.#request(method, path, body, token);
    } catch (error) {
      if (!(error instanceof RefusedRequest && error.status === 401)) throw error;
    }
    if (this.#token !== token) return this.#request(method, path, body, this.#token);
    this.#registering ??= this.#register(token).finally(() => (this.#registering = null));
    return this.#request(method, path, body, await this.#registering);
  }

  /** @param {string | undefined} unknown The token that the server does not know. */
  async #register(unknown) {
    const { token } = await this.#request("POST", "players", {});
    // Another tab may have registered meanwhile, and started an attempt under its token.
    if (this.#token === unknown) this.#storage.store("token", token);
    return this.#token ?? token;
  }

  /** @param {string} method @param {string} path @param {object} [body] @param {string} [token] @returns {Promise<any>} */
  async #request(method, path, body, token) {
    const text = body && JSON.stringify(body);
    const response = await fetch(this.#address + path, {
      method,
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: text,
      cache: "no-store",
      keepalive: method !== "GET" && (text?.length ?? 0) < MAX_KEEPALIVE,
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const { ok, status } = response;
    if (status >= 500 || status === 408 || status === 429) throw new Error(`The server answered ${status}.`);
    const answer = status === 204 ? null : await response.json();
    if (!ok) throw new RefusedRequest(status, answer.detail);
    return answer;
  }
}
