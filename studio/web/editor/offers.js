// Asks for repairs, or for new charts while there are no clues, and shows each as a difference.
import { GRADES, counted, squareName } from "../../../player/web/charts/chart.js";
import { readLink } from "../../../player/web/charts/links.js";
import { button, element } from "../../../player/web/kit/elements.js";
import { byId, gradeBadge, showStatus, thumbnail } from "../page.js";
import { follow, messageOf } from "../server.js";
import { clueSquares, hasPaint, withRepair, withoutPaint } from "./draft.js";
import { current } from "./history.js";
import * as stage from "./stage.js";
import { verdict } from "./verdict.js";

/** @typedef {{link: string, answer: string[], grade: string, effort: number, missed: string[]}} Offer */

const MOST_NAMED = 6;

const list = byId("offers");
/** @type {AbortController | null} */
let job = null;
/** The draft that the list is for, less its name. */
let listedFor = "";
let seed = 0;

/** @param {number} by */
const gradeBeside = (by) => (verdict?.grade ? GRADES.slice(0, -1)[GRADES.indexOf(verdict.grade) + by] : undefined);

byId("search").onclick = () => (job ? stop("Stopped.") : search());
byId("easier").onclick = () => search(gradeBeside(-1));
byId("harder").onclick = () => search(gradeBeside(1));

export function drawOffers() {
  const { draft } = current;
  const subject = JSON.stringify({ ...draft, name: "" });
  if (subject !== listedFor) {
    listedFor = subject;
    list.replaceChildren();
    return stop("");
  }
  const hasLooseClues = clueSquares(draft).some((square) => !draft.pinned.includes(square));
  byId("search").textContent = job ? "Stop" : hasLooseClues ? "Repair" : "Make a chart";
  byId("repair").classList.toggle("busy", Boolean(job));
  byId("keep-paint-row").hidden = !hasPaint(draft);
  byId("easier").disabled = !gradeBeside(-1);
  byId("harder").disabled = !gradeBeside(1);
}

/** @param {string} status */
function stop(status, failed = false) {
  job?.abort();
  job = null;
  showStatus("search-status", status, failed);
  drawOffers();
}

/** Each search has a new seed, so asking again gives other offers. */
export async function search(grade = byId("grade").value) {
  stop("Searching…");
  const { signal } = (job = new AbortController());
  const draft = byId("keep-paint").checked ? current.draft : withoutPaint(current.draft);
  const focused = document.activeElement;
  stage.setPreview(null);
  list.replaceChildren();
  drawOffers();
  let [isSound, lastNote] = [false, ""];
  try {
    await follow("offers", { draft, grade, seed: seed++ }, signal, ({ offer, note, waiting }) => {
      lastNote = note ?? lastNote;
      showStatus("search-status", waiting ?? (lastNote || "Searching…"));
      const item = offer && offerItem(offer);
      isSound ||= item === null;
      if (!item) return;
      list.append(item);
      // The search may be long, and the setter may have gone on to something else.
      if (list.children.length === 1 && document.activeElement === focused) item.querySelector("button")?.focus();
    });
  } catch (error) {
    return stop(messageOf(error), true);
  }
  const found = list.children.length ? `${counted(list.children.length, "offer")}. Ask again for others.` : "";
  if (!signal.aborted) stop([isSound && "It needs no repair.", found, lastNote].filter(Boolean).join(" "));
}

/** Null for an offer that changes nothing. @param {Offer} offer */
function offerItem({ link, answer, grade, effort, missed }) {
  const [{ draft }, { chart }, marks] = [current, readLink(link), answer.join("")];
  const changed = chart.clues.flatMap((clue, square) => (clue === draft.clues[square] ? [] : square));
  if (!changed.length) return null;
  const isNew = !clueSquares(draft).length;
  const size = counted(changed.length, isNew ? "clue" : "change");
  const view = { chart, marks, highlights: { decided: isNew ? [] : changed } };
  const changes = changed.slice(0, MOST_NAMED).map((square) => {
    const [name, before, after] = [squareName(chart, square), draft.clues[square], chart.clues[square]];
    if (before === null) return `add ${after} at ${name}`;
    return after === null ? `remove ${before} at ${name}` : `${before} → ${after} at ${name}`;
  });
  if (changed.length > MOST_NAMED) changes.push(`${changed.length - MOST_NAMED} more`);
  const apply = () => {
    current.edit(withRepair(current.draft, chart, marks));
    stage.show(draft.counting.length ? "paint" : "deduction");
    stage.board.focus();
  };
  const preview = () => {
    stage.setPreview({
      view,
      was: new Map(changed.map((square) => [square, String(draft.clues[square] ?? "")])),
      text: `Preview: ${size}, ${grade}.`,
      buttons: [button("Apply", apply, { class: "primary" })],
      closed: () => (item.ariaCurrent = null),
    });
    item.ariaCurrent = "true";
  };
  const figures = `Effort ${effort}, misses ${missed.length ? counted(missed.length, "floor") : "no floor"}`;
  const words = [
    element("strong", {}, size, " ", gradeBadge(grade)),
    !isNew && element("span", {}, changes.join(", ")),
    element("small", { title: missed.join("\n") || null }, figures),
  ];
  const face = [thumbnail(chart, view), element("span", {}, words)];
  const look = button(face, () => (preview(), stage.bringIntoView()), { class: "offer" });
  const item = element("li", { onfocusin: preview }, look, button("Apply", apply));
  return item;
}
