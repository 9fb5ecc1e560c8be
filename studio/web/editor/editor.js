// The editor's page: it joins the draft, the board, the verdict and the repairs.
import { ARROWS } from "../../../player/web/board/board.js";
import { MAX_SIDE } from "../../../player/web/charts/chart.js";
import { link, readLink } from "../../../player/web/charts/links.js";
import { pacePanel } from "../../../player/web/frames/pace-panel.js";
import { keyName } from "../../../player/web/kit/keys.js";
import { attempt, buttonFor, byId, chooseFile, complain, isForField, notify, openDialog, testPlay } from "../page.js";
import { ask } from "../server.js";
import { blankDraft, draftOf, hasPaint, looksLikeLayout, mirrored, resized, turned, withGenre } from "./draft.js";
import { drawFindings } from "./findings.js";
import { current } from "./history.js";
import { drawOffers, search } from "./offers.js";
import * as saving from "./saving.js";
import * as stage from "./stage.js";
import { drawSteps, walk } from "./steps.js";
import { drawTheme, readLayout } from "./theme.js";
import { drawTools, selectTool, typeSign } from "./tools.js";
import { judge, verdict } from "./verdict.js";

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = { v: stage.showNext, r: () => search(), "[": () => walk(-1), "]": () => walk(1) };

const { board } = stage;
let preparedFor = "";

export const enter = () => board.focus();

/** With the draft that this tab had, or else the latest. @param {import("../drafts-page.js").Listed[]} drafts */
export function resume(drafts) {
  const last = saving.remembered === null ? drafts.at(0) : drafts.find(({ id }) => id === saving.remembered);
  openDraft(last?.draft ?? current.draft, last);
}

/** @param {import("./draft.js").Draft} draft @param {import("./saving.js").DraftFile} file */
export function openDraft(draft, file = {}) {
  saving.use(file);
  current.open(draft);
  stage.show(hasPaint(draft) ? "paint" : "deduction");
}

/** Opens a new draft. The one before stays among the drafts. @param {import("./draft.js").Chart} chart */
export function openChart(chart, name = "") {
  openDraft(draftOf(chart, name));
  saving.save(current.draft);
  enter();
}

export function openBlank() {
  openDraft(blankDraft(current.draft));
  selectTool("number");
  enter();
}

/** @param {KeyboardEvent} event */
export function key(event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (key === "Escape" || (key === "Enter" && isForField(event) && target instanceof HTMLInputElement)) {
    event.preventDefault();
    if (!board.cancelGesture()) stage.setPreview(null);
    return board.focus();
  }
  if (isForField(event)) return;
  if (ARROWS[key] && target instanceof Element && !board.element.contains(target)) return arrow(event, target);
  const name = keyName(event);
  // AltGr, which some keyboards need for # and the brackets, comes as Ctrl and Alt together.
  if (ctrlKey !== altKey || metaKey) {
    const travel = { z: shiftKey ? current.redo : current.undo, y: current.redo }[name];
    if (travel && !altKey) return (event.preventDefault(), travel());
    if (ctrlKey || metaKey || /^[a-z\d]$/.test(name)) return;
  }
  if (SHORTCUTS[name]) SHORTCUTS[name]();
  else if (typeSign(name)) board.showCursor();
  else if (buttonFor(name)) buttonFor(name)?.click();
  else return;
  event.preventDefault();
}

/** An arrow pressed away from the board. @param {KeyboardEvent} event @param {Element} target */
function arrow(event, target) {
  const [[down, across], offer] = [ARROWS[event.key], target.closest("#offers li")];
  const beside = down + across > 0 ? offer?.nextElementSibling : offer?.previousElementSibling;
  event.preventDefault();
  if (target.closest("#steps, #preview") && !stage.preview?.was) walk(down + across);
  else if (offer) beside?.querySelector("button")?.focus();
  else board.handleKey(event);
}

current.listeners.push((edited) => {
  const { draft, canGo } = current;
  const { genre, width, height, name } = draft;
  if (edited) saving.save(draft);
  judge(draft, () => (stage.draw(), drawVerdict()));
  stage.setPreview(null);
  for (const [id, value] of Object.entries({ genre, width, height, "draft-name": name })) {
    if (byId(id).value !== String(value)) byId(id).value = String(value);
  }
  byId("undo").ariaDisabled = String(!canGo(-1));
  byId("redo").ariaDisabled = String(!canGo(1));
  drawTools();
  drawTheme();
  drawVerdict();
  // A failure here would only make the first verdict slower, and that reports its own.
  if (!edited || genre !== preparedFor) ask("prepare", { draft }).catch(() => {});
  preparedFor = genre;
});

function drawVerdict() {
  drawFindings();
  drawSteps();
  drawOffers();
  byId("pace-card").hidden = !verdict?.pace;
  if (verdict?.pace) byId("draft-pace").replaceChildren(pacePanel(current.draft, verdict.pace));
  byId("copy").disabled = byId("test-play").disabled = !verdict;
  byId("copy-penpa").disabled = verdict?.answers !== 1;
  byId("add").disabled = !verdict?.grade;
}

byId("new").onclick = openBlank;
byId("test-play").onclick = () => testPlay(current.draft);
byId("draft-name").oninput = () => current.edit({ ...current.draft, name: byId("draft-name").value }, "name");
byId("genre").onchange = () => current.edit(withGenre(current.draft, byId("genre").value));
for (const side of /** @type {const} */ (["width", "height"])) {
  byId(side).onchange = () => {
    const [width, height] = [byId("width").valueAsNumber, byId("height").valueAsNumber];
    if (byId(side).validity.valid) return current.edit(resized(current.draft, width, height));
    notify(`The ${side} must be a whole number from 1 to ${MAX_SIDE}.`);
    byId(side).value = String(current.draft[side]);
  };
}
byId("turn").onclick = () => current.edit(turned(current.draft));
byId("mirror").onclick = () => current.edit(mirrored(current.draft));
byId("undo").onclick = current.undo;
byId("redo").onclick = current.redo;

/** @param {Blob | string} text @param {string} name */
async function readChart(text, name) {
  const found = await ask(`read/chart?${new URLSearchParams({ name, genre: current.draft.genre })}`, new Blob([text]));
  openChart(readLink(found.link).chart);
  if (found.notes.length) notify(found.notes.join("\n"), { fault: true });
  else notify("Opened as a new draft. Earlier ones are under Drafts.");
}

byId("open").onclick = () => openDialog("open-dialog", {}, ({ text }) => readChart(text, "the text"));
byId("open-file").onclick = () => chooseFile((file) => attempt("open-dialog", () => readChart(file, file.name)));
byId("open-dialog").addEventListener("close", enter);

/** @param {string} address */
const copy = (address) =>
  navigator.clipboard.writeText(address).then(
    () => notify("The link is copied."),
    () => notify(`The browser would not copy the link. It is ${address}`, { fault: true }),
  );
byId("copy").onclick = () => copy(link(current.draft));
byId("copy-penpa").onclick = () => {
  const body = { link: link(current.draft), answer: verdict?.answer?.join("/"), title: current.draft.name };
  ask("penpa", body).then((reply) => copy(reply.link), complain);
};

const isOurs = (/** @type {Event} */ event) => !byId("editor-page").hidden && !isForField(event);
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (!isOurs(event) || !text) return;
  (looksLikeLayout(text) ? readLayout(text, "the pasted layout") : readChart(text, "the pasted text")).catch(complain);
});
document.addEventListener("copy", (event) => isOurs(event) && !String(getSelection()) && byId("copy").click());
