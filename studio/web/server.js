// Requests to the studio's server.
import { pressEnded } from "./pressing.js";

/** A message may start with a file's name, whose letter case matters. @param {string} message */
export const asSentence = (message) => message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());

const unreachable = () => new Error("The studio does not answer. Is it still running in its terminal?");

/** @param {string} route @param {object | Blob} [body] @param {AbortSignal} [signal] */
async function send(route, body, signal) {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const content = body && { method: "POST", ...(body instanceof Blob ? { body } : json) };
  const response = await fetch(`api/${route}`, { ...content, signal }).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  if (response.status === 413) throw new Error("That is larger than the limit of 256 MB.");
  const { error = "The studio failed. Its terminal says why.", repeats } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(asSentence(error)), { repeats, status: response.status });
}

/** @param {string} route @param {object | Blob} [body] @returns {Promise<any>} */
export const ask = (route, body) =>
  send(route, body)
    .then((response) => response.json())
    .finally(pressEnded);

/**
 * Hands each piece of a job to `take`, and none once `signal` has aborted it.
 * @param {string} route @param {object} body @param {AbortSignal} signal @param {(piece: any) => void} take
 */
export async function follow(route, body, signal, take) {
  try {
    const response = await send(route, body, signal);
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    for (let text = ""; ;) {
      const { done, value } = await reader.read().catch(() => Promise.reject(unreachable()));
      await pressEnded();
      if (done || signal.aborted) return;
      const lines = (text + value).split("\n");
      text = lines.pop() ?? "";
      for (const piece of lines.map((line) => JSON.parse(line))) {
        if (piece.error) throw new Error(asSentence(piece.error));
        take(piece);
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
