// The player's public name. The server's word is final: the browser sends only what has just been typed, so a name
// that an operator removed cannot come back from here.
import { notify } from "../kit/dialogs.js";
import { announceChange } from "../dialogs/updates.js";

export class Name {
  /** By an operator. */
  removed = false;
  /** Why the server did not take what was last typed. */
  refusal = "";
  #server;

  /** @param {import("./requests.js").Server} server */
  constructor(server) {
    this.#server = server;
  }

  /** As the server last gave it. @returns {string} */
  get saved() {
    return this.#server.storage.stored("name") ?? "";
  }

  /** @returns {string | undefined} */
  get unsent() {
    return this.#server.storage.stored("unsent-name");
  }

  /** @param {string} text */
  type(text) {
    this.refusal = "";
    this.#server.storage.store("unsent-name", text);
  }

  /** Throws if it is worth another try. */
  async send() {
    const name = this.unsent;
    const { ok, status, body } = await this.#server.change("PUT", "players/me", { name });
    if (ok) this.#server.storage.store("name", body.name);
    else {
      this.refusal = status === 422 ? "A name cannot hold control characters." : body.detail;
      // An open form says so itself.
      if (!document.querySelector(".naming")) notify(`Your name was not saved. ${this.refusal}`);
      await this.refresh();
    }
    if (this.unsent === name) this.#server.storage.store("unsent-name", undefined);
  }

  /** Asks the server, and keeps what it knew if there is no answer. */
  async refresh() {
    const before = this.saved;
    const profile = await this.#server.read("players/me", {});
    if (!profile || this.saved !== before) return;
    this.removed = Boolean(profile.name_removed);
    if ((profile.name ?? "") !== before) this.#server.storage.store("name", profile.name);
    announceChange();
  }
}
