// Requests to the studio's server.
import { pressEnded } from "./pressing.js";

/** A failure whose message is written for the user. */
export class Refusal extends Error {
  /** @param {string} message @param {boolean} [changedOnDisk] @param {string} [repeats] The chart that an added one repeats. */
  constructor(message, changedOnDisk = false, repeats = undefined) {
    // A message may start with a file's name, whose letter case matters.
    super(message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()));
    this.changedOnDisk = changedOnDisk;
    this.repeats = repeats;
  }
}

const unreachable = () => new Refusal("The studio does not answer. Is it still running in its terminal?");

/** @param {string} route @param {object | Blob | undefined} body @param {RequestInit} [options] */
async function send(route, body, options) {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const content = body && { method: "POST", ...(body instanceof Blob ? { body } : json) };
  const response = await fetch(`api/${route}`, { ...content, ...options }).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  if (response.status === 413) throw new Refusal("That is larger than the limit of 256 MB.");
  const { error, repeats } = await response.json().catch(() => ({}));
  throw new Refusal(error ?? "The studio failed. Its terminal says why.", response.status === 409, repeats);
}

/** @param {string} route @param {object | Blob} [body] @param {RequestInit} [options] @returns {Promise<any>} */
export const ask = (route, body, options) =>
  send(route, body, options)
    .then((response) => response.json())
    .finally(pressEnded);

/**
 * Hands each piece of a job to `take`, and none once `signal` has aborted it.
 * @param {string} route @param {object} body @param {AbortSignal} signal @param {(piece: any) => void} take
 */
export async function follow(route, body, signal, take) {
  try {
    const response = await send(route, body, { signal });
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    for (let text = ""; ;) {
      const { done, value } = await reader.read().catch(() => Promise.reject(unreachable()));
      await pressEnded();
      if (done || signal.aborted) return;
      const lines = (text + value).split("\n");
      text = lines.pop() ?? "";
      for (const piece of lines.map((line) => JSON.parse(line))) {
        if (piece.error) throw new Refusal(piece.error);
        take(piece);
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
