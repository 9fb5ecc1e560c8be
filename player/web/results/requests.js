// Requests to the server, under this browser's token. A refusal is final, and what is worth another try is thrown.
import { account, changeAccount } from "./storage.js";

const TIMEOUT = 10_000;
/** Browsers let a request outlive its page only while all such bodies come to under 64 kB. */
const MAX_KEEPALIVE = 30_000;
const UNKNOWN_TOKEN = 401;

/** Requests that find no token at the same time share one registration. @type {Promise<void> | null} */
let registering = null;

/** Milliseconds to wait after so many failures in a row: briefly for as long as a finish can rank. @param {number} failures */
export const retryDelay = (failures) => (failures < 30 ? 500 : 5000);

/** Null if it cannot be had. @param {string} path @param {object} [forStrangers] The answer if the server does not know this browser. */
export async function read(path, forStrangers) {
  if (forStrangers && !account().token) return forStrangers;
  const reply = await request("GET", path).catch(() => null);
  return reply?.ok ? reply.body : reply?.status === UNKNOWN_TOKEN ? forStrangers : null;
}

/** Becomes a player first if this server does not know the browser. @param {string} method @param {string} path @param {object} [body] */
export async function change(method, path, body) {
  const { token } = account();
  const reply = token && (await request(method, path, body));
  if (reply && reply.status !== UNKNOWN_TOKEN) return reply;
  if (account().token === token) registering ??= register(token).finally(() => (registering = null));
  await registering;
  return request(method, path, body);
}

/** @param {string | undefined} unknown The token that the server does not know. */
async function register(unknown) {
  const { body } = await request("POST", "players", {});
  // Another tab may have registered meanwhile, and started an attempt under its token.
  if (account().token === unknown) changeAccount({ token: body.token });
}

/** @param {string} method @param {string} path @param {object} [body] */
async function request(method, path, body) {
  const [text, { token }] = [body && JSON.stringify(body), account()];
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
