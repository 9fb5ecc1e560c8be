// The screen on which a chart is played.
import { Board } from "../board/board.js";
import { BLANK, answerRows, changesBetween, squareNames } from "../charts/chart.js";
import { marksAfter } from "../charts/steps.js";
import { byline, chartFacts, standingOf } from "../dialogs/facts.js";
import { formatTime } from "../game/clock.js";
import { Game } from "../game/game.js";
import { entryTitle } from "../game/library.js";
import { confirmThen } from "../kit/dialogs.js";
import { element, iconButton, say } from "../kit/elements.js";
import * as results from "../results/index.js";
import { startRecording } from "../results/recorder.js";
import { EMBEDDED } from "../site/embedding.js";
import * as router from "../site/router.js";
import { settings } from "../site/state.js";
import { recordDays } from "../site/streak.js";
import { commentary, inspection, lessonWords } from "./commentary.js";
import { controlPanel } from "./controls.js";
import { hintCard } from "./hint-card.js";
import { HintController } from "./hint-controller.js";
import { openMore } from "./more.js";
import { openSolved } from "./solved.js";
import { playEffect } from "./sound.js";
import { Viewport } from "./viewport.js";
/** @import {Command} from "../input/commands.js" */

export class PlayScreen {
  #clock = element("span.clock", { role: "timer", "aria-label": "Time" });
  #standing = element("span");
  /** Tells a screen reader what each move did. */
  #announcer = element("p.unseen", { "aria-live": "polite" });
  #waiting = new AbortController();
  /** The part of the controls that is offering a way on, as a selector. Empty if none is. */
  #leading = "";
  /** The hint's words that a screen reader was last given. */
  #told = "";
  /** @type {ReturnType<typeof startRecording>} */
  #recording;

  /** @param {import("../app.js").App} app @param {import("../game/attempt.js").Attempt} attempt @param {boolean} showsFinish */
  constructor(app, attempt, showsFinish) {
    const { entry } = attempt;
    const send = (/** @type {Command} */ command) => app.dispatch(command);
    this.app = app;
    this.attempt = attempt;
    this.title = entryTitle(entry);
    this.game = new Game(attempt, { changed: this.#changed.bind(this), solved: this.#solved.bind(this) }, showsFinish);
    this.hints = new HintController(this.game, this.refresh.bind(this));
    this.viewport = new Viewport(entry.chart);
    const label = `${this.game.genre.title} board, ${entry.chart.width} columns by ${entry.chart.height} rows`;
    this.board = new Board(this.viewport.holder, { label, onCommand: send });
    this.hintCard = hintCard(this.hints, send);
    const standing = element("div.standing", this.#standing, results.lines(attempt));
    this.controls = controlPanel(this.game, send, standing, this.hintCard.element);
    const facts = [chartFacts(entry), byline(entry)].filter(Boolean).join(" · ");
    /** @type {HTMLElement} */
    this.element = element(
      "main",
      { class: lessonWords(this.game) ? "play teaching" : "play", "data-genre": entry.chart.genre },
      element(
        "header",
        iconButton(EMBEDDED ? "compass" : "back", router.wayBack().label, router.back),
        element("div.titles", element("h1", this.title), element("p", facts)),
        this.#clock,
        iconButton("help", "Rules and help", () => send({ type: "help" })),
        iconButton("settings", "Settings", () => send({ type: "settings" })),
      ),
      this.viewport.element,
      this.controls.element,
      this.#announcer,
    );
  }

  /** Shows an embedded chart at rest. A finger that lands on it may be scrolling the article, so only a tap counts. @param {() => void} tapped */
  wait(tapped) {
    const options = { capture: true, signal: this.#waiting.signal };
    const { holder } = this.viewport;
    const isMouse = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse";
    holder.addEventListener("pointerdown", (event) => isMouse(event) || event.stopPropagation(), options);
    // A finger that scrolls is cancelled, and never comes up.
    holder.addEventListener("pointerup", (event) => isMouse(event) || tapped(), options);
    this.#clock.addEventListener("click", tapped, options);
    this.element.classList.add("waiting");
    this.refresh();
  }

  /** Called once the screen is in the page. */
  enter() {
    this.#waiting.abort();
    this.element.classList.remove("waiting");
    this.refresh();
    this.board.focus();
    this.#recording = startRecording(this.attempt);
    this.game.finishIfSolved();
  }

  leave() {
    this.board.cancelGesture();
    this.hints.dismiss();
    this.#recording?.stop();
  }

  /** Closes the hint, and says whether one was showing. */
  closeHint() {
    const wasShowing = this.hints.dismiss();
    this.refresh();
    return wasShowing;
  }

  /** @param {Command} command */
  command(command) {
    const { game, viewport } = this;
    if (command.type === "pan") return viewport.pan(command.x, command.y);
    if (command.type === "zoom") return viewport.zoom(command.factor, command.x, command.y);
    if (command.type === "direction") return this.board.moveCursor(command.down, command.across);
    if (command.type === "cursor") return;
    const before = game.marks;
    this.#play(command);
    if (game.inspected !== null && !this.hints.reading) this.hints.dismiss();
    if (game.dragging && game.marks !== before) this.hints.follow(changesBetween(before, game.marks));
    this.refresh();
  }

  /** @param {Command} command */
  // prettier-ignore
  #play(command) {
    const { game, hints, viewport, board } = this;
    const { tools } = game.genre.play;
    const { history } = game;
    switch (command.type) {
      case "press": return game.press(command.square, command.secondary);
      case "drag": return game.drag(command.square);
      case "release": return game.release();
      case "cancel": return game.cancel();
    }
    if (command.type === "tool") return this.#selectTool(command.tool);
    // In the middle of a drag, Undo takes back that drag and no more.
    if (board.cancelGesture() && command.type === "undo") return;
    switch (command.type) {
      case "use": return game.use(command.square);
      case "confirm": return this.#confirm();
      case "erase": return game.erase(command.square);
      case "step-tool":
        if (hints.reading) return hints.turn(command.by);
        return this.#selectTool((game.tool + command.by + tools.length) % tools.length);
      case "clear-tool": return this.#selectTool(tools.findIndex(({ mark }) => mark === BLANK));
      case "zoom-in": return viewport.step(1);
      case "zoom-out": return viewport.step(-1);
      case "zoom-fit": return viewport.fit();
      case "more": return openMore(this.app, game);
      case "restart": return this.#askToRestart();
    }
    if (game.solved) return;
    switch (command.type) {
      case "undo": return game.goTo(history.depth - 1);
      case "redo": return game.goTo(history.depth + 1);
      case "hint": return hints.hint();
      case "apply-hint": return hints.apply();
      case "previous-frame": return hints.turn(-1);
      case "next-frame": return hints.turn(1);
      case "check": return hints.check();
      case "checkpoint": history.setCheckpoint(); return game.save();
      case "revert": return game.goTo(history.checkpoint ?? history.depth);
      case "keep": history.dropCheckpoint(); return game.save();
    }
  }

  refresh() {
    const { game, hints } = this;
    const advice = hints.advice ?? commentary(game, settings().markBrokenRules, hints.note);
    const { frame } = hints;
    const inspected = frame && inspection(game, marksAfter(frame.view.marks, frame.view.tentative));
    game.hinted = hints.conclusion;
    /** What the player has marked of the conclusion is drawn at once. @param {string} marks */
    const withHinted = (marks) =>
      marks.replace(/-/g, (blank, square) => (game.hinted.has(square) && !frame?.depth ? game.marks[square] : blank));
    const highlights = { ...frame?.view.highlights, ...inspected?.highlights };
    const view = frame
      ? { ...frame.view, marks: withHinted(frame.view.marks), highlights }
      : { marks: game.marks, highlights: { trial: game.history.trial, ...advice.highlights } };
    this.board.show({ chart: game.chart, coordinates: true, panning: game.panning, ...view });
    const words = frame ? (inspected?.text ?? [frame.part, frame.text].filter(Boolean).join(": ")) : "";
    if (words && words !== this.#told) this.#announcer.textContent = words;
    this.#told = words;
    this.#showControls(advice, inspected?.text);
    this.element.classList.toggle("complete", game.solved);
    const [first] = Object.values((inspected ? null : frame?.view.highlights) ?? hints.advice?.highlights ?? {}).flat();
    if (typeof first === "number" && this.viewport.zoomed) {
      this.board.cells[first].scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.tick();
  }

  /**
   * What leads on takes the focus, for Enter to press, and the focus never goes with a part that is hidden.
   * @param {import("./hint-controller.js").Advice} advice @param {string} [inspected]
   */
  #showControls(advice, inspected) {
    const { hints, controls } = this;
    const focused = controls.element.contains(document.activeElement) ? document.activeElement : null;
    controls.element.classList.toggle("hinting", Boolean(hints.reading));
    this.hintCard.show(inspected);
    controls.show(advice);
    const leading = hints.reading ? ".hint" : hints.advice?.offer ? ".offers" : "";
    const moves = leading === this.#leading ? focused?.getClientRects().length === 0 : leading || focused;
    this.#leading = leading;
    /** @type {HTMLElement | Board | null} */
    const target = leading ? controls.element.querySelector(`${leading} .primary`) : this.board;
    if (moves) target?.focus();
  }

  /** Shows the time, and how the attempt stands. */
  tick() {
    const { game, attempt } = this;
    const time = formatTime(attempt.milliseconds);
    this.#clock.toggleAttribute("hidden", game.practice || !(settings().showClock || game.solved));
    if (!game.practice) say(this.#clock, time);
    const standing = [game.practice && `Practice · first finish ${time}`, ...standingOf(attempt)];
    if (game.history.checkpoint !== undefined) standing.push("Checkpoint set");
    say(this.#standing, standing.filter(Boolean).join(" · "));
  }

  /** The gamepad's A presses what a hint has highlighted, as Enter does, until the cursor is moved. */
  #confirm() {
    const focused = this.controls.element.querySelector(".primary:focus");
    if (focused instanceof HTMLElement) return focused.click();
    this.board.showCursor();
    this.game.use(this.board.cursor);
  }

  /** @param {number} tool */
  #selectTool(tool) {
    this.game.tool = tool;
    this.#announcer.textContent = `${this.game.genre.play.tools[tool].name} tool`;
  }

  #askToRestart() {
    const { game } = this;
    if (game.solved) return this.app.practise(this.attempt.entry);
    const text = `This takes every mark off the board. Undo puts them back.${game.practice ? "" : " The clock keeps running."}`;
    confirmThen("Restart this chart?", text, "Restart", () => (game.restart(), this.refresh()));
  }

  /** @param {import("../game/game.js").Change} type @param {[number, string][]} changes */
  #changed(type, changes) {
    const { chart, genre } = this.game;
    playEffect(type === "move" ? changes[0][1] : type);
    this.#recording?.write(type === "move" ? "mark" : type, changes);
    if (type === "hint" || type === "check") return;
    this.hints.follow(changes);
    const said = Object.entries(genre.words).flatMap(([mark, word]) => {
      const squares = changes.filter((change) => change[1] === mark).map(([square]) => square);
      return squares.length ? `${squareNames(chart, squares)} ${word}` : [];
    });
    this.#announcer.textContent = (type === "move" ? "" : `${type}: `) + said.join("; ");
  }

  #solved() {
    const { app, game, attempt } = this;
    this.leave();
    router.setSolved(true);
    if (this.viewport.zoomed) this.viewport.fit();
    if (!game.practice) {
      recordDays(attempt);
      results.finish(attempt, answerRows(game.chart, game.marks));
    }
    playEffect("solved");
    app.keepAwake();
    this.refresh();
    openSolved(game);
  }
}
