// Building the page. Text only ever goes in as text, never as markup.

/**
 * @param {string} tag With its classes, as in "p.note.small".
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string | null | false | undefined)} children
 */
export function element(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  if (classes.length) made.classList.add(...classes);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, String(value));
  for (const child of children) if (child) made.append(child);
  return made;
}

/** An element that the template is known to hold. @param {string} selector @param {ParentNode} [parent] */
export function find(selector, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {string} selector @param {ParentNode} [parent] */
export const findAll = (selector, parent = document) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {string} grade */
export const gradeLabel = (grade) => element(`span.grade.${grade}`, {}, grade);

/** @param {import("./data.js").Fact[]} facts */
export const factList = (facts) =>
  element(
    "dl.facts",
    {},
    ...facts.map(({ label, value, note, missed }) =>
      element(
        missed ? "div.missed" : "div",
        {},
        element("dt", {}, label),
        element("dd", {}, value, note && element("small", {}, ` ${note}`)),
      ),
    ),
  );
