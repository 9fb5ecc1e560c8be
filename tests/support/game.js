// The player's plain modules, run against a storage and a clock that the test controls.
import { drawnChart } from "../../player/web/charts/chart.js";
import { fingerprint } from "../../player/web/charts/links.js";
import { Attempts } from "../../player/web/game/attempt.js";
import { Game } from "../../player/web/game/game.js";
import { Store } from "../../player/web/game/store.js";

export class MemoryStorage {
  items = new Map();
  full = false;
  get length() {
    return this.items.size;
  }
  key = (at) => [...this.items.keys()][at];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, value) {
    if (this.full) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }
}

export function entryOf(genre, picture) {
  const { chart } = drawnChart(genre, picture);
  return { id: null, chart, fingerprint: fingerprint(chart) };
}

/** Solved by shading B1 and nothing else. */
export const CHAINED = entryOf("chained-block", "2---/--1-/----");
/** Solved by land at B1 and water on the whole second row and at C1. */
export const ISLAND = entryOf("island", "1--/---");

let pages = 0;

/** A page that has just loaded. */
export function openPage(storage = new MemoryStorage()) {
  const now = { monotonic: 500, wall: 1.7e12 };
  const notices = [];
  const store = new Store(typeof storage === "function" ? storage : () => storage, (text) => notices.push(text));
  const attempts = new Attempts(store, { monotonic: () => now.monotonic, wall: () => now.wall }, `page ${++pages}`);
  const page = {
    storage,
    store,
    attempts,
    notices,
    now,
    play: (entry) => new Game(attempts.open(entry).attempt, { changed() {}, solved() {} }),
    /** Time passes with no heartbeat. */
    sleep(seconds) {
      now.monotonic += seconds * 1000;
      now.wall += seconds * 1000;
    },
    wait(seconds, visible = true) {
      for (let second = 0; second < seconds; second++) {
        page.sleep(1);
        attempts.beat(visible);
      }
    },
  };
  return page;
}

export function solve(game) {
  game.tool = 0;
  game.use(1);
  game.tool = 1;
  for (const square of [2, 3, 4, 5]) if (!game.solved) game.use(square);
}
