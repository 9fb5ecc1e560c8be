// The list of steps, each of which can be shown on the board.
import { ideaName, signKey, working } from "../../../player/web/frames/caption.js";
import { solveFrames } from "../../../player/web/frames/frames.js";
import { REPEATS, button, element, iconButton } from "../../../player/web/kit/elements.js";
import { byId } from "../page.js";
import { current } from "./history.js";
import * as stage from "./stage.js";
import { verdict } from "./verdict.js";

/** @type {import("./verdict.js").Step[]} */
let steps = [];
/** Made when first looked at. @type {import("../../../player/web/frames/frames.js").Frame[] | null} */
let madeFrames = null;
/** The frame on the board. The first frame, the clues alone, is never shown. */
let shown = 0;
const walkers = [
  iconButton("back", "Previous step", () => walk(-1), REPEATS),
  iconButton("next", "Next step", () => walk(1), REPEATS),
];

/** The last is left out, since the view "Deduced" shows the same. */
const frames = () => (madeFrames ??= solveFrames(current.draft, steps).slice(0, -1));

export function drawSteps() {
  if (verdict?.steps === steps) return;
  [steps, madeFrames] = [verdict?.steps ?? [], null];
  byId("steps-card").hidden = !steps.length;
  const items = steps.map(({ text, level, technique }, at) => {
    const open = () => show(frames().findIndex(({ key }) => parseInt(key) === at + 1));
    const tag = element("small", {}, level === "easy" ? technique : `${technique}, ${level}`);
    return element("li", { class: level }, button([text, " ", tag], open, { class: null, tabindex: at ? -1 : 0 }));
  });
  byId("steps").replaceChildren(...items);
}

/** @param {number} by */
export function walk(by) {
  const last = frames().length - 1;
  if (last) show(shown || by > 0 ? Math.max(1, Math.min(last, shown + by)) : last);
}

/** @param {number} index */
function show(index) {
  const frame = frames()[index];
  const [number, technique] = [parseInt(frame.key), frame.step?.technique ?? ""];
  const idea = element("small", {}, element("b", {}, `${ideaName(technique)}. `), verdict?.summaries?.[technique]);
  const [list, focused] = [byId("steps"), document.activeElement];
  const item = /** @type {HTMLElement} */ (list.children[number - 1]);
  stage.setPreview({
    view: frame.view,
    text: `${number}${frame.part && `, ${frame.part}`}. ${frame.text}`,
    beside: [working(frame), signKey(current.draft, frame), idea],
    buttons: walkers,
    closed: () => ([shown, item.ariaCurrent] = [0, null]),
  });
  [shown, item.ariaCurrent] = [index, "step"];
  list.scrollTop = item.offsetTop - list.clientHeight / 2;
  if (list.contains(focused)) item.querySelector("button")?.focus({ preventScroll: true });
  else walkers.find((walker) => walker === focused)?.focus();
  stage.bringIntoView();
}
