// The HTML that puts one chart in someone's article, as the report and the studio offer it.
import { copyFrom } from "./copy.js";
import { button, element } from "./elements.js";

const EXAMPLE = "https://example.com/puzzles/";

/** The address last typed, which serves for the next chart too. @type {string | undefined} */
let typedSite;

/** @param {string} site The player's address, as typed or copied from a browser. @param {{id: string, name: string | null}} chart */
export function snippet(site, { id, name }) {
  const page = site.trim().replace(/#.*/s, "") || EXAMPLE;
  // "example.com/puzzles" would be taken for a folder beside the article.
  const lacksScheme = /^(?:[\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?(?:\/|$)/.test(page) && !/^[^/]+\.html?$/.test(page);
  const scheme = !lacksScheme ? "" : /^(?:localhost|[\d.]+)(?:[:/]|$)/.test(page) ? "http://" : "https://";
  const src = `${scheme}${page}#/embed/${encodeURIComponent(id)}`;
  const title = `Puzzle: ${name ?? id}`;
  return `<iframe src="${escaped(src)}" title="${escaped(title)}" width="480" height="640" style="max-width:100%;border:0" allow="clipboard-write; web-share" loading="lazy"></iframe>`;
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {Parameters<typeof snippet>[1]} chart @param {string} [site] A player that is known to have the chart. */
export function snippetFields(chart, site = "") {
  const address = element("input", {
    value: typedSite ?? site,
    placeholder: EXAMPLE,
    inputmode: "url",
    spellcheck: "false",
  });
  const code = element("textarea", { readonly: true, rows: 4, onfocus: ({ target }) => target.select() });
  const status = element("span", { role: "status" });
  const write = () => {
    code.value = snippet(address.value, chart);
    status.textContent = "";
  };
  address.addEventListener("input", () => ((typedSite = address.value), write()));
  address.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // In a dialog, it would close that before anything was copied.
    event.preventDefault();
    code.focus();
  });
  write();
  return element(
    "div.snippet",
    element("label", "The address where you publish the player", address),
    element("label", "HTML for your article", code),
    element(
      "p",
      button("Copy", () => copyFrom(code, status)),
      " ",
      status,
    ),
  );
}
