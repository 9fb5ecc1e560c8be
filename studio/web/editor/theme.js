// The theme's controls, and what the server says of the order that they make.
import { attempt, byId, chooseFile, complain, notify, openDialog, showStatus } from "../page.js";
import { asSentence, ask, messageOf } from "../server.js";
import { layoutText, neededSteps, withLayout, withPicture } from "./draft.js";
import { current } from "./history.js";
import { drawMotif, motifName } from "./motif.js";
import * as stage from "./stage.js";

/** The draft's keys that have one control each, whose id is the key. */
const KEYS = /** @type {const} */ (["symmetry", "numbers", "unknowns", "best_of", "prefer", "floors"]);

/** An empty control asks for nothing. @param {HTMLInputElement} control */
const valueOf = ({ type, value }) =>
  type === "text" ? value : !value ? null : type === "number" ? Number(value) : value;

/** The genre whose techniques and floors are listed. */
let listedFor = "";
/** The draft last checked, less what the check does not look at. */
let checked = "";

const wishes = () => [...byId("techniques").querySelectorAll("select")];
/** @param {string} technique */
const countOf = (technique) => byId(`steps-of-${technique}`);

/** A control's title says what it takes. @param {HTMLInputElement} control @param {object} changes */
function change(control, changes) {
  if (control.validity.valid) return current.edit({ ...current.draft, ...changes });
  notify(control.title);
  drawTheme();
}

for (const key of KEYS) byId(key).onchange = () => change(byId(key), { [key]: valueOf(byId(key)) });
byId("plain").onchange = () => change(byId("plain"), { plain: byId("plain").checked });
byId("genre-theme").onchange = ({ target }) => {
  const named = (/** @type {string} */ wish) => wishes().flatMap(({ name, value }) => (value === wish ? name : []));
  const withCount = (/** @type {string} */ name) => `${name}:${countOf(name).valueAsNumber}`.replace(/:1$/, "");
  change(/** @type {HTMLInputElement} */ (target), { needs: named("needs").map(withCount), avoids: named("avoids") });
};
byId("load-picture").onclick = () => chooseFile((file) => readPicture(file).catch(complain));
byId("layout-file").onclick = () => chooseFile((file) => attempt("layout-dialog", () => readLayout(file, file.name)));
byId("edit-layout").onclick = () =>
  openDialog("layout-dialog", { text: layoutText(current.draft) }, ({ text }) => readLayout(text, "the layout"));

/** @param {File} file */
async function readPicture(file) {
  const { rows } = await ask(`read/picture?${new URLSearchParams({ name: file.name })}`, file);
  current.edit(withPicture(current.draft, rows));
  stage.show("paint");
}

/** @param {Blob | string} text @param {string} name */
export async function readLayout(text, name) {
  const query = new URLSearchParams({ name, genre: current.draft.genre });
  const { rows } = await ask(`read/layout?${query}`, new Blob([text]));
  current.edit(withLayout(current.draft, rows));
}

export function drawTheme() {
  const { draft } = current;
  const [{ genre, needs, avoids, motif, plain }, needed] = [draft, neededSteps(draft)];
  if (genre !== listedFor) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById(`theme-of-${(listedFor = genre)}`));
    byId("genre-theme").replaceChildren(template.content.cloneNode(true));
  }
  for (const key of KEYS) byId(key).value = String(draft[key] ?? "");
  byId("plain").checked = plain;
  drawMotif();
  for (const select of wishes()) {
    select.value = needed.has(select.name) ? "needs" : avoids.includes(select.name) ? "avoids" : "";
    countOf(select.name).value = String(needed.get(select.name) ?? 1);
  }
  const asked = KEYS.flatMap((key) => (byId(key).value ? `${key.replace("_", " ")} ${draft[key]}` : []));
  if (motif) asked.unshift(`${motifName(motif)} motif`);
  if (plain) asked.unshift("plain");
  asked.push(...needs.map((name) => `needs ${name}`), ...avoids.map((name) => `avoids ${name}`));
  byId("theme-summary").textContent = asked.join(", ") || "motif, symmetry, numbers…";
  check(asked.length + draft.wanted.length > 0);
}

/** @param {boolean} isOrdered */
async function check(isOrdered) {
  const subject = JSON.stringify({ ...current.draft, name: "", paint: "" });
  if (subject === checked) return;
  checked = subject;
  const asking = isOrdered && ask("order", { draft: current.draft }).catch((error) => ({ refusal: messageOf(error) }));
  const { refusal = "", unmet = [] } = (await asking) || {};
  if (subject === checked)
    showStatus("order-status", refusal ? asSentence(refusal) : unmet.join(" "), Boolean(refusal));
}
