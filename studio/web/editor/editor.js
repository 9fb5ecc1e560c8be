// The editor's page: it joins the draft, the board, the verdict and the repairs.
import { ARROWS } from "../../../player/web/board/board.js";
import { MAX_SIDE } from "../../../player/web/charts/chart.js";
import { link, readLink } from "../../../player/web/charts/links.js";
import { pacePanel } from "../../../player/web/frames/pace-panel.js";
import { GENRES } from "../../../player/web/genres/index.js";
import { button, drawing, element, icon } from "../../../player/web/kit/elements.js";
import { keyName } from "../../../player/web/kit/keys.js";
import { FormDialog, byId, chooseFile, complain, control, isForField, notify, testPlay } from "../page.js";
import { ask } from "../server.js";
import { blankDraft, draftOf, hasPaint, mirrored, resized, turned, withGenre } from "./draft.js";
import { Findings } from "./findings.js";
import { DraftHistory } from "./history.js";
import { looksLikeLayout } from "./layout.js";
import { Offers } from "./offers.js";
import { OrderControls } from "./order.js";
import { Saver } from "./saving.js";
import { Stage } from "./stage.js";
import { Steps } from "./steps.js";
import { ThemeControls } from "./theme.js";
import { Tools } from "./tools.js";
import { LiveVerdict } from "./verdict.js";

/** @typedef {import("./draft.js").Draft} Draft */

const TURN = "M4 11h9v9H4zM10 5h3a6 6 0 0 1 6 6v3M16 11.5l3 3 3-3";
const MIRROR = "M12 3v18M8.5 7v10H3zM15.5 7v10H21z";

export class Editor {
  history = new DraftHistory(blankDraft({ genre: GENRES[0].name, width: 8, height: 8 }));
  saver = new Saver();
  #live = new LiveVerdict();
  /** @type {Stage} */
  #stage = new Stage(this.history, this.#live, (command) => this.#tools.command(command));
  #tools = new Tools(this.history, this.#stage);
  #findings;
  #steps = new Steps(this.history, this.#stage);
  #offers = new Offers(this.history, this.#live, this.#stage);
  #order = new OrderControls(this.history);
  #theme;
  #preparedFor = "";

  /** @param {import("./theme.js").Ladders} ladders
   * @param {(draft: Draft) => unknown} addToPack */
  constructor(ladders, addToPack) {
    this.#findings = new Findings(this.history, this.#stage);
    this.#theme = new ThemeControls(this.history, this.#stage, ladders);
    this.history.listeners.push((edited) => this.#changed(edited));
    this.#live.listeners.push(() => (this.#stage.draw(), this.#drawVerdict()));
    this.#wireFrame();
    this.#wireExchange();
    byId("add").onclick = () => addToPack(this.history.draft);
    byId("new").onclick = () => this.openBlank();
    byId("test-play").onclick = () => testPlay(this.history.draft);
    byId("draft-name").oninput = () =>
      this.history.edit({ ...this.history.draft, name: control("draft-name").value }, "name");
    addEventListener("keyup", ({ key }) => key === "Shift" && this.#tools.endDrag());
    addEventListener("blur", this.#tools.endDrag);
  }

  /** @param {Draft} draft @param {import("./saving.js").DraftFile} file */
  open(draft, file = { id: null, revision: null }) {
    this.saver.use(file);
    this.#stage.view = hasPaint(draft) ? "paint" : "deduction";
    this.history.open(draft);
  }

  /** Opens a new draft. The one before stays among the drafts. @param {import("./draft.js").Chart} chart */
  openChart(chart, name = "") {
    this.open(draftOf(chart, name));
    this.saver.save(this.history.draft);
    this.enter();
  }

  openBlank() {
    this.open(blankDraft(this.history.draft));
    this.#tools.select("number");
    this.enter();
  }

  enter() {
    this.#stage.board.focus();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const { board } = this.#stage;
    if (key === "Escape" || (key === "Enter" && isForField(event) && target instanceof HTMLInputElement)) {
      event.preventDefault();
      if (!board.cancelGesture()) this.#stage.setPreview(null);
      return board.focus();
    }
    if (isForField(event)) return;
    if (ARROWS[key] && target instanceof Element && !board.element.contains(target)) return this.#arrow(event, target);
    const name = keyName(event);
    // AltGr, which some keyboards need for # and the brackets, comes as Ctrl and Alt together.
    if (ctrlKey !== altKey || metaKey) {
      const travel = { z: shiftKey ? this.history.redo : this.history.undo, y: this.history.redo }[name];
      if (travel && !altKey) return (event.preventDefault(), travel());
      if (ctrlKey || metaKey || /^[a-z\d]$/.test(name)) return;
    }
    /** @type {Record<string, () => unknown>} */
    const shortcuts = {
      z: this.history.undo,
      y: this.history.redo,
      v: () => this.#stage.showNext(),
      r: () => this.#offers.search(),
      "[": () => this.#steps.walk(-1),
      "]": () => this.#steps.walk(1),
      ...Object.fromEntries(
        Object.entries({ t: "test-play", a: "add", o: "turn", m: "mirror" }).map(([letter, id]) => [
          letter,
          () => byId(id).click(),
        ]),
      ),
    };
    const shortcut = shortcuts[name];
    if (shortcut) shortcut();
    else if (this.#tools.type(name)) board.showCursor();
    else return;
    event.preventDefault();
  }

  /** An arrow pressed away from the board. @param {KeyboardEvent} event @param {Element} target */
  #arrow(event, target) {
    const [down, across] = ARROWS[event.key];
    const offer = target.closest("#offers li");
    event.preventDefault();
    if (target.closest("#steps, #preview") && this.#stage.preview?.was === undefined) this.#steps.walk(down + across);
    else if (offer)
      (down + across > 0 ? offer.nextElementSibling : offer.previousElementSibling)?.querySelector("button")?.focus();
    else this.#stage.board.handleKey(event);
  }

  #wireFrame() {
    const { history } = this;
    byId("genre").append(...GENRES.map(({ name, title }) => element("option", { value: name }, title)));
    byId("genre").onchange = () => history.edit(withGenre(history.draft, control("genre").value));
    for (const side of /** @type {const} */ (["width", "height"])) {
      byId(side).onchange = () => {
        const length = control(side).valueAsNumber;
        const [width, height] = side === "width" ? [length, history.draft.height] : [history.draft.width, length];
        if (Number.isInteger(length) && length >= 1 && length <= MAX_SIDE)
          return history.edit(resized(history.draft, width, height));
        notify(`The ${side} must be a whole number from 1 to ${MAX_SIDE}.`);
        control(side).value = String(history.draft[side]);
      };
    }
    /** @param {string} id @param {string} label @param {string} key @param {Node} face @param {() => void} act */
    const command = (id, label, key, face, act) =>
      button(face, act, { id, class: "quiet", "data-repeats": true, "aria-label": label, title: `${label} (${key})` });
    byId("shape-buttons").append(
      command("turn", "Turn", "O", drawing("icon", "0 0 24 24", TURN), () => history.edit(turned(history.draft))),
      command("mirror", "Mirror", "M", drawing("icon", "0 0 24 24", MIRROR), () =>
        history.edit(mirrored(history.draft)),
      ),
      command("undo", "Undo", "Z", icon("undo"), history.undo),
      command("redo", "Redo", "Y", icon("redo"), history.redo),
    );
    /** @param {KeyboardEvent} event */
    const dragTool = (event) => {
      if (!event.shiftKey || !ARROWS[event.key]) return;
      event.stopPropagation();
      this.#tools.dragByKey(() => this.#stage.board.handleKey(event));
    };
    byId("board").addEventListener("keydown", dragTool, { capture: true });
  }

  /** Charts in and links out. */
  #wireExchange() {
    /** @param {Blob} text @param {string} name */
    const read = async (text, name) => {
      const found = await ask(`read/chart?${new URLSearchParams({ name, genre: this.history.draft.genre })}`, text);
      const hadDraft = this.saver.file.id;
      this.openChart(readLink(found.link).chart);
      if (found.notes.length) notify(found.notes.join("\n"), { fault: true });
      else if (hadDraft) notify("Opened as a new draft. The one before is under Drafts.");
    };
    /** @type {FormDialog} */
    const dialog = new FormDialog("open-dialog", () => read(new Blob([dialog.field("text").value]), "the text"));
    dialog.dialog.addEventListener("close", () => this.enter());
    byId("open").onclick = () => dialog.open();
    byId("open-file").onclick = () => chooseFile((file) => dialog.attempt(() => read(file, file.name)));
    const isOurs = (/** @type {Event} */ event) => !byId("editor-page").hidden && !isForField(event);
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain");
      if (!isOurs(event) || !text) return;
      const pasted = new Blob([text]);
      if (looksLikeLayout(text)) this.#order.readLayout(pasted, "the pasted layout").catch(complain);
      else read(pasted, "the pasted text").catch(complain);
    });
    document.addEventListener("copy", (event) => {
      if (!isOurs(event) || !this.#live.link || String(getSelection())) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", link(this.history.draft));
      notify("The link is copied.");
    });
    const copy = (/** @type {string} */ address) =>
      navigator.clipboard.writeText(address).then(
        () => notify("The link is copied."),
        () => notify(`The browser would not copy the link. It is ${address}`, { fault: true }),
      );
    byId("copy").onclick = () => copy(link(this.history.draft));
    byId("copy-penpa").onclick = () => {
      const [{ link, verdict }, title] = [this.#live, this.history.draft.name];
      ask("penpa", { link, answer: verdict?.answer?.join("/"), title }).then((reply) => copy(reply.link), complain);
    };
  }

  /** @param {boolean} edited */
  #changed(edited) {
    const { draft, canUndo, canRedo } = this.history;
    const { genre, width, height, name } = draft;
    if (edited) this.saver.save(draft);
    this.#live.judge(draft);
    this.#stage.setPreview(null);
    for (const [id, value] of Object.entries({ genre, width, height, "draft-name": name })) {
      if (control(id).value !== String(value)) control(id).value = String(value);
    }
    byId("undo").ariaDisabled = String(!canUndo);
    byId("redo").ariaDisabled = String(!canRedo);
    this.#tools.draw();
    this.#theme.draw();
    this.#order.draw();
    this.#drawVerdict();
    // A failure here would only make the first verdict slower, and that reports its own.
    if (!edited || genre !== this.#preparedFor) ask("prepare", { genre, width, height }).catch(() => {});
    this.#preparedFor = genre;
  }

  #drawVerdict() {
    const { verdict } = this.#live;
    this.#findings.draw(verdict);
    this.#steps.draw(verdict);
    this.#offers.draw();
    byId("pace-card").hidden = !verdict?.pace;
    if (verdict?.pace) byId("draft-pace").replaceChildren(pacePanel(this.history.draft, verdict.pace));
    control("copy").disabled = control("test-play").disabled = !verdict;
    control("copy-penpa").disabled = verdict?.answers !== 1;
    control("add").disabled = !verdict?.grade;
  }
}
