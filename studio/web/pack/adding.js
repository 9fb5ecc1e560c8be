// The dialog that puts a chart on a shelf: a draft, or one that is on another shelf.
import { fingerprint } from "../../../player/web/charts/links.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { current } from "../editor/history.js";
import { byId, notify, openDialog } from "../page.js";
import { chosenEntry, reveal } from "./pack-page.js";
import { complainOfPack, find, pack, resume, send } from "./shown-pack.js";

byId("change-shelf").onclick = () => offerShelves(chosenEntry().chart);
byId("add").onclick = () => {
  const { draft } = current;
  const newTitle = `${genreOf(draft).title} ${draft.width}×${draft.height}`;
  resume().then(() => offerShelves(fingerprint(draft), draft.name, newTitle), complainOfPack);
};

/** With a new one, if the pack has no recipe. @param {string} chart Its fingerprint. */
function offerShelves(chart, name = "", newTitle = "") {
  const [found, shelves] = [find(chart), pack ? [...pack.shelves, ...pack.emptyShelves] : []];
  const genreAndSize = chart.replace(/[^/]*$/, "");
  const home = found?.shelf ?? shelves.find(({ charts }) => charts[0]?.chart.startsWith(genreAndSize));
  byId("add-shelf").replaceChildren(...shelves.map((shelf) => new Option(shelf.title, shelf.name)));
  if (!pack?.hasRecipe) byId("add-shelf").append(new Option("A new shelf", ""));
  byId("add-title").textContent = found ? `Move it within ${pack?.title}` : `Add to ${pack?.title ?? "a new pack"}`;
  byId("add-chart").textContent = found ? "Move" : "Add";
  byId("add-pack-row").hidden = Boolean(pack);
  const shelf_name = home?.name ?? (pack?.hasRecipe ? shelves[0].name : "");
  const values = { title: "My charts", shelf_name, shelf: newTitle, chartName: found?.entry.name ?? name };
  /** The chart that this one repeats, once the dialog has offered to replace it. */
  let replacing = "";
  openDialog("add-dialog", values, async ({ title, chartName, ...place }) => {
    if (!pack) await send("start", { title });
    // A name that was only shown is not sent back, since another tab may have changed it.
    const name = chartName === found?.entry.name ? "" : chartName;
    await send("add", { chart, ...place, name, replacing }, "Proving and grading…").catch((error) => {
      replacing = error.repeats ?? replacing;
      throw offerToReplace(error.repeats) ?? error;
    });
    notify(`It is in ${pack?.title}, on the shelf ${find(chart)?.shelf.title}.`, {
      action: ["Show it", () => reveal(chart)],
    });
  });
}

/** Returns the question to ask, if the pack has this chart. @param {string} chart */
function offerToReplace(chart) {
  const { shelf, entry } = find(chart) ?? {};
  if (!shelf || !entry) return null;
  byId("add-shelf").value = shelf.name;
  byId("add-chart").textContent = `Replace ${entry.name ?? "that chart"}`;
  const called = `${entry.name ? `“${entry.name}”, ` : ""}chart ${shelf.charts.indexOf(entry) + 1}`;
  return new Error(`It repeats the clues or the answer of ${called} on the shelf ${shelf.title}. Replace that one?`);
}
