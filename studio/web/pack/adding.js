// The dialogs that put a chart on a shelf: a draft, or one that is on another shelf.
import { fingerprint, readLink } from "../../../player/web/charts/links.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { current } from "../editor/history.js";
import { byId, notify, openDialog } from "../page.js";
import { chosenEntry, chosenShelf, reveal } from "./pack-page.js";
import { complainOfPack, find, pack, resume, send } from "./shown-pack.js";

/** @type {Record<string, string>} */
const NEWS = { added: "Added to", replaced: "Replaced in", moved: "Moved within", there: "It is already in" };

/** The chart that the draft repeats, once the dialog has offered to replace it. */
let replacing = "";

byId("add").onclick = () => resume().then(addDraft, complainOfPack);

function addDraft() {
  const [{ genre, width, height, name }, chart] = [current.draft, fingerprint(current.draft)];
  const alike = pack?.shelves.find(({ charts }) => {
    const first = readLink(charts[0].chart).chart;
    return first.genre === genre && first.width === width && first.height === height;
  });
  const found = find(chart);
  const destination = offerShelves("add", found?.shelf ?? alike, `${genreOf({ genre }).title} ${width}×${height}`);
  byId("add-title").textContent = pack ? `Add to ${pack.title}` : "Add to a new pack";
  byId("add-pack-row").hidden = Boolean(pack);
  byId("add-note").hidden = !found;
  byId("add-note").textContent = `It is already on the shelf ${found?.shelf.title}. Choosing another moves it.`;
  offerToReplace("");
  openDialog(
    "add-dialog",
    { title: "My charts", chartName: found?.entry.name ?? name },
    async ({ title, chartName }) => {
      if (!pack) await send("start", { title });
      const body = { chart, ...destination(), name: chartName, replacing };
      const { outcome } = await send("add", body, "Proving and grading the chart…").catch((error) => {
        if (error.repeats) offerToReplace(error.repeats);
        throw error;
      });
      const { shelf, entry } = find(chart) ?? {};
      const keepsName = ["moved", "there"].includes(outcome) && entry?.name && entry.name !== chartName.trim();
      const news = `${NEWS[outcome]} ${pack?.title}, on the shelf ${shelf?.title}.`;
      notify(keepsName ? `${news} It keeps its name, ${entry.name}.` : news, {
        action: ["Show it", () => reveal(chart)],
      });
    },
  );
}

/** @param {string} chart */
function offerToReplace(chart) {
  const found = find((replacing = chart));
  if (found) offerShelves("add", found.shelf);
  byId("add-chart").textContent = found ? `Replace ${found.entry.name ?? "that chart"}` : "Add";
}

byId("change-shelf").onclick = () => {
  const [{ chart }, other] = [chosenEntry(), pack?.shelves.find((shelf) => shelf !== chosenShelf())];
  const destination = offerShelves("move", other);
  openDialog("move-dialog", {}, async () => {
    const { outcome } = await send("add", { chart, ...destination() }, "Moving the chart…");
    notify(`${outcome === "there" ? "It is already on" : "Moved to"} the shelf ${find(chart)?.shelf.title}.`);
  });
};

/**
 * With a new one, if the pack has no recipe. Returns what gives the choice, as the route that adds a chart takes it.
 * @param {"add" | "move"} dialog @param {{name: string} | undefined} chosen
 */
function offerShelves(dialog, chosen, newTitle = "") {
  const [list, typed] = [byId(`${dialog}-shelf`), byId(`${dialog}-new-shelf`)];
  const shelves = pack ? [...pack.shelves, ...pack.emptyShelves] : [];
  list.replaceChildren(...shelves.map(({ name, title }) => new Option(title, name)));
  if (!pack?.hasRecipe) list.append(new Option("A new shelf", ""));
  list.value = chosen?.name ?? (pack?.hasRecipe ? shelves[0].name : "");
  list.closest("label")?.toggleAttribute("hidden", !shelves.length);
  typed.value = newTitle;
  const showTitleField = () => {
    typed.required = !list.value;
    typed.closest("label")?.toggleAttribute("hidden", !typed.required);
  };
  list.onchange = showTitleField;
  showTitleField();
  const title = () => (list.value ? list.querySelector(":checked")?.textContent : typed.value);
  return () => ({ shelf: title(), shelf_name: list.value });
}
