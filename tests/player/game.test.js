import assert from "node:assert/strict";
import { test } from "node:test";
import { Gestures } from "../../player/web/board/gestures.js";
import { keyCommand } from "../../player/web/input/commands.js";
import { readPads } from "../../player/web/input/gamepad.js";
import { CHAINED, ISLAND, entryOf, openPage } from "../support/game.js";

function drag(game, first, ...rest) {
  game.press(first, false);
  for (const square of rest) game.drag(square);
  game.release();
}

const strip = () => openPage().play(entryOf("chained-block", "9-----"));

test("a drag may start on a number, and its first editable square decides whether it paints", () => {
  const game = strip();
  game.use(2);
  drag(game, 0, 1, 2, 3);
  assert.deepEqual([game.marks, game.inspected], ["####--", null]);
  drag(game, 0, 1, 2, 3, 4, 3);
  assert.equal(game.marks, "#-----");
});

test("a drag that takes marks off leaves the other tool's marks", () => {
  const game = strip();
  game.commit("##.#--");
  drag(game, 1, 2, 3);
  assert.equal(game.marks, "#-.---");
});

test("undo takes back a whole drag, and a new move ends what could be redone", () => {
  const game = strip();
  drag(game, 1, 2, 3);
  game.goTo(0);
  assert.equal(game.marks, "#-----");
  game.use(5);
  game.goTo(2);
  assert.equal(game.marks, "#----#");
});

test("Chained Block ends the moment the shading is right, in the middle of a drag and whatever the notes", () => {
  const game = openPage().play(CHAINED);
  game.commit("#-.---#---.-");
  drag(game, 1, 2, 3);
  assert.deepEqual([game.solved, game.marks], [true, "##.---#---.-"]);
});

test("Island does not end until every blank is decided", () => {
  const game = openPage().play(ISLAND);
  game.commit("##...-");
  assert.equal(game.solved, false);
  game.commit("##....");
  assert.equal(game.solved, true);
});

test("checkpoints nest, and one that has been undone past goes with the next move", () => {
  const game = strip();
  const { history } = game;
  for (const square of [1, 2, 3]) {
    history.setCheckpoint();
    game.use(square);
  }
  assert.deepEqual([history.checkpoint, history.trial], [2, [3]]);
  history.dropCheckpoint();
  assert.deepEqual([history.checkpoint, history.trial], [1, [2, 3]]);
  game.goTo(0);
  game.use(5);
  assert.deepEqual(history.checkpoints, [0]);
});

/** Pointers on a 10×10 board of 30-pixel squares. */
function pointers(pointerType) {
  const sent = [];
  const gestures = new Gestures(
    () => ({ left: 0, top: 0, side: 30, width: 10, height: 10 }),
    ({ type, square }) => sent.push(square ?? type),
  );
  const act = (verb, clientX, clientY, pointerId = 1) =>
    gestures[verb]({ pointerId, pointerType, button: 0, clientX, clientY });
  return { sent, act };
}

for (const kind of ["mouse", "touch", "pen"]) {
  test(`a fast ${kind} drag skips no square`, () => {
    const { sent, act } = pointers(kind);
    act("down", 15, 15);
    act("up", 135, 75);
    assert.deepEqual(sent, [0, 1, 11, 12, 13, 23, 24, "release"]);
  });

  test(`a shaky ${kind} tap by a side changes one square once`, () => {
    const { sent, act } = pointers(kind);
    act("down", 29, 29);
    for (const [x, y] of [
      [32, 28],
      [27, 33],
      [32, 32],
    ])
      act("move", x, y);
    act("up", 31, 31);
    assert.deepEqual(sent, [0, "release"]);
  });
}

test("a drag that leaves the board marks nothing along its border", () => {
  const { sent, act } = pointers("mouse");
  act("down", 15, 15);
  act("move", 15, -40);
  act("move", 105, -40);
  act("up", 105, 15);
  assert.deepEqual(sent, [0, 3, "release"]);
});

test("a second finger cancels what the first has painted, and the last finger left paints nothing", () => {
  const { sent, act } = pointers("touch");
  act("down", 15, 15);
  act("move", 45, 15);
  act("down", 100, 100, 2);
  act("up", 150, 150, 2);
  act("up", 100, 15);
  assert.deepEqual(sent, [0, 1, "cancel", "pan", "zoom", "pan"]);
});

test("keys work with Caps Lock and on a Cyrillic layout, and leave the browser's shortcuts alone", () => {
  const tools = [{ keys: ["l"] }, { keys: ["c"] }];
  assert.deepEqual(keyCommand({ key: "L" }, tools), { type: "tool", tool: 0 });
  assert.deepEqual(keyCommand({ key: "я", code: "KeyZ" }, tools), { type: "undo" });
  assert.deepEqual(keyCommand({ key: "ъ", code: "BracketRight" }, tools), { type: "next-frame" });
  assert.deepEqual(keyCommand({ key: "z", metaKey: true, shiftKey: true }, tools), { type: "redo" });
  for (const key of "rlc+") assert.equal(keyCommand({ key, ctrlKey: true }, tools), null);
});

test("the digits choose tools where their keys give other characters", () => {
  const tools = [{ keys: ["1"] }, { keys: ["2"] }, { keys: ["3"] }];
  for (const row of ['&é"', "+ěš"]) {
    const chosen = [...row].map((key, at) => keyCommand({ key, code: `Digit${at + 1}` }, tools)?.tool);
    assert.deepEqual(chosen, [0, 1, 2]);
  }
  assert.deepEqual(keyCommand({ key: "-", code: "Digit6" }, tools), { type: "zoom-out" });
  assert.deepEqual(keyCommand({ key: "+", code: "Digit1", shiftKey: true }, tools), { type: "zoom-in" });
});

test("a held direction repeats, a held button does not, and a resting stick does nothing", () => {
  const read = (x, now) => readPads([{ buttons: [{ pressed: true }], axes: [x, 0] }], now).map(({ type }) => type);
  assert.deepEqual(
    [read(0.2, 0), read(0.9, 20), read(0.45, 40), read(0.9, 60), read(0.9, 500)],
    [["confirm"], ["direction"], [], [], ["direction"]],
  );
});
